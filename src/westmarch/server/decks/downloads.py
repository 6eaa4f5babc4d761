"""A deck as a file to save."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Final

from msgspec import Struct

from westmarch import games
from westmarch.games.protocol import Deck, ExportFormat
from westmarch.kernel.errors import WestmarchError
from westmarch.server.decks.drafts import collection

_FILE_TYPES: Final[Mapping[ExportFormat, tuple[str, str]]] = {
    "o8d": (".o8d", "application/octet-stream"),
    "text": (".txt", "text/plain"),
    "ringsdb": (".json", "application/json"),
}
_LONGEST_STEM: Final = 60
_WINDOWS_DEVICE: Final = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)


class Download(Struct, frozen=True):
    content: bytes
    name: str
    media_type: str


def download(game: str, deck: Deck, wanted_format: str) -> Download:
    offered = collection(game).exports
    for export_format in offered:
        if export_format == wanted_format:
            suffix, media_type = _FILE_TYPES[export_format]
            content = games.deck_rules(game).export(deck, export_format)
            return Download(content, _stem(deck.name.en) + suffix, media_type)
    raise WestmarchError("server-unknown-format", {"format": wanted_format, "known": ", ".join(offered)})


def _stem(name: str) -> str:
    """Letters, digits and hyphens, which are safe in a header and on any disk."""
    plain = "".join(letter for letter in unicodedata.normalize("NFKD", name) if not unicodedata.combining(letter))
    stem = "-".join(re.findall("[A-Za-z0-9]+", plain))[:_LONGEST_STEM].rstrip("-")
    return f"deck-{stem}" if _WINDOWS_DEVICE.fullmatch(stem) else stem or "deck"
