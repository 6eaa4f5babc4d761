"""Players that are programs, for any game."""

from typing import Literal

BotName = Literal["heuristic", "random"]
