"""Work shared among processes, any of which may die or hang.

`concurrent.futures` gives up a whole pool when one process dies, and cannot say which task it had or stop one.
"""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from multiprocessing.connection import Connection, wait
from time import monotonic
from typing import Final, Generic, Self, TypeVar

from msgspec import Struct

from westmarch.kernel.errors import WestmarchError

Task = TypeVar("Task")
Done = TypeVar("Done")

_POLL_SECONDS: Final = 0.2
_PULSE_SECONDS: Final = 1.0
_LEAD: Final = 64
"""How many results for each worker may wait for an earlier one."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Lost(Struct, frozen=True):
    """In place of the result of a task that crashed or hung, for a caller that must pass the news on."""

    reason: str


class _Pulse(Struct):
    """What a worker sends to show that a long task is getting on."""


class _Parent:
    """As a worker process knows it."""

    line: Connection | None = None
    next_pulse = 0.0


def still_working() -> None:
    """A long task calls this as it advances, so that patience runs from then. Outside a worker it does nothing."""
    if _Parent.line is not None and (now := monotonic()) >= _Parent.next_pulse:
        _Parent.next_pulse = now + _PULSE_SECONDS
        _Parent.line.send(_Pulse())


class _Job(Struct, Generic[Task]):
    place: int
    task: Task
    is_retry: bool = False
    deadline: float = 0.0


class _Worker:
    def __init__(self, work: Callable[[Task], Done]) -> None:
        spawn = multiprocessing.get_context("spawn")  # forking is unsafe beside a progress bar's thread
        self.line, theirs = spawn.Pipe()
        self._process = spawn.Process(target=_serve, args=(theirs, work), daemon=True)
        self._process.start()
        theirs.close()

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self._process.close()
        self.line.close()


class Workers(Generic[Task, Done]):
    """A task whose process dies is tried once more in a new one. `lost` answers for it after that, or if it hangs.

    A WestmarchError that the work raises is raised again by `map`.
    """

    def __init__(
        self, count: int, work: Callable[[Task], Done], lost: Callable[[Task, str], Done], patience: float
    ) -> None:
        self._count, self._work, self._lost, self._patience = count, work, lost, patience
        self._idle: list[_Worker] = []
        self._busy: dict[_Worker, _Job[Task]] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        for worker in (*self._idle, *self._busy):
            worker.stop()
        self._idle, self._busy = [], {}

    def map(self, tasks: Iterable[Task], cancelled: Callable[[], bool] = lambda: False) -> Iterator[Done]:
        """In the order of the tasks, which are taken only as needed. Once cancelled, the workers are of no more use."""
        waiting = enumerate(tasks)
        results: dict[int, Done] = {}
        due = 0
        while not cancelled():
            if len(results) < _LEAD * self._count:
                for place, task in islice(waiting, self._count - len(self._busy)):
                    self._assign(_Job(place, task))
            if not self._busy and not results:
                return
            if due not in results:
                results.update(self._collect())
                continue
            yield results.pop(due)
            due += 1

    def _assign(self, job: _Job[Task]) -> None:
        worker = self._idle.pop() if self._idle and not job.is_retry else _Worker(self._work)
        job.deadline = monotonic() + self._patience
        self._busy[worker] = job
        with suppress(OSError):  # it has died, which `_collect` will find
            worker.line.send(job.task)

    def _collect(self) -> Iterator[tuple[int, Done]]:
        ready = wait([worker.line for worker in self._busy], _POLL_SECONDS)
        now = monotonic()
        for worker, job in list(self._busy.items()):
            if worker.line in ready:
                try:
                    done = worker.line.recv()
                except (EOFError, OSError):
                    self._dismiss(worker)
                    if job.is_retry:
                        yield job.place, self._lost(job.task, "Crashed: its process died twice")
                    else:
                        self._assign(_Job(job.place, job.task, is_retry=True))
                else:
                    if isinstance(done, WestmarchError):
                        raise done
                    if isinstance(done, _Pulse):
                        job.deadline = now + self._patience
                        continue
                    del self._busy[worker]
                    self._idle.append(worker)
                    yield job.place, done
            elif now > job.deadline:
                self._dismiss(worker)
                yield job.place, self._lost(job.task, f"Stalled: not over after {self._patience:g} seconds")

    def _dismiss(self, worker: _Worker) -> None:
        del self._busy[worker]
        worker.stop()


def _serve(line: Connection, work: Callable[[Task], Done]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides what an interrupt means
    _Parent.line = line
    with suppress(EOFError, ConnectionError):  # the parent has gone
        while True:
            try:
                line.send(work(line.recv()))
            except WestmarchError as refusal:
                line.send(refusal)
