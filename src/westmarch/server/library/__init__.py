"""The cards and our rules pages, for looking things up. They hold no secret, so anyone may read them."""

from typing import Any

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from westmarch import games
from westmarch.games.protocol import Listed
from westmarch.server import wire
from westmarch.server.access import Access
from westmarch.server.library.rulebook import RulesSection, rulebook
from westmarch.server.store import Store


class Holdings(Struct, frozen=True):
    """All that the library has on one game. The browser searches it, so no server learns what a player looks up."""

    cards: tuple[Listed, ...]
    rules: tuple[RulesSection, ...]


WIRE_TYPES: tuple[Any, ...] = (Holdings,)


def routes(store: Store, access: Access) -> list[BaseRoute]:
    return [Route("/games/{game}/library", _holdings)]


async def _holdings(request: Request) -> Response:
    game = games.definition(request.path_params["game"])
    return wire.answer(Holdings(tuple(game.listing("cards")), rulebook(game.id)))
