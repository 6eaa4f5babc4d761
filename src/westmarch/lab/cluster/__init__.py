"""Batches on a cluster of Dask distributed, which is an extra. See docs/cluster.md."""

import gc
import logging
import re
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.util import find_spec
from typing import TYPE_CHECKING, Final

from westmarch.kernel.errors import WestmarchError

if TYPE_CHECKING:
    from westmarch.lab.cluster.connection import Cluster

_ADDRESS: Final = re.compile(r"((tcp|tls|ws|wss)://)?([\w.-]+|\[[\da-fA-F:.]+\]):(?P<port>\d{1,5})", re.ASCII)
_LAST_PORT: Final = 65_535


class ClusterLost(WestmarchError):
    """The cluster failed in the middle of a batch."""


@contextmanager
def connected(address: str | None) -> Iterator["Cluster | None"]:
    """The cluster whose scheduler is there, once it is known to be fit to play. Without an address, None."""
    if address is None:
        yield None
        return
    parts = _ADDRESS.fullmatch(address)
    if parts is None or not 0 < int(parts["port"]) <= _LAST_PORT:
        raise WestmarchError("cluster-bad-address", {"address": address})
    if find_spec("distributed") is None:
        raise WestmarchError("error-missing-extra", {"extra": "cluster", "package": "Dask distributed"})
    from westmarch.lab.cluster.connection import Cluster

    with _without_logs(), closing(Cluster(address)) as cluster:
        cluster.check()
        yield cluster


@contextmanager
def _without_logs() -> Iterator[None]:
    """Dask, Tornado and asyncio log a lost connection at length, and we say it in one sentence."""
    logging.disable(logging.ERROR)
    try:
        yield
    finally:
        gc.collect()  # an abandoned task complains when it is collected
        logging.disable(logging.NOTSET)
