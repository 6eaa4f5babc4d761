"""The deck routes. `messages` says what each takes and answers."""

from collections.abc import Awaitable, Callable
from functools import cache
from hashlib import sha256
from http import HTTPStatus
from typing import Any, Final

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from westmarch.games.protocol import Deck
from westmarch.kernel.errors import WestmarchError
from westmarch.server import wire
from westmarch.server.access import Access
from westmarch.server.decks import drafts, reading
from westmarch.server.decks.downloads import download
from westmarch.server.decks.messages import DeckDraft, DeckToSave, Owned, Renaming, TitlePick, ToRead
from westmarch.server.decks.shelf import Shelf, whole_library
from westmarch.server.store import Store
from westmarch.server.workers import aside

_FILE_NAME_LIMIT: Final = 255

_Endpoint = Callable[[Request], Awaitable[Response]]


def routes(store: Store, access: Access) -> list[BaseRoute]:
    return _Decks(store, access).routes()


class _Decks:
    def __init__(self, store: Store, access: Access) -> None:
        self._store, self._access = store, access

    def routes(self) -> list[BaseRoute]:
        hosts: list[tuple[str, str, _Endpoint]] = [
            ("GET", "/decks", self.library),
            ("POST", "/decks/read", self.read),
            ("GET", "/games/{game}/decks", self.entries),
            ("POST", "/games/{game}/decks", self.upload),
            ("POST", "/games/{game}/saved-decks", self.save),
            ("GET", "/games/{game}/decks/{deck}", self.saved),
            ("PATCH", "/games/{game}/decks/{deck}", self.rename),
            ("DELETE", "/games/{game}/decks/{deck}", self.delete),
            ("POST", "/games/{game}/decks/{deck}/copy", self.copy),
            ("GET", "/games/{game}/decks/{deck}/export/{format}", self.export_saved),
            ("POST", "/games/{game}/export/{format}", self.export_draft),
            ("POST", "/games/{game}/review", self.review),
            ("GET", "/games/{game}/picks", self.picks),
            ("PUT", "/games/{game}/picks", self.remember),
            ("DELETE", "/games/{game}/picks", self.forget),
            ("GET", "/games/{game}/owned", self.owned),
            ("PUT", "/games/{game}/owned", self.own),
        ]
        return [
            Route("/games/{game}/collection", self.collection),
            Route("/tables/{table}/reading", self.read_for_guest, methods=["POST"]),
            *[Route(path, self._for_host(endpoint), methods=[method]) for method, path, endpoint in hosts],
        ]

    async def collection(self, request: Request) -> Response:
        content, tag = await aside(_tagged_collection, request.path_params["game"])
        headers = {"ETag": tag, "Cache-Control": "no-cache"}
        if tag in request.headers.get("if-none-match", ""):
            return Response(status_code=HTTPStatus.NOT_MODIFIED, headers=headers)
        return Response(content, headers=headers, media_type="application/json")

    async def read(self, request: Request) -> Response:
        return wire.answer(await aside(reading.read_for_host, self._store, await _body(request, ToRead)))

    async def read_for_guest(self, request: Request) -> Response:
        table = await aside(self._store.table, request.path_params["table"])
        self._access.seats(request, table)  # refuses anyone who was not invited
        if not table.is_gathering:
            raise WestmarchError("server-seat-taken")
        return wire.answer(await aside(reading.read_for_guest, table.game, await _body(request, ToRead)))

    async def library(self, request: Request) -> Response:
        return wire.answer(await aside(whole_library, self._store))

    async def entries(self, request: Request) -> Response:
        return wire.answer(await aside(self._shelf(request).entries))

    async def upload(self, request: Request) -> Response:
        data = await wire.read_body(request, wire.UPLOAD_LIMIT)
        file_name = request.query_params.get("name", "")[:_FILE_NAME_LIMIT] or "deck"
        return wire.answer(await aside(self._shelf(request).upload, data, file_name), HTTPStatus.CREATED)

    async def save(self, request: Request) -> Response:
        return wire.answer(await aside(self._shelf(request).save, await _body(request, DeckToSave)))

    async def saved(self, request: Request) -> Response:
        return wire.answer(await aside(self._shelf(request).saved, request.path_params["deck"]))

    async def rename(self, request: Request) -> Response:
        renaming: Renaming = await _body(request, Renaming)
        return wire.answer(await aside(self._shelf(request).rename, request.path_params["deck"], renaming.name))

    async def copy(self, request: Request) -> Response:
        return wire.answer(await aside(self._shelf(request).copy, request.path_params["deck"]), HTTPStatus.CREATED)

    async def delete(self, request: Request) -> Response:
        await aside(self._shelf(request).remove, request.path_params["deck"])
        return Response(status_code=HTTPStatus.NO_CONTENT)

    async def export_saved(self, request: Request) -> Response:
        return await _attachment(request, await aside(self._shelf(request).deck, request.path_params["deck"]))

    async def export_draft(self, request: Request) -> Response:
        return await _attachment(request, await _draft(request))

    async def review(self, request: Request) -> Response:
        return wire.answer(await aside(drafts.review, request.path_params["game"], await _draft(request)))

    async def picks(self, request: Request) -> Response:
        return wire.answer(await aside(self._shelf(request).picks))

    async def remember(self, request: Request) -> Response:
        pick: TitlePick = await _body(request, TitlePick)
        return wire.answer(await aside(self._shelf(request).remember, pick.key, pick.card))

    async def forget(self, request: Request) -> Response:
        return wire.answer(await aside(self._shelf(request).forget, request.query_params.get("key", "")))

    async def owned(self, request: Request) -> Response:
        return wire.answer(Owned(await aside(self._shelf(request).owned)))

    async def own(self, request: Request) -> Response:
        wanted: Owned = await _body(request, Owned)
        return wire.answer(Owned(await aside(self._shelf(request).own, wanted.products)))

    def _for_host(self, endpoint: _Endpoint) -> _Endpoint:
        async def guarded(request: Request) -> Response:
            self._access.require_host(request)
            return await endpoint(request)

        return guarded

    def _shelf(self, request: Request) -> Shelf:
        return Shelf(self._store, request.path_params["game"])


@cache
def _tagged_collection(game: str) -> tuple[bytes, str]:
    content = msgspec.json.encode(drafts.collection(game))
    return content, f'"{sha256(content).hexdigest()[:32]}"'


async def _body(request: Request, kind: type) -> Any:
    return wire.decode(await wire.read_body(request, wire.UPLOAD_LIMIT), kind)


async def _draft(request: Request) -> Deck:
    return await aside(drafts.deck_of, request.path_params["game"], await _body(request, DeckDraft))


async def _attachment(request: Request, deck: Deck) -> Response:
    file = await aside(download, request.path_params["game"], deck, request.path_params["format"])
    headers = {"Content-Disposition": f'attachment; filename="{file.name}"', "Cache-Control": "no-store"}
    return Response(file.content, headers=headers, media_type=file.media_type)
