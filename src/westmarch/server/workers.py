"""Games are played and stored away from the event loop, so that a thinking bot holds up no other table."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Final, TypeVar, TypeVarTuple

from westmarch.server.errors import containing_faults

R = TypeVar("R")
Ts = TypeVarTuple("Ts")

# Threads are made only as needed. A table uses three at most: for a command, for a bot and for a hint.
_THREADS: Final = ThreadPoolExecutor(256, "table")
_BUSY_LANES: Final[set[str]] = set()
_POLL_SECONDS: Final = 0.05


async def aside(work: Callable[[*Ts], R], *args: *Ts) -> R:
    """A fault in it becomes a refusal."""
    return await asyncio.wrap_future(_start(work, *args))


async def in_lane(lane: str, work: Callable[[*Ts], R], *args: *Ts) -> R:
    """Like `aside`, once the lane's earlier work has ended: a thread goes on after its room has closed."""
    while lane in _BUSY_LANES:
        await asyncio.sleep(_POLL_SECONDS)
    future = _start(work, *args)
    _BUSY_LANES.add(lane)
    future.add_done_callback(lambda _: _BUSY_LANES.discard(lane))
    return await asyncio.wrap_future(future)


def _start(work: Callable[[*Ts], R], *args: *Ts) -> Future[R]:
    def contained() -> R:
        with containing_faults():
            return work(*args)

    return _THREADS.submit(contained)
