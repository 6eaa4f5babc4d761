"""Finished games: their list, their figures, stepping through them, and games as files."""

from typing import Any

from starlette.routing import BaseRoute

from westmarch.server.access import Access
from westmarch.server.store import Store

WIRE_TYPES: tuple[Any, ...] = ()


def routes(store: Store, access: Access) -> list[BaseRoute]:
    return []
