"""Escape tests and locate tests."""

from typing import Final

from westmarch.games.lcg.bot import skirmish, values
from westmarch.games.lcg.bot.cards import Card, printed
from westmarch.games.lcg.bot.forecast import encounter_list
from westmarch.games.lcg.bot.options import best
from westmarch.games.lcg.bot.situation import Situation
from westmarch.kernel.records import Decision, Option

POINT_IN_TEST: Final = 1.2
"""Of one point towards an escape test that is still in doubt."""


def escape(s: Situation, decision: Decision) -> Option:
    trial = s.table.trial
    assert trial is not None
    cards = encounter_list(s)
    expected = trial.cards * sum(card.face.escape or 0 for card in cards) / len(cards)
    decides_the_game = printed(trial.code).face.type == "Quest"
    in_doubt = trial.strength <= 2 * expected + 1

    def worth(character: Card) -> float:
        points = character.attack if trial.stat == "attack" else character.willpower
        if decides_the_game:
            return points
        return POINT_IN_TEST * points * in_doubt - skirmish.presence_worth(s, s.me, [character])

    return best(s, decision, worth, 0.0)


def locate(s: Situation, decision: Decision) -> Option:
    cards = encounter_list(s)
    odds = sum(card.face.corner == "PASS" for card in cards) / len(cards)
    at_stake = printed(str(decision.prompt.args["source"])).hint.harm
    return best(s, decision, lambda card: odds * at_stake - values.hand_worth(s, card), 0.0)
