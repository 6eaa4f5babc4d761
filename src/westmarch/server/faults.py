"""Files with which to report a fault in a game's code."""

import logging
import secrets
import traceback
from importlib.metadata import version
from pathlib import Path
from typing import Any

from msgspec import UNSET, Raw, Struct, UnsetType, json
from msgspec.structs import replace

from westmarch.kernel import saves
from westmarch.kernel.game import Game
from westmarch.kernel.records import Message


class Report(Struct, frozen=True, omit_defaults=True):
    westmarch: str
    reference: str
    """The name of the whole report, in the folder `faults` of the host's data."""
    game: str
    asked: Message | None
    save: Raw | UnsetType = UNSET
    command: Any = None
    traceback: str = ""


def file_report(folder: Path, game: Game[Any], command: object, error: BaseException) -> str:
    """Returns its reference. It holds every hidden card, so it stays on the host's disk."""
    reference = secrets.token_hex(6)
    try:
        trace = "".join(traceback.format_exception(error))
        report = replace(_outline(reference, game), save=Raw(saves.dumps(game)), command=command, traceback=trace)
        (folder / "faults").mkdir(exist_ok=True)
        (folder / "faults" / f"{reference}.json").write_bytes(json.encode(report))
    except OSError:
        logging.getLogger("westmarch.server").exception("The report of a fault could not be written")
    return reference


def report_for(reference: str, game: Game[Any], seat: int) -> Report:
    """With all that the seat has not seen dealt again, and no traceback, which could name a hidden card."""
    return replace(_outline(reference, game), save=Raw(saves.dumps(game.resample(seat, secrets.randbits(64)))))


def _outline(reference: str, game: Game[Any]) -> Report:
    return Report(
        version("westmarch"), reference, game.rules.id, None if game.decision is None else game.decision.prompt
    )
