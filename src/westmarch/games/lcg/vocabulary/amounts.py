"""Amounts and conditions, and their arithmetic. `numbers` reads them off the table."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from westmarch.games.lcg.rules.faces import Play, Test
from westmarch.games.lcg.state import State, Use

ALL: Final = 1 << 30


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

    def __neg__(self) -> "Number":
        return -1 * self

    def __add__(self, more: "Amount") -> "Number":
        return Number(lambda s, use: self.value(s, use) + value_of(more, s, use))

    def __sub__(self, less: "Amount") -> "Number":
        """Never below 0."""
        return Number(lambda s, use: max(0, self.value(s, use) - value_of(less, s, use)))

    def at_most(self, ceiling: "Amount") -> "Number":
        return Number(lambda s, use: min(self.value(s, use), value_of(ceiling, s, use)))

    def at_least(self, floor: "Amount") -> "Number":
        return Number(lambda s, use: max(self.value(s, use), value_of(floor, s, use)))

    def equals(self, other: "Amount") -> Condition:
        return Condition(lambda s, use: self.value(s, use) == value_of(other, s, use))

    def __lt__(self, bound: "Amount") -> Condition:
        return Condition(lambda s, use: self.value(s, use) < value_of(bound, s, use))

    def __gt__(self, bound: "Amount") -> Condition:
        return Condition(lambda s, use: self.value(s, use) > value_of(bound, s, use))

    def __ge__(self, bound: "Amount") -> Condition:
        return ~(self < bound)

    def __le__(self, bound: "Amount") -> Condition:
        return ~(self > bound)


Amount = int | Number


def value_of(amount: Amount, s: State, use: Use) -> int:
    return amount if isinstance(amount, int) else amount.value(s, use)


def work_out(g: Play, amount: Amount, use: Use) -> int:
    """`value_of`, for a script."""
    return amount if isinstance(amount, int) else g.step("number", amount.value, (use,))


def either(amount: Amount, *, if_: Condition, otherwise: Amount) -> Number:
    return Number(lambda s, use: value_of(amount if if_.holds(s, use) else otherwise, s, use))
