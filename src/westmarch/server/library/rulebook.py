"""Our own rules pages: a TOML file for each game, with both languages side by side."""

from functools import cache
from pathlib import Path
from typing import Final

import msgspec
from msgspec import Struct

from westmarch.locale import Text

_FOLDER: Final = Path(__file__).parent / "rulebooks"


class RulesSection(Struct, frozen=True, forbid_unknown_fields=True):
    number: str
    """`3` is a chapter, and `3.1` its first section."""
    title: Text
    en: str = ""
    """A line is a paragraph, or an item if it starts with `- ` or `1. `. Words between `**` are bold."""
    fr: str = ""
    sources: tuple[str | Text, ...] = ()
    """The public texts that it follows, exactly as the log cites them."""


class _Rulebook(Struct, forbid_unknown_fields=True):
    section: tuple[RulesSection, ...]


@cache
def rulebook(game_id: str) -> tuple[RulesSection, ...]:
    return msgspec.toml.decode((_FOLDER / f"{game_id}.toml").read_bytes(), type=_Rulebook).section
