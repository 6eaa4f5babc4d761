"""The sockets that are open on tables.

Nothing is awaited between checking a command's version and obeying it, so commands need no lock.
"""

import asyncio
from contextlib import suppress
from typing import Final

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from westmarch.kernel.errors import WestmarchError
from westmarch.server import wire
from westmarch.server.errors import NotFound, containing_faults
from westmarch.server.messages import (
    Back,
    ChangeSettings,
    Choose,
    Command,
    Look,
    Refusal,
    Reopen,
    Reply,
    Settings,
    Undo,
    Unpick,
)
from westmarch.server.store import Store
from westmarch.server.table import Table

_NO_SUCH_TABLE: Final = 4404

_GONE: Final = (WebSocketDisconnect, RuntimeError)  # what writing to a closed socket raises


class Room:
    """A table, and the tabs that show it."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.tabs: set[WebSocket] = set()

    async def listen_to(self, tab: WebSocket) -> None:
        await self._show(tab)
        while (event := await tab.receive())["type"] == "websocket.receive":
            try:
                await self._obey(tab, wire.decode(event.get("text") or event.get("bytes") or "", Command))
            except WestmarchError as error:
                await _send(tab, Refusal.of(error))

    async def _obey(self, tab: WebSocket, command: Command) -> None:
        table = self.table
        if command.version != table.version:
            return await self._show(tab)
        if isinstance(command, Look):
            return await self._show(tab, command.seat)
        with containing_faults():
            match command:
                case Choose():
                    table.choose(command.option)
                case Unpick():
                    table.unpick(command.option)
                case Back():
                    table.back()
                case Undo():
                    table.undo()
                case Reopen():
                    table.reopen(command.window)
                case ChangeSettings():
                    table.change_settings(Settings(command.hold, command.undo_past_reveals))
        await asyncio.gather(*map(self._show, self.tabs))
        return None

    async def _show(self, tab: WebSocket, seat: int | None = None) -> None:
        with containing_faults():
            snapshot = self.table.snapshot(seat)
        await _send(tab, snapshot)


class Rooms:
    """A table is in memory only while a tab shows it."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._open: dict[str, Room] = {}

    async def serve(self, table_id: str, tab: WebSocket) -> None:
        await tab.accept()
        try:
            room = self._open.get(table_id) or self._open_room(table_id)
            room.tabs.add(tab)
            try:
                await room.listen_to(tab)
            finally:
                room.tabs.remove(tab)
                if not room.tabs:
                    del self._open[table_id]
        except WestmarchError as error:
            await _turn_away(tab, error)

    async def delete(self, table_id: str) -> None:
        self._store.delete_table(table_id)
        if room := self._open.get(table_id):
            await asyncio.gather(*[_turn_away(tab, NotFound("server-unknown-table")) for tab in room.tabs])

    def _open_room(self, table_id: str) -> Room:
        with containing_faults():
            room = self._open[table_id] = Room(Table(self._store, table_id))
        return room


async def _send(tab: WebSocket, reply: Reply) -> None:
    with suppress(*_GONE):
        await tab.send_text(msgspec.json.encode(reply).decode())


async def _turn_away(tab: WebSocket, error: WestmarchError) -> None:
    await _send(tab, Refusal.of(error))
    with suppress(*_GONE):
        await tab.close(_NO_SUCH_TABLE)
