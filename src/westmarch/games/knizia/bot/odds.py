"""How soon the sundials will come."""

from functools import cache
from math import comb


@cache
def _within(sundials: int, activities: int, wanted: int, turns: int) -> float:
    """The chance of turning `wanted` sundials before `turns` activity tiles."""
    if wanted <= 0 or (turns > activities and wanted <= sundials):
        return 1
    if turns <= 0 or wanted > sundials:
        return 0
    seen = wanted + turns - 1
    ways = sum(comb(sundials, n) * comb(activities, seen - n) for n in range(wanted, seen + 1))
    return ways / comb(sundials + activities, seen)


@cache
def chance_of_events(sundials: int, activities: int, wanted: int, turns: float) -> float:
    """That so many events come within so many turns, given the tiles left in the pile."""
    whole = int(turns)
    sooner = _within(sundials, activities, wanted, whole)
    return sooner + (turns - whole) * (_within(sundials, activities, wanted, whole + 1) - sooner)
