"""Games are played and stored away from the event loop, so that a thinking bot holds up no other table."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Final, TypeVar, TypeVarTuple

from westmarch.server.errors import containing_faults

R = TypeVar("R")
Ts = TypeVarTuple("Ts")

# Threads are made only as needed. A table uses one at a time, so this many may think at once with no other waiting.
_THREADS: Final = ThreadPoolExecutor(256, "table")


async def aside(work: Callable[[*Ts], R], *args: *Ts) -> R:
    """A fault in it becomes a refusal."""

    def contained() -> R:
        with containing_faults():
            return work(*args)

    return await asyncio.get_running_loop().run_in_executor(_THREADS, contained)
