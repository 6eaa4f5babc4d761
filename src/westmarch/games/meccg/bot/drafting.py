"""Choosing a starting company."""

from typing import Final

from westmarch.games.meccg.bot import values
from westmarch.games.meccg.bot.situation import Situation, face
from westmarch.kernel.records import PASS, Decision, Option

_A_BODY: Final = 1.0
"""What one more character is worth as such: he can take a strike, or stay untapped to play a resource."""


def character(s: Situation, decision: Decision) -> Option:
    """The greatest of the best company that can still be made, before the opponent takes him."""
    room, most_mind = int(decision.prompt.args["amount"]), int(decision.prompt.args["mind"])
    best: dict[tuple[int, int], tuple[float, tuple[Option, ...]]] = {(0, 0): (0.0, ())}
    for option in decision.options:
        if option == PASS:
            continue
        printed = face(s.cards[option.card])
        gain = values.recruit_worth(printed) + _A_BODY + 0.2 * (printed.facts.direct_influence or 0)
        for (size, mind), (worth, company) in list(best.items()):
            grown = (size + 1, mind + (printed.facts.mind or 0))
            if grown[0] <= room and grown[1] <= most_mind and worth + gain > best.get(grown, (0.0, ()))[0]:
                best[grown] = (worth + gain, (*company, option))
    return _greatest(s, max(best.values(), key=lambda found: found[0])[1])


def greatest(s: Situation, decision: Decision) -> Option:
    """As a follower he frees the most general influence, and in the deck he is worth the most."""
    return _greatest(s, decision.options)


def item(s: Situation, decision: Decision) -> Option:
    """An item left in the pool is lost, so each goes to whoever bears it best."""

    def gain(gift: Option) -> float:
        card = face(s.cards[gift.card])
        return values.bearing(card, s.cards[int(gift.targets[1])]) if card.is_item else 0.0

    return max([option for option in decision.options if option != PASS], key=gain, default=PASS)


def as_it_stands(s: Situation, decision: Decision) -> Option:
    """One company, at the first Darkhaven offered: the first organization phase can still divide it."""
    return PASS if PASS in decision.options else decision.options[0]


def _greatest(s: Situation, options: tuple[Option, ...]) -> Option:
    characters = [option for option in options if option != PASS]
    return max(characters, key=lambda option: face(s.cards[option.card]).facts.mind or 0, default=PASS)
