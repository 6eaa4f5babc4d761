"""Many games of one set-up, shared among worker processes or a cluster's workers."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING, Final

from westmarch.lab.matchup import SEED_STRIDE, Matchup, patience
from westmarch.lab.tally import Failure, Tally
from westmarch.lab.workers import Workers, cores

if TYPE_CHECKING:
    from westmarch.lab.cluster.connection import Cluster

_CHUNK: Final = 20
"""Of quick games. Slow ones go one at a time, so that even a few use every core and move the progress bar."""


def run_batch(
    matchup: Matchup,
    games: int,
    seed: int,
    workers: int | None = None,
    on_progress: Callable[[Tally], object] = lambda tally: None,
    cluster: "Cluster | None" = None,
) -> Tally:
    """The first game has the seed itself. Only `cpu_seconds` depends on the workers, of which there is one a core."""
    size = _CHUNK if matchup.is_quick and cluster is None else 1
    starts = range(0, games, size)
    seeds = range(seed, seed + games * SEED_STRIDE, SEED_STRIDE)
    chunks = (seeds[start : start + size] for start in starts)
    if cluster is not None:
        from westmarch.lab.cluster.sharing import ClusterWorkers

        lost = partial(_salvage, matchup)
        with ClusterWorkers(cluster, workers, matchup.play, lost, patience(matchup.iterations)) as remote:
            return _sum(matchup, remote.map(chunks), on_progress)
    count = min(workers or cores(), cores(), len(starts))
    with _workers(matchup, count) as pool:
        return _sum(matchup, pool.map(chunks) if count > 1 else map(matchup.play, chunks), on_progress)


def _workers(matchup: Matchup, count: int) -> Workers[range, Tally]:
    return Workers(count, matchup.play, partial(_salvage, matchup), patience(matchup.iterations))


def _salvage(matchup: Matchup, seeds: range, reason: str) -> Tally:
    """The games of a lost chunk are played one by one, to find which is at fault."""
    if len(seeds) == 1:
        return Tally([0] * len(matchup.bots), 1, [Failure(seeds[0], reason)])
    with _workers(matchup, 1) as pool:
        return _sum(matchup, pool.map(range(seed, seed + 1) for seed in seeds), lambda tally: None)


def _sum(matchup: Matchup, tallies: Iterable[Tally], on_progress: Callable[[Tally], object]) -> Tally:
    total = Tally([0] * len(matchup.bots))
    for tally in tallies:
        total.add(tally)
        on_progress(total)
    return total
