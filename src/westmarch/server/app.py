"""The routes."""

from collections.abc import Awaitable, Callable
from http import HTTPStatus

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import BaseRoute, Mount, Route, WebSocketRoute
from starlette.websockets import WebSocket

from westmarch import games
from westmarch.kernel.errors import WestmarchError
from westmarch.locale import LANGUAGES, fluent_source
from westmarch.server import images, library, records, wire
from westmarch.server.access import Access, host_secret
from westmarch.server.client import Client
from westmarch.server.decks import endpoints as decks
from westmarch.server.decks.shelf import Shelf
from westmarch.server.errors import StatusError
from westmarch.server.guard import Guard
from westmarch.server.lab.endpoints import Lab
from westmarch.server.messages import GameEntry, NewTable
from westmarch.server.online import Online
from westmarch.server.opening import create_table
from westmarch.server.rooms import Rooms
from westmarch.server.store import Store
from westmarch.server.workers import aside

_Endpoint = Callable[[Request], Awaitable[Response]]


def create_app(
    store: Store, client: Client, *, loopback: bool, public_url: str | None = None, address: str | None = None
) -> Starlette:
    """With `public_url` it is behind a proxy. `address` is where guests reach it otherwise, if that is known."""
    access = Access(None if loopback and public_url is None else host_secret(store.folder))
    rooms = Rooms(store, access)
    lab = Lab(store, access)
    api = [
        *_Api(store, access, rooms).routes(),
        *Online(store, access, rooms, public_url or address).routes(),
        *lab.routes(),
        *[route for part in (decks, records, images, library) for route in part.routes(store, access)],
    ]
    return Starlette(
        routes=[Route("/health", _health), Mount("/api", routes=api), Route("/{path:path}", client)],
        middleware=[Middleware(Guard, loopback=loopback, public_url=public_url)],
        exception_handlers={WestmarchError: _refusal, HTTPException: _refusal},
        lifespan=lab.lifespan,
    )


class _Api:
    def __init__(self, store: Store, access: Access, rooms: Rooms) -> None:
        self._store, self._access, self._rooms = store, access, rooms

    def routes(self) -> list[BaseRoute]:
        return [
            Route("/locale/{language}", self.locale),
            Route("/games", self.list_games),
            Route("/games/{game}/glossary", self.glossary),
            Route("/games/{game}/scenarios", self.list_scenarios),
            Route("/tables", self._for_host(self.list_tables)),
            Route("/tables", self._for_host(self.add_table), methods=["POST"]),
            Route("/tables/{table}", self._for_host(self.delete_table), methods=["DELETE"]),
            WebSocketRoute("/tables/{table}/socket", self.socket),
        ]

    async def locale(self, request: Request) -> Response:
        language = request.path_params["language"]
        if language not in LANGUAGES:
            raise HTTPException(HTTPStatus.NOT_FOUND)
        return PlainTextResponse(fluent_source(language), headers={"Cache-Control": "no-store"})

    async def list_games(self, request: Request) -> Response:
        return wire.answer([GameEntry(game) for game in games.GAME_IDS])

    async def glossary(self, request: Request) -> Response:
        return wire.answer(games.definition(request.path_params["game"]).glossary())

    async def list_scenarios(self, request: Request) -> Response:
        return wire.answer(games.definition(request.path_params["game"]).listing("scenarios"))

    async def list_tables(self, request: Request) -> Response:
        return wire.answer(await aside(self._store.entries))

    async def add_table(self, request: Request) -> Response:
        wanted: NewTable = wire.decode(await wire.read_body(request, wire.MESSAGE_LIMIT), NewTable)
        open_seats = [index for index, seat in enumerate(wanted.seats) if seat.open]
        options = await aside(Shelf(self._store, wanted.game).resolve, wanted.options, open_seats)
        return wire.answer(await aside(create_table, self._store, wanted, options), HTTPStatus.CREATED)

    async def delete_table(self, request: Request) -> Response:
        await self._rooms.delete(request.path_params["table"])
        return Response(status_code=HTTPStatus.NO_CONTENT)

    async def socket(self, tab: WebSocket) -> None:
        await self._rooms.serve(tab.path_params["table"], tab)

    def _for_host(self, endpoint: _Endpoint) -> _Endpoint:
        async def guarded(request: Request) -> Response:
            self._access.require_host(request)
            return await endpoint(request)

        return guarded


async def _health(request: Request) -> Response:
    return wire.answer({"status": "ok"})


async def _refusal(request: Request, error: Exception) -> Response:
    if isinstance(error, WestmarchError):
        return wire.refuse(error, error.status if isinstance(error, StatusError) else HTTPStatus.BAD_REQUEST)
    status = error.status_code if isinstance(error, HTTPException) else HTTPStatus.NOT_FOUND
    return wire.refuse(
        WestmarchError("server-unknown-route", {"route": f"{request.method} {request.url.path}"}), status
    )
