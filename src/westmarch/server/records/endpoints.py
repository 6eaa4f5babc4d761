"""Who may ask for what. The work is done in other threads, as a long game takes seconds to pack or to check."""

from http import HTTPStatus
from typing import Final

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from westmarch.kernel.errors import WestmarchError
from westmarch.server import wire
from westmarch.server.access import Access
from westmarch.server.errors import Forbidden, NotFound, TooLarge, containing_faults
from westmarch.server.records import exports, game_file, replay, sheets
from westmarch.server.records.imports import import_game
from westmarch.server.records.ledger import Records, read_records
from westmarch.server.store import Store, TableRecord

_SHEETS: Final = {"games": sheets.games_sheet, "rates": sheets.rates_sheet}


def routes(store: Store, access: Access) -> list[BaseRoute]:
    api = _Endpoints(store, access)
    return [
        Route("/records", api.records),
        Route("/records/{sheet}.csv", api.sheet),
        Route("/tables/{table}/replay/{number}", api.replay),
        Route("/tables/{table}/export", api.export),
        Route("/imports", api.import_game, methods=["POST"]),
    ]


class _Endpoints:
    def __init__(self, store: Store, access: Access) -> None:
        self._store = store
        self._access = access

    def records(self, request: Request) -> Response:
        return wire.answer(self._records(request))

    def sheet(self, request: Request) -> Response:
        name = request.path_params["sheet"]
        if name not in _SHEETS:
            raise NotFound("server-unknown-route", {"route": request.url.path})
        sheet = _SHEETS[name](self._records(request), "fr" if request.query_params.get("lang") == "fr" else "en")
        return _attachment(sheet, f"westmarch-{name}.csv", "text/csv")

    def replay(self, request: Request) -> Response:
        table = self._store.table(request.path_params["table"])
        own = self._seats(request, table)
        if not table.people:  # one of the lab's, which only the host reaches
            own = tuple(range(len(table.seats)))
        seat = _seat_asked_for(request, own, tuple(range(len(table.seats)))) if own else None
        with containing_faults():
            return wire.answer(replay.moment(self._store, table, wire.decode(request.path_params["number"], int), seat))

    def export(self, request: Request) -> Response:
        table = self._store.table(request.path_params["table"])
        if not (own := self._seats(request, table)):
            raise Forbidden("records-spectator")
        with containing_faults():
            if table.finished:
                data = exports.export_whole(self._store, table)
            else:
                data = exports.export_as_seen(self._store, table, _seat_asked_for(request, own, own))
        return _attachment(data, exports.file_name(table), "application/octet-stream")

    async def import_game(self, request: Request) -> Response:
        self._access.require_host(request)
        try:
            data = await wire.read_body(request, game_file.MOST_BYTES)
        except TooLarge:
            raise game_file.too_large() from None
        table = await run_in_threadpool(import_game, self._store, data)
        return wire.answer(table.entry(), HTTPStatus.CREATED)

    def _records(self, request: Request) -> Records:
        self._access.require_host(request)
        return read_records(self._store, unmarked=request.query_params.get("unmarked") == "true")

    def _seats(self, request: Request, table: TableRecord) -> tuple[int, ...]:
        """Once a game is over it belongs to the host's records, whatever key the host has."""
        is_hosts = table.finished and self._access.is_host(request)
        try:
            return self._access.seats(request, table) or (table.people if is_hosts else ())
        except NotFound:
            if is_hosts:
                return table.people
            raise


def _seat_asked_for(request: Request, own: tuple[int, ...], allowed: tuple[int, ...]) -> int:
    asked = request.query_params.get("seat") or str(own[0])
    if asked not in map(str, allowed):
        raise WestmarchError("server-not-your-seat")
    return int(asked)


def _attachment(content: bytes, name: str, media_type: str) -> Response:
    """The name is never a user's words."""
    headers = {"Content-Disposition": f'attachment; filename="{name}"', "Cache-Control": "no-store"}
    return Response(content, headers=headers, media_type=media_type)
