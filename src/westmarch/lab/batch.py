"""Many games of one set-up, shared among worker processes."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Final

from westmarch.lab.matchup import PATIENCE, SEED_STRIDE, Matchup
from westmarch.lab.tally import Failure, Tally
from westmarch.lab.workers import Workers, cores

_CHUNK: Final = 20


def run_batch(
    matchup: Matchup,
    games: int,
    seed: int,
    workers: int | None = None,
    on_progress: Callable[[Tally], object] = lambda tally: None,
) -> Tally:
    """The first game has the seed itself. Only `cpu_seconds` depends on the workers, of which there is one a core."""
    starts = range(0, games, _CHUNK)
    seeds = range(seed, seed + games * SEED_STRIDE, SEED_STRIDE)
    chunks = (seeds[start : start + _CHUNK] for start in starts)
    count = min(workers or cores(), cores(), len(starts))
    with _workers(matchup, count) as pool:
        return _sum(matchup, pool.map(chunks) if count > 1 else map(matchup.play, chunks), on_progress)


def _workers(matchup: Matchup, count: int) -> Workers[range, Tally]:
    return Workers(count, matchup.play, partial(_salvage, matchup), PATIENCE)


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
