"""What came of some games."""

from msgspec import Struct

from westmarch.lab.statistics import wilson_interval


class Failure(Struct, frozen=True):
    """A game that raised an exception or stalled. A batch of one game with this seed plays it again."""

    seed: int
    reason: str


class Tally(Struct):
    wins: list[int]
    """A count for each seat."""
    games: int = 0
    failures: list[Failure] = []
    decisions: int = 0
    cpu_seconds: float = 0.0

    @property
    def finished(self) -> int:
        return self.games - len(self.failures)

    @property
    def win_rate(self) -> float | None:
        """Of seat 0, among the games that finished: a failure is no loss."""
        return self.wins[0] / self.finished if self.finished else None

    @property
    def interval(self) -> tuple[float, float] | None:
        return wilson_interval(self.wins[0], self.finished) if self.finished else None

    def add(self, other: "Tally") -> None:
        self.wins = [ours + theirs for ours, theirs in zip(self.wins, other.wins, strict=True)]
        self.games += other.games
        self.failures += other.failures
        self.decisions += other.decisions
        self.cpu_seconds += other.cpu_seconds
