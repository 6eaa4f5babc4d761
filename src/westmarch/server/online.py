"""The routes by which people other than the host reach a table, and by which the host is known."""

from http import HTTPStatus
from typing import Final

from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from westmarch.kernel.errors import WestmarchError
from westmarch.server import gathering, wire
from westmarch.server.access import HOST_COOKIE, Access, key_of
from westmarch.server.errors import Forbidden, NotFound
from westmarch.server.faults import report_for
from westmarch.server.messages import Claim, Key, Standing
from westmarch.server.rooms import Rooms
from westmarch.server.store import Store, TableRecord
from westmarch.server.workers import aside

_A_YEAR: Final = 365 * 24 * 3600


class Online:
    def __init__(self, store: Store, access: Access, rooms: Rooms, address: str | None) -> None:
        self._store, self._access, self._rooms, self._address = store, access, rooms, address

    def routes(self) -> list[BaseRoute]:
        return [
            Route("/host", self.standing),
            Route("/host", self.sign_in, methods=["POST"]),
            Route("/tables/{table}/gathering", self.describe),
            Route("/tables/{table}/seats", self.take_seat, methods=["POST"]),
            Route("/tables/{table}/key", self.replace_key, methods=["POST"]),
            Route("/tables/{table}/report", self.report),
        ]

    async def standing(self, request: Request) -> Response:
        return wire.answer(Standing(self._access.is_host(request), self._access.is_open, self._address))

    async def sign_in(self, request: Request) -> Response:
        given: Key = wire.decode(await wire.read_body(request, wire.MESSAGE_LIMIT), Key)
        if not self._access.is_hosts_secret(given.key):
            raise Forbidden("server-wrong-secret")
        response = wire.answer(Standing(True, self._access.is_open, self._address))
        if self._access.is_open:
            secure = request.headers.get("origin", "").startswith("https:")
            response.set_cookie(
                HOST_COOKIE, given.key, _A_YEAR, path="/api", secure=secure, httponly=True, samesite="strict"
            )
        return response

    async def describe(self, request: Request) -> Response:
        record, seats = await self._table(request)
        return wire.answer(await aside(gathering.describe, self._store, record, seats))

    async def take_seat(self, request: Request) -> Response:
        record, _ = await self._table(request)
        claim: Claim = wire.decode(await wire.read_body(request, wire.UPLOAD_LIMIT), Claim)
        return wire.answer(await aside(gathering.take_seat, self._store, record.id, claim), HTTPStatus.CREATED)

    async def replace_key(self, request: Request) -> Response:
        (record, _), old = await self._table(request), key_of(request) or ""
        if not record.is_gathering:
            async with self._rooms.using(record.id) as room:
                return wire.answer(await room.replace_key(old))
        changes, key = gathering.rekeyed(record, old)
        await aside(self._store.update_table, replace(record, revision=record.revision + 1, **changes))
        return wire.answer(key)

    async def report(self, request: Request) -> Response:
        record, seats = await self._table(request)
        if not seats:
            raise WestmarchError("server-not-seated")
        async with self._rooms.using(record.id) as room:
            table, reference = room.table, room.table.fault
            if reference is None:
                raise NotFound("server-no-fault")
            response = wire.answer(await aside(report_for, reference, table.game, table.seat_of(seats)))
        response.headers["Content-Disposition"] = f'attachment; filename="westmarch-fault-{reference}.json"'
        return response

    async def _table(self, request: Request) -> tuple[TableRecord, tuple[int, ...]]:
        record = await aside(self._store.table, request.path_params["table"])
        return record, self._access.seats(request, record)
