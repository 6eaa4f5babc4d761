"""Running an experiment."""

import signal
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import islice, takewhile
from time import monotonic
from typing import TYPE_CHECKING, Final

from msgspec.structs import replace

from westmarch import games
from westmarch.games.protocol import Deck
from westmarch.lab.candidates import candidates
from westmarch.lab.counts import DeckCounts, PairCounts
from westmarch.lab.experiment import Experiment
from westmarch.lab.matchup import patience
from westmarch.lab.observation import Fault, Observed, observe
from westmarch.lab.own_bots import OwnBot
from westmarch.lab.report import Comparison, Report, Status, Wording
from westmarch.lab.schedule import Deal, Schedule
from westmarch.lab.swaps import Search, games_to_search
from westmarch.lab.words import words
from westmarch.lab.workers import Workers, cores
from westmarch.locale import Text

if TYPE_CHECKING:
    from westmarch.lab.cluster.connection import Cluster
    from westmarch.lab.cluster.sharing import ClusterWorkers

_PROGRESS_SECONDS: Final = 0.25

_Observer = Callable[[Iterable[Deal]], Iterator[Observed]]
"""Plays games in order, and stops short if it is cancelled."""


class _Cancelled(Exception):
    pass


def run_experiment(
    experiment: Experiment,
    *,
    workers: int | None = None,
    on_progress: Callable[[Report], object] = lambda report: None,
    cancelled: Callable[[], bool] = lambda: False,
    own_bot: OwnBot | None = None,
    cluster: "Cluster | None" = None,
) -> Report:
    """The report does not depend on the workers: one a core by default, and with `workers=1` this process alone.

    Once `cancelled` says so, or after Ctrl-C, it is of the first games of the batch.
    """
    schedule = Schedule(replace(experiment, own_bot=None if own_bot is None else own_bot.label), own_bot)
    pool = _pool(workers, cluster, patience(experiment.iterations))
    with _interruption() as interrupted, pool:

        def stopped() -> bool:
            return interrupted.is_set() or cancelled()

        def observer(deals: Iterable[Deal]) -> Iterator[Observed]:
            if workers == 1 and cluster is None:
                return map(observe, takewhile(lambda _: not stopped(), deals))
            return pool.map(deals, stopped)

        run = _Run(schedule, observer, on_progress)
        with suppress(_Cancelled, KeyboardInterrupt):
            run.to_the_end()
            return run.report("finished")
    return run.report("cancelled")


def _pool(
    workers: int | None, cluster: "Cluster | None", seconds: float
) -> "Workers[Deal, Observed] | ClusterWorkers[Deal, Observed]":
    def lost(deal: Deal, reason: str) -> Observed:
        return Fault(reason)

    if cluster is None:
        return Workers(min(workers or cores(), cores()), observe, lost, seconds)
    from westmarch.lab.cluster.sharing import ClusterWorkers

    return ClusterWorkers(cluster, workers, observe, lost, seconds)


class _Run:
    def __init__(self, schedule: Schedule, observer: _Observer, on_progress: Callable[[Report], object]) -> None:
        self._schedule, self._observer, self._on_progress = schedule, observer, on_progress
        self._experiment = experiment = schedule.experiment
        listed = games.definition(experiment.game).listing("cards")
        self._titles = {card.id: Text(card.name, card.name_fr or card.name) for card in listed}
        self._wording = _wording(experiment)
        self._decks = [DeckCounts(schedule, deck) for deck in experiment.decks]
        self._pairs = PairCounts()
        self._pairs_against = [PairCounts() for _ in schedule.labels]
        self._search = None if experiment.swaps is None else Search(schedule, ())
        self._candidates = 0 if experiment.swaps is None else experiment.swaps.candidates
        self._done = 0
        self._next_progress = 0.0

    def to_the_end(self) -> None:
        experiment = self._experiment
        for index, observed in self._play(experiment.decks, range(experiment.games)):
            for counts, game in zip(self._decks, observed, strict=True):
                counts.add(index, game)
            if experiment.second is not None:
                self._pairs.add(*observed)
                self._pairs_against[self._schedule.setting_of(index)].add(*observed)
        if experiment.swaps is not None:
            found = candidates(experiment, experiment.swaps, self._decks[0].figures(self._titles).cards)
            self._candidates, self._search = len(found), Search(self._schedule, found)
            self._search.run(self._play)

    def report(self, status: Status) -> Report:
        experiment = self._experiment
        return Report(
            experiment,
            status,
            self._done,
            experiment.games * len(self._decks) + games_to_search(self._candidates, experiment.games),
            self._wording,
            tuple(counts.figures(self._titles) for counts in self._decks),
            None if experiment.second is None else self._comparison(),
            None if self._search is None or status == "running" else self._search.figures(),
        )

    def _play(self, decks: Sequence[Deck], indexes: range) -> Iterator[tuple[int, Sequence[Observed]]]:
        played = self._observer(self._schedule.deal(deck, index) for index in indexes for deck in decks)
        for index in indexes:
            observed = list(islice(played, len(decks)))
            if len(observed) < len(decks):
                raise _Cancelled
            yield index, observed
            self._done += len(decks)
            if monotonic() >= self._next_progress:
                self._on_progress(self.report("running"))
                self._next_progress = monotonic() + _PROGRESS_SECONDS

    def _comparison(self) -> Comparison:
        overall = self._pairs.figures(words("lab-overall"))
        estimate = overall.estimate
        if estimate is None or estimate.low <= 0 <= estimate.high:
            verdict = words("lab-no-difference")
        else:
            better = int(estimate.value > 0)
            verdict = words("lab-better", place=better + 1, deck=self._experiment.decks[better].name)
        return Comparison(overall, tuple(map(PairCounts.figures, self._pairs_against, self._schedule.labels)), verdict)


def _caveat(experiment: Experiment) -> Text:
    if experiment.own_bot is not None:
        return words("lab-caveat-own", bot=experiment.own_bot)
    return words("lab-caveat", bot=experiment.bot)


def _wording(experiment: Experiment) -> Wording:
    game, telemetry = experiment.game, games.telemetry(experiment.game)
    turns = words(f"lab-{game}-turns")
    return Wording(
        caveat=_caveat(experiment),
        score=words(f"lab-{game}-score"),
        turn=words(f"lab-{game}-turn"),
        played=words("lab-played-means"),
        stuck=words("lab-stuck-means", count=telemetry.stuck_turns, turns=turns),
        early=words("lab-early-means", count=telemetry.early_turns, turns=turns),
    )


@contextmanager
def _interruption() -> Iterator[threading.Event]:
    """The first Ctrl-C only sets a flag, so that no game is left half counted."""
    interrupted = threading.Event()
    usual = signal.default_int_handler
    if threading.current_thread() is not threading.main_thread() or signal.getsignal(signal.SIGINT) is not usual:
        yield interrupted
        return

    def note(*_: object) -> None:
        interrupted.set()
        signal.signal(signal.SIGINT, usual)

    signal.signal(signal.SIGINT, note)
    try:
        yield interrupted
    finally:
        signal.signal(signal.SIGINT, usual)
