"""Players' own card images."""

from typing import Final

from westmarch.server.images.endpoints import routes
from westmarch.server.images.intake import ImageReport

__all__ = ["WIRE_TYPES", "routes"]

WIRE_TYPES: Final = (ImageReport,)
