"""A game as one file: gzipped JSON Lines, with a heading and then each position. It is read a line at a time."""

import gzip
import zlib
from collections.abc import Iterable, Iterator
from datetime import datetime
from io import BytesIO
from typing import Annotated, Final, Literal, TypeVar

import msgspec
from msgspec import Meta, Raw, Struct

from westmarch.kernel.errors import WestmarchError
from westmarch.server.errors import TooLarge
from westmarch.server.messages import Seat, Settings
from westmarch.server.store import Position
from westmarch.server.trail import Trail
from westmarch.server.wire import nesting

VERSION: Final = 1
SUFFIX: Final = ".westmarch"

MEGABYTE: Final = 1_000_000
MOST_BYTES: Final = 100 * MEGABYTE
MOST_UNPACKED_BYTES: Final = 1000 * MEGABYTE
MOST_POSITION_BYTES: Final = 4 * MEGABYTE
MOST_POSITIONS: Final = 10_000
MOST_NESTING: Final = 32

_GZIP: Final = b"\x1f\x8b"

T = TypeVar("T")


class _Label(Struct, frozen=True, kw_only=True):
    """What every version begins with."""

    format: Literal["westmarch-game"]
    version: Annotated[int, Meta(ge=1)]


class Heading(_Label, frozen=True, kw_only=True):
    """Only what is listed here leaves a table, so no key can."""

    game: str
    seats: tuple[Seat, ...]
    settings: Settings
    undid_reveal: bool
    corrected: bool
    hinted: bool = False
    updated: Annotated[datetime, Meta(tz=True)]
    seed: int | None
    """None where the hidden cards were dealt again."""
    positions: Annotated[int, Meta(ge=1)]


class _Line(Struct, frozen=True, omit_defaults=True):
    save: Raw
    revealed: bool
    chooser: int | None = None
    trail: Trail = Trail()


def write(heading: Heading, positions: Iterable[Position]) -> bytes:
    packed = BytesIO()
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=6, mtime=0) as file:
        file.write(msgspec.json.encode(heading) + b"\n")
        for position in positions:
            line = _Line(Raw(position.save), position.revealed, position.chooser, position.trail)
            file.write(msgspec.json.encode(line) + b"\n")
    return packed.getvalue()


def read(data: bytes) -> tuple[Heading, Iterator[Position]]:
    """The positions are unpacked as they are asked for. Their saves are not opened here."""
    if len(data) > MOST_BYTES:
        raise too_large()
    if not data.startswith(_GZIP):
        raise WestmarchError("records-not-a-game")
    lines = _lines(data)
    first = next(lines, b"")
    try:
        version = _decode(first, _Label).version
    except WestmarchError:
        raise WestmarchError("records-not-a-game") from None
    if version > VERSION:
        raise WestmarchError("records-newer-file", {"version": version})
    heading = _decode(first, Heading)
    if heading.positions > MOST_POSITIONS:
        raise TooLarge("records-too-many-positions", {"most": MOST_POSITIONS})
    return heading, _positions(lines, heading.positions)


def too_large() -> TooLarge:
    return TooLarge("records-too-large", {"megabytes": MOST_BYTES // MEGABYTE})


def check_nesting(json: bytes) -> None:
    if nesting(json) > MOST_NESTING:
        raise WestmarchError("records-too-deep", {"most": MOST_NESTING})


def _positions(lines: Iterator[bytes], count: int) -> Iterator[Position]:
    for _ in range(count):
        if (text := next(lines, None)) is None:
            raise WestmarchError("records-cut-short")
        line = _decode(text, _Line)
        yield Position(bytes(line.save), line.revealed, line.trail, line.chooser)
    if next(lines, None) is not None:  # reading to the end also checks the file's checksum
        raise WestmarchError("records-cut-short")


def _lines(data: bytes) -> Iterator[bytes]:
    try:
        with gzip.GzipFile(fileobj=BytesIO(data)) as file:
            while line := file.readline(MOST_POSITION_BYTES + 1):
                if len(line) > MOST_POSITION_BYTES:
                    raise TooLarge("records-position-too-large", {"megabytes": MOST_POSITION_BYTES // MEGABYTE})
                if file.tell() > MOST_UNPACKED_BYTES:
                    raise TooLarge("records-unpacks-too-large", {"megabytes": MOST_UNPACKED_BYTES // MEGABYTE})
                check_nesting(line)
                yield line
    except (OSError, EOFError, zlib.error):
        raise WestmarchError("records-cut-short") from None


def _decode(line: bytes, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(line, type=kind)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise WestmarchError("records-damaged", {"reason": str(error)}) from None
