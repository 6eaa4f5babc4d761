"""Work shared among a cluster's workers, as `Workers` shares it among processes."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from time import monotonic, sleep
from typing import Any, Final, Generic, Self
from uuid import uuid4

from distributed import Future

from westmarch.lab.cluster import ClusterLost
from westmarch.lab.cluster.connection import Cluster, refused_by
from westmarch.lab.cluster.errands import Commission, Errand
from westmarch.lab.workers import Done, Lost, Task

DESERTED_SECONDS: Final = 120.0
"""How long a batch waits for a worker, once all have gone."""

_POLL_SECONDS: Final = 0.02
_CENSUS_SECONDS: Final = 1.0
_ERRAND_SECONDS: Final = 0.5
"""Quick tasks go together, in errands of about this length, beside which Dask's own costs are small."""
_LARGEST_ERRAND: Final = 200
_LEAD: Final = 32
"""How many errands' results for each thread may wait for an earlier one."""


class ClusterWorkers(Generic[Task, Done]):
    """Dask gives a dead worker's errands to the others. `lost` answers for a task that no process survives."""

    def __init__(
        self,
        cluster: Cluster,
        most: int | None,
        work: Callable[[Task], Done],
        lost: Callable[[Task, str], Done],
        patience: float,
    ) -> None:
        """`most` limits the tasks that run at once."""
        self._cluster, self._most, self._lost = cluster, most, lost
        self._commission = Commission(uuid4().hex, cluster.version, work, patience)
        self._out: dict[Future, dict[int, Task]] = {}
        self._suspects: dict[int, Task] = {}
        self._on_trial: object = None
        self._errand_size = self._threads = 1
        self._next_census, self._last_manned = 0.0, monotonic()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        while self._out:
            self._out.popitem()[0].release()

    def map(self, tasks: Iterable[Task], cancelled: Callable[[], bool] = lambda: False) -> Iterator[Done]:
        """In the order of the tasks, which are taken only as needed."""
        waiting = enumerate(tasks)
        results: dict[int, Done] = {}
        due = 0
        while not cancelled():
            self._take_census()
            if self._suspects:
                self._try_a_suspect()
            while self._has_room(len(results)) and not self._is_trying_suspects():
                if not (errand := dict(islice(waiting, self._errand_size))):
                    break
                self._send(errand)
            if due in results:
                yield results.pop(due)
                due += 1
            elif self._out:
                sleep(_POLL_SECONDS)
                results.update(self._failed())
                results.update(self._finished())
            else:
                return

    def _send(self, tasks: dict[int, Task]) -> Future:
        future = self._cluster.send(Errand(self._commission, list(tasks.values())))
        self._out[future] = tasks
        return future

    def _has_room(self, results_waiting: int) -> bool:
        """Two errands for each thread, so that none waits for the network between them."""
        room = min(2 * self._threads, self._most or 2 * self._threads)
        return len(self._out) < room and results_waiting < _LEAD * self._threads * self._errand_size

    def _try_a_suspect(self) -> None:
        """Dask blames all that a worker held when it died. So each task is tried again with no other under way."""
        if not self._out:
            place, task = self._suspects.popitem()
            self._on_trial = self._send({place: task}).key

    def _is_trying_suspects(self) -> bool:
        return bool(self._suspects) or any(future.key == self._on_trial for future in self._out)

    def _take_census(self) -> None:
        if (now := monotonic()) < self._next_census:
            return
        self._next_census = now + _CENSUS_SECONDS
        if threads := self._cluster.threads():
            self._threads, self._last_manned = threads, now
        elif now > self._last_manned + DESERTED_SECONDS:
            raise ClusterLost("cluster-no-worker", {"address": self._cluster.address})

    def _failed(self) -> Iterator[tuple[int, Done]]:
        for future in list(self._out):
            if future.status == "cancelled":
                raise self._cluster.lost()
            if future.status == "error":
                self._cluster.require_killed(future)
                tasks = self._out.pop(future)
                for place, task in tasks.items():
                    if future.key == self._on_trial:
                        yield place, self._lost(task, "Crashed: every worker that took it died")
                    else:
                        self._suspects[place] = task

    def _finished(self) -> Iterator[tuple[int, Done]]:
        futures = [future for future in self._out if future.status == "finished"]
        for future, returned in zip(futures, self._cluster.fetch(futures) if futures else (), strict=False):
            if returned.refusal is not None:
                raise refused_by(returned.worker, returned.refusal)
            tasks = self._out.pop(future)
            future.release()
            if len(returned.results) < len(tasks):  # Dask cancelled it, then wanted it after all
                self._send(tasks)
                continue
            fitting = int(len(tasks) * _ERRAND_SECONDS / max(returned.seconds, 1e-6))
            self._errand_size = max(1, min(fitting, 2 * len(tasks), _LARGEST_ERRAND))
            result: Any
            for (place, task), result in zip(tasks.items(), returned.results, strict=True):
                yield place, self._lost(task, result.reason) if isinstance(result, Lost) else result
