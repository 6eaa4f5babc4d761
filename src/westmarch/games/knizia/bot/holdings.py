"""What cards and shields are worth to their holder, in points."""

from collections.abc import Collection
from typing import Final

from westmarch.games.knizia.bot.situation import Situation, symbol_of
from westmarch.games.knizia.components import CardFacts
from westmarch.games.knizia.rules.interruptions import GANDALFS_PRICE
from westmarch.games.knizia.terms import Symbol
from westmarch.games.knizia.view_types import KniziaHobbit

CARD: Final = 0.55
SHIELD: Final = 0.3
_SHORT_HAND: Final = 1.5
_WILD: Final = 1.55
_DOUBLE: Final = 1.7
_YELLOW: Final = 1.5
TOLL: Final = 3
_UNPAID_TOLL: Final = 3.0
_POOL: Final = 2.5

_USES: Final[dict[str, dict[Symbol, float]]] = {
    "helms-deep": {"fighting": 1.0, "friendship": 0.6, "hiding": 0.7, "travelling": 1.1},
    "shelobs-lair": {"fighting": 0.9, "friendship": 0.5, "hiding": 0.6, "travelling": 1.3},
    "mordor": {"fighting": 0.5, "friendship": 0.5, "hiding": 0.5, "travelling": 1.3},
}
_EARLY_USES: Final[dict[Symbol, float]] = {"fighting": 1.05, "friendship": 0.7, "hiding": 0.85, "travelling": 1.0}

_CALLS: Final[tuple[tuple[str, int, Symbol, float], ...]] = (
    ("rivendell", 3, "friendship", 0.5),
    ("moria", 2, "hiding", 0.6),
    ("helms-deep", 1, "friendship", 0.2),
)
"""The events that ask a hobbit for a symbol, and what it is worth to have one ready."""


def card_price(held: int) -> float:
    """Of an average card, in a hand of that size."""
    return CARD * (0.7 + _SHORT_HAND / (held if held > 1 else 1))


def draw_worth(hobbit: KniziaHobbit, cards: int) -> float:
    held = len(hobbit.hand)
    return sum([card_price(held + drawn + 1) for drawn in range(cards)])


def usefulness(s: Situation, card: CardFacts, holder: KniziaHobbit) -> float:
    """Against an average card."""
    symbol = symbol_of(card, holder)
    if symbol is None:
        return _YELLOW / CARD
    each = _WILD if symbol == "wild" else _USES.get(s.table.place, _EARLY_USES)[symbol]
    return each if card.count == 1 else each * _DOUBLE


def spending(s: Situation, cards: Collection[int], shields_gained: int = 0) -> float:
    """The cost of parting with these cards of the seat's own."""
    cost, held, kept = 0.0, len(s.hand), s.symbols.copy()
    lost: list[Symbol | None] = []
    for card in cards:
        facts = s.hand[card]
        cost += usefulness(s, facts, s.me) * card_price(held - len(lost))
        lost.append(symbol_of(facts, s.me))
        kept.remove(lost[-1])
    if "wild" in kept:
        return cost
    if "wild" in lost and _toll_is_near(s) and s.me.shields + shields_gained < TOLL:
        cost += _UNPAID_TOLL
    for place, event, symbol, worth in _CALLS:
        if (
            s.table.place == place
            and s.table.event < event
            and symbol not in kept
            and (symbol in lost or "wild" in lost)
        ):
            cost += worth
    return cost


def shields_worth(s: Situation, hobbit: KniziaHobbit, change: int) -> float:
    """Of gaining that many shields; negative for losing some."""
    return _purse(s, hobbit, hobbit.shields + change) - _purse(s, hobbit, hobbit.shields)


def _purse(s: Situation, hobbit: KniziaHobbit, shields: int) -> float:
    if s.in_mordor:
        calls = min(shields // GANDALFS_PRICE, len(s.table.gandalf))
        return SHIELD * (0.3 * shields + 2 * calls)
    worth = SHIELD * shields
    if _toll_is_near(s) and shields >= TOLL:
        has_a_wild = hobbit is s.me and "wild" in s.symbols
        worth += SHIELD if has_a_wild else _UNPAID_TOLL
    if shields >= GANDALFS_PRICE and s.table.place == "shelobs-lair" and s.table.event < 3:
        others_can_pay = any(other.shields >= GANDALFS_PRICE for other in s.living if other is not hobbit)
        worth += 0 if others_can_pay else _POOL
    return worth


def _toll_is_near(s: Situation) -> bool:
    """The Faces of the Dead eliminate whoever has neither a wild nor three shields."""
    return s.boards_left < 2.5 and s.is_before("shelobs-lair", 2)
