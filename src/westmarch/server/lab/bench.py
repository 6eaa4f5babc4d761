"""The batches that wait, and the one that runs."""

import logging
import secrets
import subprocess
import threading
from contextlib import suppress
from datetime import UTC, datetime
from time import monotonic
from typing import Final

from msgspec import json
from msgspec.structs import replace

from westmarch.lab.experiment import Experiment
from westmarch.lab.report import Report
from westmarch.server.errors import Fault, TooMany
from westmarch.server.lab import process
from westmarch.server.lab.archive import Archive, Dossier
from westmarch.server.lab.messages import MOST_BATCHES, MOST_WAITING, Batch, BatchState

_SECONDS_BETWEEN_SAVES: Final = 2.0
_PATIENCE: Final = process.GRACE_SECONDS + 1

_log: Final = logging.getLogger("westmarch.server")


class Bench:
    """One batch at a time, since each takes every core. A batch has ended once it has left `_live`."""

    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._lock = threading.RLock()
        self._live: dict[str, Dossier] = {}
        self._child: subprocess.Popen[bytes] | None = None
        self._ending: BatchState | None = None
        """Why the running batch has been told to stop."""
        self._changed = threading.Condition(self._lock)
        self._is_working = False

    def batches(self) -> list[Batch]:
        with self._lock:
            return [
                self._live[batch.id].batch if batch.id in self._live else _left_behind(batch)
                for batch in self._archive.batches()
            ]

    def dossier(self, batch_id: str) -> Dossier:
        with self._lock:
            if batch_id in self._live:
                return self._live[batch_id]
            dossier = self._archive.read(batch_id)
        return _ended(dossier, _left_behind(dossier.batch).state)

    def add(self, experiment: Experiment) -> Batch:
        batch = Batch(
            id=secrets.token_hex(8),
            game=experiment.game,
            created=datetime.now(UTC),
            decks=tuple([deck.name for deck in experiment.decks]),
            swaps=experiment.swaps is not None,
            state="waiting",
            done=0,
            total=experiment.games * len(experiment.decks),
            win_rate=None,
        )
        with self._lock:
            if len(self._live) > MOST_WAITING:
                raise TooMany("server-too-many-waiting", {"most": MOST_WAITING})
            if len(self._archive.batches()) >= MOST_BATCHES:
                raise TooMany("server-too-many-batches", {"most": MOST_BATCHES})
            dossier = Dossier(batch, experiment)
            self._archive.write(dossier)
            self._live[batch.id] = dossier
            if not self._is_working:
                self._is_working = True
                threading.Thread(target=self._work, name="lab", daemon=True).start()
        return batch

    def cancel(self, batch_id: str, why: BatchState = "cancelled") -> None:
        """Returns once the batch has ended, with its report so far on disk."""
        with self._lock:
            if batch_id not in self._live:
                return
            if self._live[batch_id].batch.state == "running" and self._child and self._child.stdin:
                self._ending = why
                self._child.stdin.close()
                self._changed.wait_for(lambda: batch_id not in self._live, _PATIENCE)
            self._end(batch_id, why)

    def delete(self, batch_id: str) -> None:
        self.cancel(batch_id)
        self._archive.delete(batch_id)

    def close(self) -> None:
        with self._lock:
            for batch_id in reversed(list(self._live)):  # the running one last, or the next would start
                with suppress(Fault):
                    self.cancel(batch_id, "interrupted")

    def _work(self) -> None:
        while True:
            with self._lock:
                if not self._live:
                    self._is_working = False
                    return
                batch_id = next(iter(self._live))
            try:
                self._run(batch_id)
            except Exception:
                _log.exception("A batch of the lab failed")
            with self._lock, suppress(Fault):
                self._end(batch_id, self._ending or "failed")

    def _run(self, batch_id: str) -> None:
        with self._lock:
            if (dossier := self._live.get(batch_id)) is None:
                return
            self._ending = None
            child = self._child = process.start(self._archive.path(batch_id))
            self._live[batch_id] = replace(dossier, batch=replace(dossier.batch, state="running"))
        saved = monotonic() - _SECONDS_BETWEEN_SAVES
        with child:
            for line in child.stdout or ():
                if not line.endswith(b"\n"):  # it was stopped in mid-line
                    break
                report = json.decode(line, type=Report)
                with self._lock:
                    if batch_id not in self._live:
                        continue
                    self._live[batch_id] = _with_report(self._live[batch_id], report)
                    if report.status != "running":
                        self._end(batch_id, "finished" if report.status == "finished" else self._ending or "cancelled")
                    elif monotonic() - saved >= _SECONDS_BETWEEN_SAVES:
                        self._archive.write(self._live[batch_id])
                        saved = monotonic()

    def _end(self, batch_id: str, state: BatchState) -> None:
        if (dossier := self._live.pop(batch_id, None)) is not None:
            self._changed.notify_all()
            self._archive.write(_ended(dossier, state))


def _with_report(dossier: Dossier, report: Report) -> Dossier:
    batch = replace(dossier.batch, done=report.done, total=report.total, win_rate=report.decks[0].overall.win_rate)
    return replace(dossier, batch=batch, report=report)


def _ended(dossier: Dossier, state: BatchState) -> Dossier:
    report = dossier.report
    if report is not None and report.status == "running":
        report = replace(report, status="cancelled")
    return replace(dossier, batch=replace(dossier.batch, state=state), report=report)


def _left_behind(batch: Batch) -> Batch:
    """A server that was killed had no time to mark its batches."""
    return replace(batch, state="interrupted") if batch.state in ("waiting", "running") else batch
