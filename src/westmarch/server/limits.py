"""What the server will take. Each limit is well above real use; `docs/hosting.md` states them."""

from time import monotonic
from typing import Final

MOST_TABLES: Final = 10_000
MOST_DECKS: Final = 1000
"""Saved, for each game."""
MOST_PICKS: Final = 10_000
"""Remembered, for each game."""
MOST_TABS: Final = 50
"""At one table. Seats may go beyond it by as many again, so that spectators cannot keep a player out."""
MOST_UNSENT: Final = 200
"""Messages that a tab may fall behind by."""
DEEPEST_NESTING: Final = 20
REMARKS_KEPT: Final = 500


class Allowance:
    """A token bucket: so many at once, and then so many a second."""

    def __init__(self, burst: int, per_second: float) -> None:
        self._burst, self._per_second = burst, per_second
        self._left, self._when = float(burst), monotonic()

    def take(self) -> bool:
        now = monotonic()
        self._left = min(self._burst, self._left + (now - self._when) * self._per_second)
        self._when = now
        if self._left < 1:
            return False
        self._left -= 1
        return True


def commands() -> Allowance:
    """Of one socket."""
    return Allowance(1000, 200)


def remarks() -> Allowance:
    """Of one seat."""
    return Allowance(20, 1)


def requests() -> Allowance:
    """Of one address."""
    return Allowance(2000, 400)
