"""Which build is running."""

from importlib.machinery import ExtensionFileLoader
from importlib.resources import files
from typing import Final

from westmarch.kernel import run

COMPILED: Final = isinstance(run.__loader__, ExtensionFileLoader)


def setback() -> str | None:
    """Why an install that asked for the compiled build got the pure one: "no-compiler" or "failed"."""
    note = files("westmarch") / "not-compiled.txt"  # left by tools/hatch_build.py
    return note.read_text("ascii") if note.is_file() else None
