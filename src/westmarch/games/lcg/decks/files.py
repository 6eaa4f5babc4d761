"""From a deck's id, path or bytes to the deck."""

import codecs
import os
from pathlib import Path
from typing import Final

from westmarch.games.lcg.decks import octgn
from westmarch.games.lcg.decks.starters import STARTERS
from westmarch.games.protocol import Deck
from westmarch.kernel.errors import WestmarchError
from westmarch.locale import Text

LARGEST_FILE_KB: Final = 256
_LARGEST_FILE: Final = LARGEST_FILE_KB * 1024
_CAUSES: Final[dict[type[OSError], str]] = {IsADirectoryError: "folder", PermissionError: "denied"}


def find_deck(wanted: object) -> Deck:
    """A Deck as it is, a starter deck by its id, or the deck in a file."""
    if isinstance(wanted, Deck):
        return wanted
    if isinstance(wanted, str) and wanted in STARTERS:
        return STARTERS[wanted]
    if not isinstance(wanted, str | os.PathLike) or not wanted:
        raise _not_found(wanted)
    path = Path(wanted)
    try:
        with path.expanduser().open("rb") as file:
            data = file.read(_LARGEST_FILE + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError, RuntimeError):  # the last two: no path is spelt so
        raise _not_found(path) from None
    except OSError as error:
        cause = _CAUSES.get(type(error), "other")
        raise WestmarchError("lcg-deck-unreadable", {"file": _printable(path), "cause": cause}) from None
    return read_deck(data, path.name)


def read_deck(data: bytes, name: str) -> Deck:
    """The deck in a file's bytes, called after the file."""
    name = _printable(name)
    if len(data) > _LARGEST_FILE:
        raise WestmarchError("lcg-deck-file-too-large", {"file": name, "most": LARGEST_FILE_KB})
    text = _decode(data).replace("\N{NO-BREAK SPACE}", " ").strip()
    if not text:
        raise WestmarchError("lcg-deck-file-empty", {"file": name})
    title = name[: -len(octgn.SUFFIX)] if name.lower().endswith(octgn.SUFFIX) else name
    return Deck(Text(title or name, title or name), octgn.parse(text, name))


def _decode(data: bytes) -> str:
    """Go by the bytes, since an editor that saves in another encoding leaves the XML declaration as it was."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    if b"\0" in data[:2]:
        return data.decode("utf-16-le" if data[0] else "utf-16-be", errors="replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def _not_found(wanted: object) -> WestmarchError:
    return WestmarchError("lcg-deck-not-found", {"deck": _printable(wanted), "known": ", ".join(STARTERS)})


def _printable(name: object) -> str:
    """A file's name may hold line breaks, or bytes that no encoding accepts."""
    return "".join(letter if letter.isprintable() else " " for letter in str(name))
