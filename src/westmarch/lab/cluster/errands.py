"""What runs on a cluster's worker.

Each of its threads hands the games to a process of its own, as a batch does on one machine. So the threads use a core
each, and a game that crashes, hangs or is cancelled takes only that process with it.
"""

import multiprocessing
import pickle
import threading
from collections.abc import Callable, Sequence
from importlib import metadata
from time import monotonic
from typing import Any, Final

from distributed import get_worker
from msgspec import Struct

from westmarch.kernel.errors import WestmarchError
from westmarch.lab.workers import Lost, Workers

_IDLE_SECONDS: Final = 10.0


class Commission(Struct, frozen=True):
    """What the errands of one batch have in common."""

    batch: str
    version: str
    work: Callable[[Any], object]
    patience: float


class Returned(Struct, frozen=True):
    worker: str
    results: Sequence[object] = ()
    """One for each task, or its `Lost`; fewer if the errand was cut short."""
    seconds: float = 0.0
    refusal: WestmarchError | None = None


class Errand:
    """Some tasks, which unpickling carries out.

    Dask is asked for `pickle.loads` of some bytes, and gets bytes back. So its scheduler needs no Westmarch, and on a
    worker that has none the errand merely fails.
    """

    def __init__(self, commission: Commission, tasks: Sequence[object]) -> None:
        self._arguments = (commission, tasks)

    def __reduce__(self) -> tuple[object, ...]:
        return _carry_out, self._arguments


class _Spares:
    """The processes that wait for the next errand of their batch, and end if none comes."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._waiting: dict[Workers[Any, object], tuple[str, threading.Timer]] = {}

    def take(self, commission: Commission) -> Workers[Any, object]:
        with self._lock:
            for pool, (batch, timer) in self._waiting.items():
                if batch == commission.batch:
                    timer.cancel()
                    del self._waiting[pool]
                    return pool
        multiprocessing.current_process().daemon = False  # a nanny's worker is a daemon, which may start no process
        return Workers(1, commission.work, lambda _, reason: Lost(reason), commission.patience)

    def keep(self, commission: Commission, pool: Workers[Any, object]) -> None:
        timer = threading.Timer(_IDLE_SECONDS, self._dismiss, [pool])
        timer.daemon = True
        with self._lock:
            self._waiting[pool] = commission.batch, timer
        timer.start()

    def _dismiss(self, pool: Workers[Any, object]) -> None:
        with self._lock:
            if self._waiting.pop(pool, None):
                pool.close()


_SPARES: Final = _Spares()
_VERSION: Final = metadata.version("westmarch")


def _carry_out(commission: Commission, tasks: Sequence[object]) -> bytes:
    worker = get_worker()
    if commission.version != _VERSION:  # it joined after the others were checked
        refusal = WestmarchError("cluster-other-version", {"theirs": _VERSION, "ours": commission.version})
        return pickle.dumps(Returned(worker.address, refusal=refusal))
    ours = worker.state.tasks[worker.get_current_task()]
    pool, started = _SPARES.take(commission), monotonic()
    results: list[object] = []
    try:
        results += pool.map(tasks, lambda: bool(ours.state == "cancelled"))
    except WestmarchError as refusal:
        return pickle.dumps(Returned(worker.address, refusal=refusal))
    finally:
        if len(results) == len(tasks):
            _SPARES.keep(commission, pool)
        else:
            pool.close()
    return pickle.dumps(Returned(worker.address, results, monotonic() - started))
