"""The line to a cluster's scheduler, and the checks that the cluster can play."""

import asyncio
import pickle
from collections.abc import Sequence
from concurrent.futures import CancelledError
from contextlib import suppress
from importlib import metadata
from time import monotonic, sleep
from typing import Final
from uuid import uuid4

from distributed import Client, Future, KilledWorker, Security, rpc

from westmarch.kernel.errors import WestmarchError
from westmarch.lab.cluster import ClusterLost
from westmarch.lab.cluster.errands import Errand, Returned
from westmarch.locale import Text

ANSWER_SECONDS: Final = 10.0
FIRST_WORKER_SECONDS: Final = 10.0

_POLL_SECONDS: Final = 0.2


class Cluster:
    def __init__(self, address: str) -> None:
        self.address = address
        self.version = metadata.version("westmarch")
        try:
            if asyncio.run(_role(address)) == "Scheduler":
                self._client = Client(address, timeout=ANSWER_SECONDS, set_as_default=False)
                return
        except OSError:
            pass
        except Exception as error:  # TLS may be ill set up, and whatever listens there may answer anything
            raise WestmarchError("cluster-cannot-connect", {"address": address, "reason": _first_line(error)}) from None
        raise WestmarchError("cluster-unreachable", {"address": address})

    def close(self) -> None:
        """The scheduler then cancels what is left of our errands."""
        with suppress(OSError):
            self._client.close(timeout=ANSWER_SECONDS)

    def check(self) -> None:
        deadline = monotonic() + FIRST_WORKER_SECONDS
        while not self.threads():
            if monotonic() > deadline:
                raise WestmarchError("cluster-no-worker", {"address": self.address})
            sleep(_POLL_SECONDS)
        self._check_versions()

    def threads(self) -> int:
        try:
            return sum(self._client.nthreads(callback_timeout=3 * ANSWER_SECONDS).values())
        except (OSError, RuntimeError):
            raise self.lost() from None

    def send(self, errand: Errand) -> Future:
        if self._client.status != "running":
            raise self.lost()
        return self._client.submit(pickle.loads, pickle.dumps(errand), key=f"westmarch-{uuid4().hex}")

    def fetch(self, futures: Sequence[Future]) -> list[Returned]:
        """Of finished errands; or nothing, if one has since gone with its worker, as its status will show."""
        try:
            fetched = self._client.sync(self._client.gather, futures, callback_timeout=ANSWER_SECONDS)
        except (OSError, CancelledError, KilledWorker):
            return []
        return [pickle.loads(each) for each in fetched]

    def require_killed(self, future: Future) -> None:
        """An errand may fail because its workers kept dying. Any other failure would befall every errand."""
        error = future.exception()
        if not isinstance(error, KilledWorker):
            self._check_versions()
            raise ClusterLost("cluster-errand-failed", {"reason": _first_line(error)})

    def lost(self) -> ClusterLost:
        return ClusterLost("cluster-lost", {"address": self.address})

    def _check_versions(self) -> None:
        for worker, found in sorted(self._client.run(metadata.version, "westmarch", on_error="return").items()):
            if isinstance(found, metadata.PackageNotFoundError):
                raise refused_by(worker, WestmarchError("cluster-no-westmarch", {"ours": self.version}))
            if isinstance(found, str) and found != self.version:
                versions: dict[str, str | int | Text] = {"theirs": found, "ours": self.version}
                raise refused_by(worker, WestmarchError("cluster-other-version", versions))


def refused_by(worker: str, refusal: WestmarchError) -> ClusterLost:
    reason = Text(refusal.sentence("en"), refusal.sentence("fr"))
    return ClusterLost("cluster-refused", {"worker": worker, "reason": reason})


async def _role(address: str) -> object:
    """Dask's client would wait for ever on a port that is open but silent."""
    async with (
        asyncio.timeout(ANSWER_SECONDS),
        rpc(address, connection_args=Security().get_connection_args("client")) as remote,
    ):
        return (await remote.identity())["type"]


def _first_line(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}".splitlines()[0].rstrip(".: ")
