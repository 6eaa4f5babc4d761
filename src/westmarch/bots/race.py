"""Trying lines against the heuristic's, in the same resampled games, and dropping those that fall behind."""

from collections.abc import Sequence
from math import isclose, sqrt
from typing import Final

from westmarch.bots.playouts import Leaf, Playouts
from westmarch.games.protocol import Line

_FIRST_CUT: Final = 3
"""The deals after which a line may be dropped."""
_HOPE: Final = 0.5
"""A line stays while this many standard errors would put it ahead."""
_FEWEST_TO_WIN: Final = 6
"""In fewer deals, a line's rare disasters have had no time to show."""
_TRIFLE: Final = 0.001
"""A gain in the chance of winning that is not worth a playout."""
_AS_GOOD_AS_WON: Final = 0.985


class Runner:
    def __init__(self, line: Line) -> None:
        self.line = line
        self.leaves: list[Leaf] = []
        """One for each deal in which it ran."""

    @property
    def chance(self) -> float:
        return sum([leaf.chance for leaf in self.leaves]) / len(self.leaves)

    def lead(self, other: "Runner", errors: float = 0.0) -> float:
        """Its mean gain in the deals that both ran, plus so many standard errors. Pairing cancels most of the luck."""
        gains = [mine.chance - theirs.chance for mine, theirs in zip(self.leaves, other.leaves, strict=False)]
        count = len(gains)
        mean = sum(gains) / count
        return mean + errors * sqrt(sum([(gain - mean) ** 2 for gain in gains]) / (count * max(1, count - 1)))


class Race:
    def __init__(self, usual: Line, others: Sequence[Line], playouts: Playouts) -> None:
        self.usual = Runner(usual)
        self.others = [Runner(line) for line in others]
        self._running = self.others
        self._playouts = playouts
        self._tuning = playouts.guide.tuning

    def run(self, iterations: int) -> None:
        """An iteration is one playout. It stops early once no line has a hope of beating the usual one."""
        left, halving_at = iterations, _FIRST_CUT
        self._running = self._running[: max(1, iterations // (2 * _FIRST_CUT))]
        while self._is_open() and left > len(self._running) and self.lap([self.usual, *self._running]):
            left -= 1 + len(self._running)
            laps = len(self.usual.leaves)
            if laps == 1:
                self._running = [
                    each for each in self._running if not _is_the_same(each.leaves[0], self.usual.leaves[0])
                ]
            if laps >= _FIRST_CUT:
                self._running = [each for each in self._running if each.lead(self.usual, _HOPE) > self._margin()]
            if laps == halving_at:
                halving_at *= 2
                self._running.sort(key=lambda each: -each.lead(self.usual, _HOPE))
                self._running = self._running[: max(1, left // (2 * halving_at))]

    def lap(self, runners: Sequence[Runner]) -> bool:
        """Play each in one new deal. Without the stamina for all, it counts for none, and the answer is False."""
        deal = next(self._playouts.deals)
        leaves: list[Leaf] = []
        for runner in runners:
            leaf = self._playouts.play(deal.clone(), runner.line)
            if leaf is None:
                return False
            leaves.append(leaf)
        for runner, leaf in zip(runners, leaves, strict=True):
            runner.leaves.append(leaf)
        return True

    def winner(self) -> Runner:
        if not self._running or len(self.usual.leaves) < _FEWEST_TO_WIN:
            return self.usual
        best = max(self._running, key=self._sure_lead)
        return best if self._sure_lead(best) > self._margin() else self.usual

    def _is_open(self) -> bool:
        leaves = self.usual.leaves
        is_won = len(leaves) >= _FIRST_CUT - 1 and all(leaf.chance > _AS_GOOD_AS_WON for leaf in leaves)
        return bool(self._running) and not is_won

    def _sure_lead(self, runner: Runner) -> float:
        return runner.lead(self.usual, -self._tuning.caution)

    def _margin(self) -> float:
        chance = self.usual.chance
        return (self._tuning.margin * (1 - chance) + _TRIFLE) * chance


def _is_the_same(one: Leaf, other: Leaf) -> bool:
    """As when a line only changes the order of the usual moves."""
    return bool(one.measures) and bool(other.measures) and all(map(isclose, one.measures, other.measures))


def by_race(usual: Line, others: Sequence[Line], playouts: Playouts, iterations: int) -> Line:
    race = Race(usual, others, playouts)
    race.run(iterations)
    return race.winner().line
