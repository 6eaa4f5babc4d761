"""Ending a game from outside its rules."""

from typing import TypeVar

from westmarch.kernel.errors import IllegalChoice
from westmarch.kernel.game import Game
from westmarch.kernel.records import Message, Result
from westmarch.kernel.run import Run
from westmarch.kernel.state import State

S = TypeVar("S", bound=State)


def conceded(game: Game[S], seat: int, *, competitive: bool) -> Game[S]:
    """A finished copy, with the table as it stood. The seat's opponents win, and its partners lose with it."""
    if game.result is not None:
        raise IllegalChoice("error-game-over")
    run = Run(game.run.state.copy())
    winners = tuple([other for other in range(game.seats) if competitive and other != seat])
    run.result = Result(winners, None, Message("result-conceded", {"seat": seat}))
    return Game(game.rules, run)
