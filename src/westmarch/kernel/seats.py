"""The order of play around a table."""

from typing import Final

_ORDERS: Final[dict[int, list[tuple[int, ...]]]] = {}


def clockwise(seats: int, first: int) -> tuple[int, ...]:
    if seats not in _ORDERS:
        _ORDERS[seats] = [(*range(start, seats), *range(start)) for start in range(seats)]
    return _ORDERS[seats][first % seats]


def starting_with(seat: int, seats: tuple[int, ...]) -> tuple[int, ...]:
    index = seats.index(seat) if seat in seats else 0
    return seats[index:] + seats[:index]
