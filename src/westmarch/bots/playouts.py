"""Playing a line ahead in a resampled game."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from westmarch.bots import evaluation
from westmarch.games.protocol import Guide, Line
from westmarch.kernel.game import Game
from westmarch.kernel.records import Decision, Option


class Leaf(NamedTuple):
    """Where a playout stopped. A finished game has no measures."""

    chance: float
    measures: Sequence[float] = ()
    settings: Sequence[str] = ()


class Playouts:
    """Those of one decision, in games from `deals`. Between them they may make only so many choices."""

    def __init__(self, guide: Guide[Any], deals: Iterator[Game[Any]], seat: int) -> None:
        root = next(deals)
        self.deals = deals
        self.evaluation = evaluation.load(guide.weights)
        self.horizon = guide.horizon(root)
        self.stamina = guide.stamina(root)
        self.guide = guide
        self._seat = seat

    def play(self, game: Game[Any], line: Line) -> Leaf | None:
        """The line, and then the heuristic in every seat until the horizon. None if the stamina runs out first."""
        guide = self.guide
        game.choose(line[0])
        for option in line[1:]:
            if game.decision is None or not continues(game.decision, option):
                break
            game.choose(option)
        while (decision := game.decision) is not None and guide.clock(game) < self.horizon:
            if self.stamina <= 0:
                return None
            if len(decision.options) == 1:
                game.choose(decision.options[0])
            else:
                self.stamina -= 1
                game.choose(guide.playout_choice(game, decision))
        self.stamina -= 1
        return self.judge(game)

    def judge(self, game: Game[Any]) -> Leaf:
        guide, seat = self.guide, self._seat
        if game.decision is None:
            return Leaf(guide.outcome(game, seat))
        measures, settings = guide.measure(game, seat), guide.settings(game, seat)
        return Leaf(self.evaluation.chance(measures, settings), measures, settings)


def continues(decision: Decision, option: Option) -> bool:
    """Whether a run of picks is still open to this option. The engine closes one that has nothing left to pick."""
    return bool(decision.picked) and (option in decision.options or option in decision.twins)
