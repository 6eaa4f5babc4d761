"""The bot that looks ahead, in games dealt again from what its seat knows."""

from collections.abc import Iterator
from random import Random
from typing import Any, Final

from westmarch.bots.playouts import Playouts, continues
from westmarch.bots.protocol import Vantage
from westmarch.bots.race import Race
from westmarch.games.protocol import GameDefinition, Guide, Line
from westmarch.kernel.game import Game
from westmarch.kernel.records import PICK, Decision, Option

LEVELS: Final = {"search-quick": 0.5, "search": 1.0, "search-deep": 4.0}
"""Each level's share of its game's usual iterations."""


class SearchBot:
    def __init__(self, definition: GameDefinition[Any], guide: Guide[Any], seed: str, iterations: int) -> None:
        self._definition = definition
        self._guide = guide
        self._fraction = Random(seed).random
        self._iterations = iterations
        self._picks_to_come: Line = ()

    def choose(self, decision: Decision, vantage: Vantage) -> Option:
        line = self._picks_to_come
        if not line or not continues(decision, line[0]):
            line = self._decide(decision, vantage)
        self._picks_to_come = line[1:]
        return line[0]

    def _decide(self, decision: Decision, vantage: Vantage) -> Line:
        if len(decision.options) == 1:
            return decision.options
        table = vantage.table()
        first = self._definition.heuristic(table, decision)
        if not self._guide.is_weighty(decision):
            return (first,)
        deals = self.deals(vantage)
        usual = self.whole_line(first, deals)
        others = self._guide.alternatives(table, decision, usual)
        if not others:
            return usual
        race = Race(usual, others, Playouts(self._guide, next(deals), vantage.seat), self._guide.tuning)
        race.run(deals, self._iterations)
        return race.winner().line

    def deals(self, vantage: Vantage) -> Iterator[Game[Any]]:
        while True:
            yield vantage.resample(int(self._fraction() * 2**53))

    def whole_line(self, first: Option, deals: Iterator[Game[Any]]) -> Line:
        """After a pick, the others that the heuristic would go on to make."""
        if first.verb != PICK:
            return (first,)
        game, line = next(deals), [first]
        game.choose(first)
        while (decision := game.decision) is not None and decision.picked:
            line.append(self._guide.playout_choice(game, decision))
            game.choose(line[-1])
        return tuple(line)


def iterations_at(level: str, guide: Guide[Any]) -> int:
    return round(LEVELS[level] * guide.tuning.iterations)
