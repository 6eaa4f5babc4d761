"""One browser's socket. It has a queue of its own, so that a slow reader holds up nobody."""

import asyncio
from contextlib import suppress
from typing import Final

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from westmarch.kernel.errors import WestmarchError
from westmarch.server import limits
from westmarch.server.access import key_of
from westmarch.server.messages import Refusal, Reply

TURNED_AWAY: Final = 4404
_TRY_AGAIN: Final = 1013

_GONE: Final = (WebSocketDisconnect, RuntimeError)  # what writing to a closed socket raises


class Tab:
    def __init__(self, socket: WebSocket) -> None:
        self.socket = socket
        self.key = key_of(socket)
        self.seats: tuple[int, ...] = ()
        self.allowance = limits.commands()
        self.is_closing = False
        self._outbox: asyncio.Queue[str | int] = asyncio.Queue()
        """Messages, and at last the code with which to close."""

    def send(self, reply: Reply | str) -> None:
        if self._outbox.qsize() >= limits.MOST_UNSENT:
            self.close(_TRY_AGAIN)
        if not self.is_closing:
            self._outbox.put_nowait(reply if isinstance(reply, str) else encoded(reply))

    def turn_away(self, error: WestmarchError) -> None:
        self.send(Refusal.of(error))
        self.close(TURNED_AWAY)

    def close(self, code: int = 1000) -> None:
        if not self.is_closing:
            self.is_closing = True
            self._outbox.put_nowait(code)

    async def deliver(self) -> None:
        with suppress(*_GONE):
            while isinstance(message := await self._outbox.get(), str):
                await self.socket.send_text(message)
            await self.socket.close(message)


def encoded(reply: Reply) -> str:
    return msgspec.json.encode(reply).decode()
