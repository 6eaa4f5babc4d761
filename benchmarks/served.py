"""A real server in a process of its own, and a stand-in for a browser at one of its tables."""

import asyncio
import re
import subprocess
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path

from msgspec import Raw, Struct, json
from websockets.asyncio.client import ClientConnection, connect

from westmarch.kernel.records import Option
from westmarch.server.messages import Choose, NewTable, TableEntry

PATIENCE = 60


class Shown(Struct):
    """A snapshot with its view left as it came, which keeps the stand-in cheap."""

    version: int
    view: Raw


class Browser:
    def __init__(self, socket: ClientConnection, shown: Shown) -> None:
        self._socket, self.shown = socket, shown

    async def choose(self, option: Option) -> None:
        await self._socket.send(json.encode(Choose(self.shown.version, option)), text=True)
        self.shown = await _next_snapshot(self._socket)

    async def leave(self) -> None:
        await self._socket.close()


@dataclass(frozen=True)
class Server:
    process: subprocess.Popen[str]
    port: int

    def request(self, method: str, path: str, body: bytes | None = None) -> bytes:
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)) as connection:
            connection.request(method, path, body)
            response = connection.getresponse()
            if response.status >= 400:
                raise RuntimeError(response.read().decode())
            return response.read()

    async def new_table(self, wanted: NewTable) -> str:
        answer = await asyncio.to_thread(self.request, "POST", "/api/tables", json.encode(wanted))
        return json.decode(answer, type=TableEntry).id

    @asynccontextmanager
    async def browser(self, table_id: str) -> AsyncIterator[Browser]:
        address = f"ws://127.0.0.1:{self.port}/api/tables/{table_id}/socket"
        async with connect(address, proxy=None, max_size=None, open_timeout=PATIENCE, ping_interval=None) as socket:
            yield Browser(socket, await _next_snapshot(socket))


@contextmanager
def served(folder: Path) -> Iterator[Server]:
    """`westmarch serve` on a free loopback port."""
    command = [sys.executable, "-m", "westmarch", "serve", "--port", "0", "--no-browser", "--data-dir", str(folder)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", errors="replace") as process:
        try:
            address = process.stdout and re.search(r"127\.0\.0\.1:(\d+)", process.stdout.readline())
            if not address:
                raise RuntimeError("the server did not start")
            server = Server(process, int(address[1]))
            server.request("GET", "/health")
            yield server
        finally:
            process.kill()


async def _next_snapshot(socket: ClientConnection) -> Shown:
    async with asyncio.timeout(PATIENCE):
        reply = await socket.recv(decode=False)
    if not reply.startswith(b'{"type":"snapshot"'):
        raise RuntimeError(reply.decode())
    return json.decode(reply, type=Shown)
