"""Players that are programs, for any game."""

from typing import Any, Literal, get_args

from westmarch.bots.heuristic import HeuristicBot
from westmarch.bots.protocol import Bot, Vantage
from westmarch.bots.random import RandomBot
from westmarch.games.protocol import GameDefinition

__all__ = ["BOT_NAMES", "Bot", "BotName", "Vantage", "new_bot"]

BotName = Literal["heuristic", "random"]
BOT_NAMES: tuple[BotName, ...] = get_args(BotName)


def new_bot(name: BotName, definition: GameDefinition[Any], seed: str) -> Bot:
    """The same name and seed give a bot that makes the same choices."""
    match name:
        case "heuristic":
            return HeuristicBot(definition)
        case "random":
            return RandomBot(seed)
