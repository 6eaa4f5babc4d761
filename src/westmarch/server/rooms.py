"""The tables that are in memory: only those that someone is using."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from starlette.websockets import WebSocket

from westmarch.kernel.errors import WestmarchError
from westmarch.server.access import SUBPROTOCOL, Access
from westmarch.server.errors import NotFound
from westmarch.server.room import Room
from westmarch.server.store import Store
from westmarch.server.table import Table
from westmarch.server.tabs import Tab
from westmarch.server.workers import aside


@dataclass
class _Lease:
    users: int = 0
    room: Room | None = None
    door: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Held while the room opens or closes, so that a table is never in memory twice."""


class Rooms:
    def __init__(self, store: Store, access: Access) -> None:
        self._store = store
        self._access = access
        self._leases: dict[str, _Lease] = {}

    async def serve(self, table_id: str, socket: WebSocket) -> None:
        await socket.accept(SUBPROTOCOL if SUBPROTOCOL in socket.scope.get("subprotocols", ()) else None)
        tab = Tab(socket)
        delivery = asyncio.create_task(tab.deliver())
        try:
            self._access.seats(socket, await aside(self._store.table, table_id))  # before a stranger costs a load
            async with self.using(table_id) as room:
                tab.seats = self._access.seats(socket, room.table.record)
                await room.listen_to(tab)
        except WestmarchError as error:
            tab.turn_away(error)
        finally:
            tab.close()
            await delivery

    @asynccontextmanager
    async def using(self, table_id: str) -> AsyncIterator[Room]:
        lease = self._leases.setdefault(table_id, _Lease())
        lease.users += 1
        try:
            async with lease.door:
                lease.room = room = lease.room or Room(self._store, await aside(Table, self._store, table_id))
            yield room
        finally:
            async with lease.door:
                if lease.users == 1 and lease.room is not None:
                    await lease.room.close()
                    lease.room = None
                lease.users -= 1
                if not lease.users:
                    del self._leases[table_id]

    async def delete(self, table_id: str) -> None:
        await aside(self._store.delete_table, table_id)
        lease = self._leases.get(table_id)
        for tab in lease.room.tabs if lease is not None and lease.room is not None else ():
            tab.turn_away(NotFound("server-unknown-table"))
