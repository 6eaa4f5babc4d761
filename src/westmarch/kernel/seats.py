"""The order of play around a table."""

from functools import cache


@cache
def clockwise(seats: int, first: int) -> tuple[int, ...]:
    return tuple([(first + offset) % seats for offset in range(seats)])


def starting_with(seat: int, seats: tuple[int, ...]) -> tuple[int, ...]:
    index = seats.index(seat) if seat in seats else 0
    return seats[index:] + seats[:index]
