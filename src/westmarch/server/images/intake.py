"""Taking in a pack or a single image. A name only ever says which card is meant, never where to write."""

import zlib
from collections.abc import Callable
from functools import partial
from io import BytesIO
from typing import IO, Final, Literal
from zipfile import BadZipFile, ZipFile, ZipInfo

from msgspec import Struct

from westmarch.kernel.errors import WestmarchError
from westmarch.server.errors import TooLarge
from westmarch.server.images.gallery import Gallery
from westmarch.server.images.names import base_name, cards_named

MEGABYTE: Final = 1_000_000
MOST_UPLOAD_BYTES: Final = 2000 * MEGABYTE
MOST_UNPACKED_BYTES: Final = 4000 * MEGABYTE
MOST_ENTRIES: Final = 20_000
MOST_IMAGE_BYTES: Final = 20 * MEGABYTE
MOST_PIXELS: Final = 25_000_000

_NAME_LIMIT: Final = 200
_SUFFIXES: Final = {"PNG": ".png", "JPEG": ".jpg", "MPO": ".jpg", "WEBP": ".webp"}  # MPO: a camera's JPEG
_PACK_SUFFIXES: Final = (".o8c", ".zip")
_STORED_OR_DEFLATED: Final = (0, 8)  # other methods unpack without a bound
_MOST_DIRECTORY_BYTES: Final = 1000 * MOST_ENTRIES
_DAMAGE: Final = (BadZipFile, zlib.error, EOFError, OSError, ValueError, OverflowError, RuntimeError)

Reason = Literal["unknown-card", "not-an-image", "too-large", "unreadable"]


class Skipped(Struct, frozen=True):
    name: str
    reason: Reason


class ImageReport(Struct):
    """The answer to POST /api/images?name=, whose body is a pack or one image."""

    recognised: dict[str, int]
    """How many images were kept, by game."""
    skipped: list[Skipped]


def take_in(gallery: Gallery, name: str, upload: IO[bytes]) -> ImageReport:
    report = ImageReport({}, [])
    if not name.lower().endswith(_PACK_SUFFIXES):
        _take_image(gallery, report, name, partial(upload.read, MOST_IMAGE_BYTES + 1))
        return report
    with _open_pack(upload, base_name(name)[:_NAME_LIMIT]) as pack:
        for entry in pack.infolist():
            if not entry.filename.endswith(("/", "\\")):
                _take_image(gallery, report, entry.filename, partial(_unpack, pack, entry))
    return report


class _Rationed:
    """ZipFile reads a pack's whole directory in one go, however long the pack says that it is."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self.seek, self.tell, self.seekable = file.seek, file.tell, file.seekable
        self.is_opening = True

    def read(self, size: int = -1, /) -> bytes:
        if self.is_opening and size > _MOST_DIRECTORY_BYTES:
            raise _too_many_entries()
        return self._file.read(size)


def _open_pack(upload: IO[bytes], name: str) -> ZipFile:
    source = _Rationed(upload)
    try:
        pack = ZipFile(source)
    except WestmarchError:
        raise
    except _DAMAGE:
        raise WestmarchError("images-not-a-pack", {"file": name}) from None
    source.is_opening = False
    if len(pack.infolist()) > MOST_ENTRIES:
        raise _too_many_entries()
    if sum(entry.file_size for entry in pack.infolist()) > MOST_UNPACKED_BYTES:
        raise TooLarge("images-unpacks-too-large", {"megabytes": MOST_UNPACKED_BYTES // MEGABYTE})
    return pack


def _too_many_entries() -> TooLarge:
    return TooLarge("images-too-many-entries", {"most": MOST_ENTRIES})


def _unpack(pack: ZipFile, entry: ZipInfo) -> bytes | None:
    """ZipFile stops at the size that the entry declares, so the sum of those sizes is a true bound."""
    if entry.compress_type not in _STORED_OR_DEFLATED:
        return None
    try:
        with pack.open(entry) as file:
            return file.read(MOST_IMAGE_BYTES + 1)
    except _DAMAGE:
        return None


def _take_image(gallery: Gallery, report: ImageReport, name: str, read: Callable[[], bytes | None]) -> None:
    name = base_name(name)
    if name.startswith(".") or name.lower() in ("thumbs.db", "desktop.ini"):
        return  # what a desktop leaves in every folder
    try:
        if not (cards := cards_named(name)):
            raise _Unfit("unknown-card")
        if (image := read()) is None:
            raise _Unfit("unreadable")
        suffix = _suffix_by_content(image)
    except _Unfit as unfit:
        report.skipped.append(Skipped(name[:_NAME_LIMIT], unfit.reason))
        return
    for card in cards:
        gallery.add(card, image, suffix)
        report.recognised[card.game] = report.recognised.get(card.game, 0) + 1


class _Unfit(Exception):
    def __init__(self, reason: Reason) -> None:
        self.reason = reason


def _suffix_by_content(content: bytes) -> str:
    """The image is decoded, so that one which is cut short, or only begins like an image, is not kept."""
    from PIL import Image  # slow to import, and rarely needed

    if len(content) > MOST_IMAGE_BYTES:
        raise _Unfit("too-large")
    try:
        with Image.open(BytesIO(content), formats=("PNG", "JPEG", "WEBP")) as image:
            if image.width * image.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            image.draft(None, (1, 1))  # a JPEG is then decoded at an eighth of its size
            image.load()
            return _SUFFIXES[image.format or ""]
    except Image.DecompressionBombError:
        raise _Unfit("too-large") from None
    except Exception:  # Pillow's decoders raise many kinds
        raise _Unfit("not-an-image") from None
