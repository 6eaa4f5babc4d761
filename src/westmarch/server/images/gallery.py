"""The images on disk: a folder for each game, and a file for each card, named by us."""

import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Final

from westmarch import games
from westmarch.server.errors import Fault, NotFound
from westmarch.server.images.names import Card

MEDIA_TYPES: Final = {".png": "image/png", ".jpg": "image/jpeg", ".webp": "image/webp"}


class Gallery:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def album(self, game: str) -> dict[str, str]:
        """For each card, its file's name, with a query that changes when the file does."""
        with using_the_disk():
            files = [file for file in self._folder_of(game).glob("*") if file.suffix in MEDIA_TYPES]
            return {file.stem: f"{file.name}?v={file.stat().st_mtime_ns}" for file in sorted(files)}

    def file(self, game: str, name: str) -> Path:
        file = self._folder_of(game) / name
        if file.name != name or file.suffix not in MEDIA_TYPES or not _exists(file):
            raise NotFound("images-unknown")
        return file

    def add(self, card: Card, image: bytes, suffix: str) -> None:
        """It replaces the card's earlier image, but only once it is written in full."""
        folder = self._folder_of(card.game)
        draft = folder / f"{secrets.token_hex(8)}.part"
        with using_the_disk():
            folder.mkdir(parents=True, exist_ok=True)
            try:
                draft.write_bytes(image)
                draft.replace(folder / f"{card.key}{suffix}")
            finally:
                draft.unlink(missing_ok=True)
            for other in MEDIA_TYPES.keys() - {suffix}:
                (folder / f"{card.key}{other}").unlink(missing_ok=True)

    def remove(self, game: str, name: str) -> None:
        with using_the_disk():
            self.file(game, name).unlink()

    def clear(self, game: str) -> None:
        with using_the_disk():
            if (folder := self._folder_of(game)).exists():
                shutil.rmtree(folder)

    def _folder_of(self, game: str) -> Path:
        return self.folder / games.definition(game).id


@contextmanager
def using_the_disk() -> Iterator[None]:
    """Turn a full or failing disk into a sentence."""
    try:
        yield
    except OSError as error:
        raise Fault("images-disk-failed", {"reason": error.strerror or str(error)}) from error


def _exists(file: Path) -> bool:
    try:
        return file.is_file()
    except OSError:  # a name too long to be one
        return False
