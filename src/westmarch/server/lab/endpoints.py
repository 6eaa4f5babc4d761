"""The lab's routes. They run in other threads, so that none holds up a table."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from http import HTTPStatus
from typing import Final

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from westmarch import games
from westmarch.games.protocol import Deck
from westmarch.kernel.errors import WestmarchError
from westmarch.lab.experiment import Experiment, SwapSearch
from westmarch.lab.files import csv_report, json_report
from westmarch.lab.report import Report
from westmarch.lab.schedule import Deal, Schedule, deal
from westmarch.locale import Language
from westmarch.server import wire
from westmarch.server.access import Access
from westmarch.server.decks.shelf import Shelf, require_playable
from westmarch.server.errors import NotFound
from westmarch.server.lab import tables
from westmarch.server.lab.archive import Archive
from westmarch.server.lab.bench import Bench
from westmarch.server.lab.messages import MOST_GAMES, BatchReport, GameOfBatch, NewBatch
from westmarch.server.lab.page import html_report
from westmarch.server.store import Store
from westmarch.server.workers import aside

_FILES: Final[dict[str, tuple[str, Callable[[Report, Language], bytes]]]] = {
    "json": ("application/json", lambda report, language: json_report(report)),
    "csv": ("text/csv", csv_report),
    "html": ("text/html", html_report),
}


class Lab:
    def __init__(self, store: Store, access: Access) -> None:
        self._store, self._access = store, access
        self._bench = Bench(Archive(store.folder / "lab"))

    def routes(self) -> list[BaseRoute]:
        endpoints = [
            ("GET", "", self.list_batches),
            ("POST", "", self.start),
            ("GET", "/{batch}", self.follow),
            ("DELETE", "/{batch}", self.delete),
            ("POST", "/{batch}/cancel", self.cancel),
            ("GET", "/{batch}/report.{kind}", self.download),
            ("POST", "/{batch}/watch", self.watch),
            ("POST", "/{batch}/play", self.play),
        ]
        return [Route(f"/lab{path}", self._for_host(work), methods=[method]) for method, path, work in endpoints]

    @asynccontextmanager
    async def lifespan(self, app: Starlette) -> AsyncIterator[None]:
        yield
        await aside(self._bench.close)

    def list_batches(self, request: Request, body: bytes) -> Response:
        return wire.answer(self._bench.batches())

    def start(self, request: Request, body: bytes) -> Response:
        experiment = _experiment(self._store, wire.decode(body, NewBatch))
        return wire.answer(self._bench.add(experiment), HTTPStatus.CREATED)

    def follow(self, request: Request, body: bytes) -> Response:
        dossier = self._bench.dossier(request.path_params["batch"])
        return wire.answer(BatchReport(dossier.batch, dossier.report))

    def cancel(self, request: Request, body: bytes) -> Response:
        self._bench.cancel(request.path_params["batch"])
        return self.follow(request, body)

    def delete(self, request: Request, body: bytes) -> Response:
        self._bench.delete(request.path_params["batch"])
        return Response(status_code=HTTPStatus.NO_CONTENT)

    def download(self, request: Request, body: bytes) -> Response:
        kind = request.path_params["kind"]
        if kind not in _FILES:
            raise NotFound("server-unknown-route", {"route": request.url.path})
        dossier = self._bench.dossier(request.path_params["batch"])
        if dossier.report is None:
            raise WestmarchError("server-no-report")
        media_type, write = _FILES[kind]
        content = write(dossier.report, "fr" if request.query_params.get("lang") == "fr" else "en")
        name = f"westmarch-lab-{dossier.batch.created:%Y%m%d-%H%M%S}.{kind}"
        headers = {"Content-Disposition": f'attachment; filename="{name}"', "Cache-Control": "no-store"}
        return Response(content, headers=headers, media_type=media_type)

    def watch(self, request: Request, body: bytes) -> Response:
        return wire.answer(tables.record_replay(self._store, self._deal(request, body)), HTTPStatus.CREATED)

    def play(self, request: Request, body: bytes) -> Response:
        return wire.answer(tables.deal_again(self._store, self._deal(request, body)), HTTPStatus.CREATED)

    def _deal(self, request: Request, body: bytes) -> Deal:
        wanted: GameOfBatch = wire.decode(body, GameOfBatch)
        experiment = self._bench.dossier(request.path_params["batch"]).experiment
        if not 0 <= wanted.index < experiment.games or wanted.deck >= len(experiment.decks):
            raise NotFound("server-not-in-batch")
        return deal(experiment, wanted.index, wanted.deck)

    def _for_host(self, work: Callable[[Request, bytes], Response]) -> Callable[[Request], Awaitable[Response]]:
        async def endpoint(request: Request) -> Response:
            self._access.require_host(request)
            return await aside(work, request, await wire.read_body(request, wire.MESSAGE_LIMIT))

        return endpoint


def _experiment(store: Store, wanted: NewBatch) -> Experiment:
    if not 1 <= wanted.games <= MOST_GAMES:
        raise WestmarchError("server-batch-size", {"most": MOST_GAMES})
    shelf = Shelf(store, wanted.game)

    def deck(deck_id: str) -> Deck:
        return require_playable(games.deck_rules(wanted.game), shelf.deck(deck_id))

    experiment = Experiment(
        game=wanted.game,
        deck=deck(wanted.deck),
        games=wanted.games,
        seed=wanted.seed,
        scenarios=wanted.scenarios,
        partners=tuple(map(deck, wanted.partners)),
        opponents=tuple(map(deck, wanted.opponents)),
        options=wanted.options,
        bot=wanted.bot,
        second=None if wanted.second is None else deck(wanted.second),
        swaps=SwapSearch(shelf.owned()) if wanted.swaps else None,
    )
    return Schedule(experiment).experiment  # refuses now what its process would refuse
