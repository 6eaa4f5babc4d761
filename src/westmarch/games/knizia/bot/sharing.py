"""Handing cards to other players."""

from westmarch.games.knizia.bot.holdings import TOLL, card_price, spending, usefulness
from westmarch.games.knizia.bot.situation import Situation, symbol_of
from westmarch.games.knizia.components import CARDS
from westmarch.kernel.records import Decision, Option


def share_out(s: Situation, decision: Decision) -> Option:
    card = CARDS[str(decision.prompt.args["card"])]

    def worth(option: Option) -> float:
        taker = s.named_by(option)
        return usefulness(s, card, taker) * card_price(len(taker.hand))

    return max(decision.options, key=worth)


def pass_left(s: Situation, decision: Decision) -> Option:
    """Everyone is about to owe a Friendship, so a spare one is the best gift."""

    def gain(option: Option) -> float:
        card, taker = s.hand[option.card], s.named_by(option)
        welcome = 0.3 if card.symbol == "friendship" else 0
        return welcome + usefulness(s, card, taker) * card_price(len(s.hand)) - spending(s, (option.card,))

    return max(decision.options, key=gain)


def give(s: Situation, decision: Decision) -> Option:
    """For Miruvor: a wild to whoever cannot pay the Faces of the Dead, otherwise a poor card to the shortest hand."""
    toll = (s.table.place, s.table.event) == ("shelobs-lair", 2)

    def rank(option: Option) -> tuple[bool, int, float]:
        taker = s.named_by(option)
        saves = toll and taker.shields < TOLL and symbol_of(s.hand[option.card], taker) == "wild"
        return saves, -len(taker.hand), -spending(s, (option.card,))

    return max(decision.options, key=rank)
