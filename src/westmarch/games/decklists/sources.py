"""From a path to a file's bytes."""

import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Final

from westmarch.games.decklists.limits import LARGEST_FILE, printable
from westmarch.kernel.errors import WestmarchError

_CAUSES: Final[dict[type[OSError], str]] = {IsADirectoryError: "folder", PermissionError: "denied"}


def is_link(text: str) -> bool:
    return re.fullmatch(r"(https?://|(www\.)?ringsdb\.com/)\S+", text.strip(), re.IGNORECASE) is not None


def read_file(wanted: object, ready_made: Iterable[str]) -> tuple[bytes, str]:
    """Its bytes, up to one beyond the limit, and its name. A refusal offers the ids in `ready_made`."""
    missing = WestmarchError("decklist-not-found", {"deck": printable(wanted), "known": ", ".join(ready_made)})
    if not isinstance(wanted, str | os.PathLike) or not wanted:
        raise missing
    path = Path(wanted)
    try:
        with path.expanduser().open("rb") as file:
            return file.read(LARGEST_FILE + 1), path.name
    except (FileNotFoundError, NotADirectoryError, ValueError, RuntimeError):  # the last two: no path is spelt so
        raise missing from None
    except OSError as error:
        cause = _CAUSES.get(type(error), "other")
        raise WestmarchError("decklist-unreadable", {"file": printable(path), "cause": cause}) from None
