"""The bot that looks ahead, in games dealt again from what its seat knows."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any, Final

from westmarch import games
from westmarch.bots.playouts import Playouts, continues
from westmarch.bots.protocol import Vantage
from westmarch.bots.race import by_race
from westmarch.games.protocol import Counsellor, GameDefinition, Guide, Line
from westmarch.kernel.game import Game
from westmarch.kernel.records import PICK, Decision, Option

LEVELS: Final = {"search-quick": 0.5, "search": 1.0, "search-deep": 4.0}
"""Each level's share of its game's usual iterations."""

Method = Callable[[Line, Sequence[Line], Playouts, int], Line]
"""Picks the heuristic's line or one of the others, within so many iterations."""


class SearchBot:
    def __init__(self, definition: GameDefinition[Any], seed: str, iterations: int, method: Method = by_race) -> None:
        self._definition = definition
        self._guide = games.guide(definition.id)
        self._chance = Random(seed)
        self._iterations = iterations
        self._method = method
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
        guide, table = self._guide, vantage.table()
        first = rule_of_thumb(self._definition, guide, table, decision)
        if not guide.is_weighty(decision):
            return (first,)
        deals = deals_for(vantage, self._chance)
        usual = whole_line(guide, first, deals)
        others = guide.alternatives(table, decision, usual)
        return self._method(usual, others, Playouts(guide, deals, vantage.seat), self._iterations) if others else usual


def rule_of_thumb(definition: GameDefinition[Any], guide: Guide[Any], table: Any, decision: Decision) -> Option:
    return guide.counsel(table, decision) if isinstance(guide, Counsellor) else definition.heuristic(table, decision)


def deals_for(vantage: Vantage, chance: Random) -> Iterator[Game[Any]]:
    while True:
        yield vantage.resample(int(chance.random() * 2**53))


def whole_line(guide: Guide[Any], first: Option, deals: Iterator[Game[Any]]) -> Line:
    """After a pick, the others that the heuristic would go on to make."""
    if first.verb != PICK:
        return (first,)
    game, line = next(deals), [first]
    game.choose(first)
    while (decision := game.decision) is not None and decision.picked:
        line.append(decision.options[0] if len(decision.options) == 1 else guide.playout_choice(game, decision))
        game.choose(line[-1])
    return tuple(line)


def iterations_at(level: str, game_id: str) -> int:
    return round(LEVELS[level] * games.guide(game_id).tuning.iterations)
