"""A referee for Tolkien games. The names below are the public interface; see docs/programs.md."""

from random import SystemRandom
from typing import Any

from westmarch import games
from westmarch.kernel import saves
from westmarch.kernel.errors import IllegalChoice, UnreadableSave, WestmarchError
from westmarch.kernel.game import Game, checked_seed

__all__ = ["Game", "IllegalChoice", "UnreadableSave", "WestmarchError", "dumps", "loads", "new_game"]


def new_game(game: str, *, seed: int | None = None, **options: object) -> Game[Any]:
    """A game at its first decision. The same seed, options and choices always give the same game."""
    return games.definition(game).new_game(
        SystemRandom().getrandbits(64) if seed is None else checked_seed(seed), options
    )


def dumps(game: Game[Any]) -> bytes:
    """A save, which every later release will open. It holds all the hidden cards."""
    return saves.dumps(game)


def loads(data: bytes) -> Game[Any]:
    """The game of a save, at the same decision."""
    return saves.loads(data, games.definition)
