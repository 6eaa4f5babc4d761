"""One node of a Dask cluster that keeps to loopback: `scheduler`, or `worker` or `nanny` and the scheduler's address.

Dask looks for a route to a public address whenever a host is left to it, so every one is given. It prints its address,
and ends when its input is closed.
"""

import os
import sys

HOST = "127.0.0.1"


def _keep_to_loopback(event, arguments):
    if event in ("socket.connect", "socket.bind") and isinstance(arguments[1], tuple) and arguments[1][0] != HOST:
        raise RuntimeError(f"{event} to {arguments[1]}")


async def _serve(role, *scheduler):
    import asyncio

    import distributed

    options = {"host": HOST, "port": 0, "protocol": "tcp", "dashboard": False, "dashboard_address": f"{HOST}:0"}
    if role == "scheduler":
        options |= {"allowed_failures": 1}
    else:
        options |= {"nthreads": 1, "memory_limit": 0, "local_directory": os.curdir}
    async with getattr(distributed, role.title())(*scheduler, **options) as node:
        print(node.worker_address if role == "nanny" else node.address, flush=True)
        await asyncio.to_thread(sys.stdin.read)


sys.addaudithook(_keep_to_loopback)  # also in the processes that a node starts
if __name__ == "__main__":
    import asyncio

    asyncio.run(_serve(*sys.argv[1:]))
