"""Amounts and conditions that are worked out from the table."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from westmarch.games.lcg.rules.faces import FACES, Play, Test
from westmarch.games.lcg.rules.memory import times_noted
from westmarch.games.lcg.rules.seats import living
from westmarch.games.lcg.state import Piece, State, Use
from westmarch.games.lcg.vocabulary.selectors import Cards
from westmarch.games.lcg.vocabulary.whom import Players


@dataclass(frozen=True, slots=True)
class Condition:
    holds: Test

    def __invert__(self) -> "Condition":
        return Condition(lambda s, use: not self.holds(s, use))

    def __and__(self, other: "Condition") -> "Condition":
        return Condition(lambda s, use: self.holds(s, use) and other.holds(s, use))

    def __or__(self, other: "Condition") -> "Condition":
        return Condition(lambda s, use: self.holds(s, use) or other.holds(s, use))


@dataclass(frozen=True, slots=True)
class Number:
    value: Callable[[State, Use], int]

    def __rmul__(self, factor: int) -> "Number":
        return Number(lambda s, use: factor * self.value(s, use))

    def __sub__(self, less: int) -> "Number":
        return Number(lambda s, use: max(0, self.value(s, use) - less))

    def __lt__(self, bound: int) -> Condition:
        return Condition(lambda s, use: self.value(s, use) < bound)

    def __ge__(self, bound: int) -> Condition:
        return ~(self < bound)


Amount = int | Number


def value_of(amount: Amount, s: State, use: Use) -> int:
    return amount if isinstance(amount, int) else amount.value(s, use)


def work_out(g: Play, amount: Amount, use: Use) -> int:
    """`value_of`, for a script."""
    return amount if isinstance(amount, int) else g.step("number", amount.value, (use,))


def _summed(cards: Cards, worth: Callable[[Piece], int]) -> Number:
    return Number(lambda s, use: sum([worth(piece) for piece in cards.pieces(s, use)]))


def count(cards: Cards) -> Number:
    return _summed(cards, lambda piece: 1)


def damage_on(cards: Cards) -> Number:
    return _summed(cards, lambda piece: piece.damage)


def resources_on(cards: Cards) -> Number:
    return _summed(cards, lambda piece: piece.resources)


def printed_cost(cards: Cards) -> Number:
    return _summed(cards, lambda piece: FACES[piece.code].cost or 0)


def deck_size(owners: Players) -> Number:
    return Number(lambda s, use: sum([len(s.players[seat].deck) for seat in owners.seats(s, use)]))


def either(amount: int, *, if_: Condition, otherwise: int) -> Number:
    return Number(lambda s, use: amount if if_.holds(s, use) else otherwise)


def exists(cards: Cards) -> Condition:
    return Condition(cards.exist)


def played_this_round(card_type: str) -> Number:
    """By all the players together."""
    return Number(lambda s, use: times_noted(s, "round", "played " + card_type))


X: Final = Number(lambda s, use: use.x)
THAT_MUCH: Final = Number(lambda s, use: use.event.amount if use.event else 0)
PLAYER_COUNT: Final = Number(lambda s, use: len(living(s)))
YOUR_THREAT: Final = Number(lambda s, use: s.players[use.seat].threat)

UNDEFENDED: Final = Condition(lambda s, use: not s.attacks[-1].characters)
ATTACK_IS_ON_STAGING_AREA: Final = Condition(lambda s, use: bool(s.attacks) and s.attacks[-1].on_staging_area)


def if_undefended(amount: int, *, otherwise: int) -> Number:
    return either(amount, if_=UNDEFENDED, otherwise=otherwise)
