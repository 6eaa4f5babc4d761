"""The bot that follows a game's own rules of thumb."""

from typing import Any

from westmarch.bots.protocol import Vantage
from westmarch.games.protocol import GameDefinition
from westmarch.kernel.records import Decision, Option


class HeuristicBot:
    def __init__(self, definition: GameDefinition[Any]) -> None:
        self._heuristic = definition.heuristic

    def choose(self, decision: Decision, vantage: Vantage) -> Option:
        if len(decision.options) == 1:
            return decision.options[0]
        return self._heuristic(vantage.table(), decision)
