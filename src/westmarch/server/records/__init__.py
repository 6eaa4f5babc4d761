"""Finished games: their list, their figures, stepping through them, and games as files."""

from typing import Final

from westmarch.server.records.endpoints import routes
from westmarch.server.records.ledger import Records
from westmarch.server.records.replay import Moment

__all__ = ["WIRE_TYPES", "routes"]

WIRE_TYPES: Final = (Records, Moment)
