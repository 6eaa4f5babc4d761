"""The batches on disk, a file each, so that writing a report never holds the tables' database."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from msgspec import DecodeError, Struct, json

from westmarch.lab.experiment import Experiment
from westmarch.lab.report import Report
from westmarch.server.errors import Fault, NotFound
from westmarch.server.lab.messages import Batch


class _Heading(Struct, frozen=True):
    batch: Batch


class Dossier(_Heading, frozen=True):
    experiment: Experiment
    report: Report | None = None


class Archive:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def path(self, batch_id: str) -> Path:
        if not re.fullmatch(r"[0-9a-f]{16}", batch_id):
            raise NotFound("server-unknown-batch")
        return self._folder / f"{batch_id}.json"

    def batches(self) -> list[Batch]:
        """The latest first."""
        batches = []
        for file in self._folder.glob("*.json"):
            with suppress(OSError, DecodeError):  # one damaged file must not hide the others
                batches.append(json.decode(file.read_bytes(), type=_Heading).batch)
        return sorted(batches, key=lambda batch: batch.created, reverse=True)

    def read(self, batch_id: str) -> Dossier:
        with _explaining_failures():
            return json.decode(self.path(batch_id).read_bytes(), type=Dossier)

    def write(self, dossier: Dossier) -> None:
        """All or nothing, should the server be killed."""
        path = self.path(dossier.batch.id)
        draft = path.with_suffix(".draft")
        with _explaining_failures():
            self._folder.mkdir(exist_ok=True)
            draft.write_bytes(json.encode(dossier))
            draft.replace(path)

    def delete(self, batch_id: str) -> None:
        with _explaining_failures():
            self.path(batch_id).unlink()


@contextmanager
def _explaining_failures() -> Iterator[None]:
    try:
        yield
    except FileNotFoundError:
        raise NotFound("server-unknown-batch") from None
    except (OSError, DecodeError) as error:
        raise Fault("server-batch-file", {"reason": str(error)}) from error
