"""Many games, shared among worker processes."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from typing import Final

from westmarch.lab.matchup import Matchup
from westmarch.lab.tally import Tally

_SEED_STRIDE: Final = 1_000_000_007  # so that batches with neighbouring seeds share no game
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
    seeds = range(seed, seed + games * _SEED_STRIDE, _SEED_STRIDE)
    chunks = (seeds[start : start + _CHUNK] for start in starts)
    cores = _cores()
    workers = min(workers or cores, cores, len(starts))
    total = Tally([0] * len(matchup.bots))
    for tally in _in_workers(matchup, chunks, workers) if workers > 1 else map(matchup.play, chunks):
        total.add(tally)
        on_progress(total)
    return total


def _in_workers(matchup: Matchup, chunks: Iterable[range], workers: int) -> Iterator[Tally]:
    """In order, with few chunks waiting: memory stays flat, and an interrupted batch stops soon."""
    spawn = multiprocessing.get_context("spawn")  # forking is unsafe beside a progress bar's thread
    pool = ProcessPoolExecutor(workers, spawn, initializer=_leave_interrupts_to_parent)
    pending: deque[Future[Tally]] = deque()
    try:
        for chunk in chunks:
            pending.append(pool.submit(matchup.play, chunk))
            if len(pending) > 4 * workers:
                yield pending.popleft().result()
        yield from (future.result() for future in pending)
    finally:
        pool.shutdown(cancel_futures=True)


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
