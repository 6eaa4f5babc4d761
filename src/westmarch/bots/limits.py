"""When a game that no person is playing must be given up."""

from typing import Final

DECISION_CAP: Final = 100_000
"""Catches a loop within one turn, which a game's turn cap cannot."""


class Stalled(Exception):
    """A game has gone on for longer than any real one does."""
