"""The cards and our rules pages, for looking things up. They hold no secret, so anyone may read them."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from westmarch import games
from westmarch.games.protocol import Listed
from westmarch.locale import Text
from westmarch.server import wire
from westmarch.server.access import Access
from westmarch.server.library.rulebook import RulesSection, rulebook
from westmarch.server.store import Store
from westmarch.server.workers import aside


class Holdings(Struct, frozen=True):
    """All that the library has on one game. The browser searches it, so no server learns what a player looks up."""

    cards: tuple[Listed, ...]
    rules: tuple[RulesSection, ...]
    facts: dict[str, Mapping[str, str | Text]]
    """Of each card that is not playable, by its code. The others are in the glossary."""


WIRE_TYPES: tuple[Any, ...] = (Holdings,)


def routes(store: Store, access: Access) -> list[BaseRoute]:
    return [Route("/games/{game}/library", _holdings)]


async def _holdings(request: Request) -> Response:
    return wire.answer(await aside(holdings, request.path_params["game"]))


@cache
def holdings(game_id: str) -> Holdings:
    game = games.definition(game_id)
    cards = tuple(game.listing("cards"))
    facts = {card.id: game.printed_facts(card.id) for card in cards if not card.playable}
    return Holdings(cards, rulebook(game.id), facts)
