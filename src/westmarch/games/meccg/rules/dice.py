"""Two dice, and their odds."""

from functools import cache
from typing import Final

from westmarch.games.meccg.state import Roll, State
from westmarch.kernel.randomness import below

WAYS: Final = {total: 6 - abs(7 - total) for total in range(2, 13)}
"""Of 36."""


def throw(s: State) -> tuple[int, int]:
    first, second = divmod(below(s, 36), 6)
    return first + 1, second + 1


def roll(s: State, seat: int) -> dict[str, int]:
    """As the arguments of a log line: `first`, `second` and `total`."""
    first, second = throw(s)
    s.serial += 1
    s.roll = Roll(seat, (first, second), s.serial)
    return {"first": first, "second": second, "total": first + second}


@cache
def chance_above(number: int) -> float:
    return sum([ways for total, ways in WAYS.items() if total > number]) / 36


@cache
def chance_of_outrolling(margin: int) -> float:
    """That one roll less another exceeds the margin."""
    return sum([ways * chance_above(margin + theirs) for theirs, ways in WAYS.items()]) / 36


@cache
def ways_to_roll(best_of_two: bool) -> dict[int, int]:
    if not best_of_two:
        return WAYS
    return {total: sum([WAYS[a] * WAYS[b] for a in WAYS for b in WAYS if max(a, b) == total]) for total in WAYS}
