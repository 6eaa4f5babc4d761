"""Files with which to report a fault in a game's code."""

import logging
import secrets
import traceback
from importlib.metadata import version
from pathlib import Path
from typing import Any

from msgspec import Raw, Struct, json

from westmarch.kernel import saves
from westmarch.kernel.game import Game


class Report(Struct, frozen=True, omit_defaults=True):
    westmarch: str
    reference: str
    """The name of the whole report, in the folder `faults` of the host's data."""
    save: Raw
    command: Any = None
    traceback: str = ""


def file_report(folder: Path, game: Game[Any], command: object, error: BaseException) -> str:
    """Returns its reference. It holds every hidden card, so it stays on the host's disk."""
    reference = secrets.token_hex(6)
    try:
        trace = "".join(traceback.format_exception(error))
        report = Report(version("westmarch"), reference, Raw(saves.dumps(game)), command, trace)
        (folder / "faults").mkdir(exist_ok=True)
        (folder / "faults" / f"{reference}.json").write_bytes(json.encode(report))
    except OSError:
        logging.getLogger("westmarch.server").exception("The report of a fault could not be written")
    return reference


def report_for(reference: str, game: Game[Any], seat: int) -> Report:
    """With all that the seat has not seen dealt again, and no traceback, which could name a hidden card."""
    return Report(version("westmarch"), reference, Raw(saves.dumps(game.resample(seat, secrets.randbits(64)))))
