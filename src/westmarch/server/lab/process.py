"""A batch in a process of its own, which gives way to the tables.

It prints a report a line, and stops when its input is closed: by a cancel, or by the server's end, however sudden.
"""

import multiprocessing
import os
import subprocess
import sys
import threading
import time
from pathlib import Path
from typing import Final

from msgspec import json

from westmarch.lab.report import Report
from westmarch.lab.running import run_experiment
from westmarch.server.lab.archive import Dossier

GRACE_SECONDS: Final = 2.0
"""In which a cancelled batch may finish its games and make its last report."""

# The priority is lowered first, as the imports take a core for a second. Workers inherit it.
_PROGRAM: Final = f"import os; hasattr(os, 'nice') and os.nice(10); from {__name__} import work; work()"


def start(dossier: Path) -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        [sys.executable, "-P", "-c", _PROGRAM, str(dossier)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        process_group=0,  # Ctrl-C is for the server
        creationflags=getattr(subprocess, "IDLE_PRIORITY_CLASS", 0),
    )


def work() -> None:
    experiment = json.decode(Path(sys.argv[1]).read_bytes(), type=Dossier).experiment
    cancelled = threading.Event()
    threading.Thread(target=_stop_when_input_ends, args=(cancelled,), daemon=True).start()
    _print(run_experiment(experiment, on_progress=_print, cancelled=cancelled.is_set))


def _print(report: Report) -> None:
    try:
        sys.stdout.buffer.write(json.encode(report) + b"\n")
        sys.stdout.buffer.flush()
    except BrokenPipeError:
        _quit()


def _stop_when_input_ends(cancelled: threading.Event) -> None:
    os.read(sys.stdin.fileno(), 1)
    cancelled.set()
    time.sleep(GRACE_SECONDS)
    _quit()


def _quit() -> None:
    for worker in multiprocessing.active_children():
        worker.kill()
    os._exit(0)
