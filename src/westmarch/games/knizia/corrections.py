"""Changes made by hand."""

from collections.abc import Sequence

from westmarch.games.knizia.state import State
from westmarch.games.protocol import Correctable, Correction
from westmarch.kernel.game import Game
from westmarch.kernel.records import Message


def menu(game: Game[State], seat: int) -> Sequence[Correctable]:
    raise NotImplementedError


def sentence(game: Game[State], seat: int, correction: Correction) -> Message:
    raise NotImplementedError


def correct(game: Game[State], seat: int, correction: Correction) -> Game[State]:
    raise NotImplementedError
