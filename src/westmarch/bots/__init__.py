"""Players that are programs, for any game."""

from typing import Any, Literal, get_args

from westmarch.bots.heuristic import HeuristicBot
from westmarch.bots.protocol import Bot, Vantage
from westmarch.bots.random import RandomBot
from westmarch.bots.search import SearchBot, iterations_at
from westmarch.games.protocol import GameDefinition

__all__ = ["BOT_NAMES", "Bot", "BotName", "Vantage", "new_bot"]

BotName = Literal["heuristic", "random", "search-quick", "search", "search-deep"]
BOT_NAMES: tuple[BotName, ...] = get_args(BotName)


def new_bot(name: BotName, definition: GameDefinition[Any], seed: str, iterations: int | None = None) -> Bot:
    """The same arguments give a bot that makes the same choices. `iterations` replaces a search level's own."""
    if name == "heuristic":
        return HeuristicBot(definition)
    if name == "random":
        return RandomBot(seed)
    return SearchBot(definition, seed, iterations_at(name, definition.id) if iterations is None else iterations)
