"""The order of play around a table."""

from functools import cache


@cache
def clockwise(seats: int, first: int) -> tuple[int, ...]:
    return tuple([(first + offset) % seats for offset in range(seats)])
