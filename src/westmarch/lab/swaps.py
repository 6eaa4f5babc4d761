"""The search for swaps: successive halving picks a few finalists, which fresh seeds then confirm or not."""

from collections.abc import Callable, Iterator, Sequence
from math import ceil
from typing import Final

from westmarch import games
from westmarch.games.protocol import Deck
from westmarch.lab.candidates import Candidate
from westmarch.lab.counts import DRAWN_FROM, OutcomeCounts, PairCounts
from westmarch.lab.observation import Fault, Observed
from westmarch.lab.report import Suggestions, Swap, SwapFailure
from westmarch.lab.schedule import Schedule
from westmarch.lab.words import words

FINALISTS: Final = 3

Play = Callable[[Sequence[Deck], range], Iterator[tuple[int, Sequence[Observed]]]]
"""Plays every deck at each index, and yields the index with a game for each deck."""


def games_to_search(candidates: int, games: int) -> int:
    screening = sum(alive * each for alive, each in _rounds(candidates, games))
    return screening + (min(candidates, FINALISTS) + 1) * games if candidates else 0


def _rounds(candidates: int, games: int) -> Iterator[tuple[int, int]]:
    """How many candidates each round of screening has, and the games of each. A round costs about two batches."""
    while candidates > FINALISTS:
        yield candidates, ceil(2 * games / candidates)
        candidates = _survivors(candidates)


def _survivors(candidates: int) -> int:
    return max(FINALISTS, ceil(candidates / 2))


class Search:
    def __init__(self, schedule: Schedule, candidates: Sequence[Candidate]) -> None:
        self._schedule, self._candidates = schedule, candidates
        self._unused_index = schedule.experiment.games
        self._finalists: Sequence[Candidate] = ()
        self._confirmed: list[Swap] | None = None
        self._failures: list[SwapFailure] = []

    def run(self, play: Play) -> None:
        self._finalists = self._screen(play)
        self._confirmed = self._confirm(play) if self._finalists else []

    def figures(self) -> Suggestions:
        screened, finalists, confirmed = len(self._candidates), len(self._finalists), self._confirmed
        if confirmed is None:
            verdict = words("lab-swaps-cancelled")
        elif not screened:
            verdict = words("lab-swaps-none-possible")
        elif not confirmed:
            verdict = words("lab-swaps-none-confirmed", screened=screened)
        else:
            verdict = words("lab-swaps-confirmed", screened=screened, confirmed=len(confirmed))
            experiment = self._schedule.experiment
            for spare in games.telemetry(experiment.game).forfeits(experiment.deck):
                verdict = words("lab-swaps-forfeit", verdict=verdict, card=spare.name)
        return Suggestions(screened, finalists, tuple(confirmed or ()), tuple(self._failures), verdict)

    def _screen(self, play: Play) -> list[Candidate]:
        alive = list(self._candidates)
        counts = {candidate: OutcomeCounts() for candidate in alive}
        for _, each in _rounds(len(alive), self._schedule.experiment.games):
            for observed in self._on_fresh_seeds(play, alive, each):
                for candidate, game in zip(alive, observed, strict=True):
                    counts[candidate].add(game)
            alive.sort(key=lambda candidate: -(counts[candidate].win_rate.rate or 0))
            del alive[_survivors(len(alive)) :]
        return alive

    def _confirm(self, play: Play) -> list[Swap]:
        """No game that chose a finalist counts here, so the luck that made it one cannot confirm it."""
        finalists = self._finalists
        counts = [PairCounts() for _ in finalists]
        for unchanged, *changed in self._on_fresh_seeds(play, [None, *finalists], self._schedule.experiment.games):
            for pairs, game in zip(counts, changed, strict=True):
                pairs.add(unchanged, game)
        confirmed = [
            Swap(finalist.remove, finalist.add, finalist.copies, DRAWN_FROM, pairs.pairs, gain)
            for finalist, pairs in zip(finalists, counts, strict=True)
            if (gain := pairs.estimate(comparisons=len(finalists))) is not None and gain.low > 0
        ]
        return sorted(confirmed, key=lambda swap: -swap.gain.value)

    def _on_fresh_seeds(
        self, play: Play, swaps: Sequence[Candidate | None], games: int
    ) -> Iterator[Sequence[Observed]]:
        """None stands for the deck as it is."""
        indexes = range(self._unused_index, self._unused_index + games)
        self._unused_index = indexes.stop
        decks = [self._schedule.experiment.deck if swap is None else swap.deck for swap in swaps]
        for index, observed in play(decks, indexes):
            for swap, deck, game in zip(swaps, decks, observed, strict=True):
                if isinstance(game, Fault):
                    self._note_failure(swap, deck, index, game)
            yield observed

    def _note_failure(self, swap: Candidate | None, deck: Deck, index: int, fault: Fault) -> None:
        deal = self._schedule.deal(deck, index)
        if swap is None:
            change = words("lab-no-swap")
        else:
            change = words("lab-swap", copies=swap.copies, remove=swap.remove.name, add=swap.add.name)
        self._failures.append(SwapFailure(deal.seed, deal.against, change, fault.reason))
