"""What a bot is, and what it is given."""

from typing import Any, Protocol

from msgspec import Struct

from westmarch.kernel.game import Game
from westmarch.kernel.records import Decision, Option


class Vantage:
    """A game as one seat may know it. It builds nothing until asked, so a bot that does not look pays nothing."""

    __slots__ = ("_game", "_seat")

    def __init__(self, game: Game[Any], seat: int) -> None:
        self._game = game
        self._seat = seat

    @property
    def seat(self) -> int:
        return self._seat

    def table(self) -> Struct:
        return self._game.table(self._seat)

    def view(self) -> dict[str, Any]:
        return self._game.view(self._seat)

    def resample(self, seed: int) -> Game[Any]:
        """A game to play ahead in, with all that the seat has not seen dealt again."""
        return self._game.resample(self._seat, seed)


class Bot(Protocol):
    def choose(self, decision: Decision, vantage: Vantage) -> Option:
        """One of the options of a decision that is this bot's to make."""
