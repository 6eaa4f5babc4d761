"""Printing in the user's language."""

import io
import locale
import os
import re
import sys
from collections.abc import Mapping
from typing import Annotated

import typer

from westmarch.cli.values import one_of
from westmarch.locale import LANGUAGES, Language, translate


class Terminal:
    """Every command finds it in its context's `obj`."""

    def __init__(self) -> None:
        self.language = system_language()
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")  # a pipe on Windows cannot take every letter of every title

    def words(self, message_id: str, args: Mapping[str, object] | None = None) -> str:
        return translate(self.language, message_id, args)

    def say(self, message_id: str, args: Mapping[str, object] | None = None) -> None:
        print(one_line(self.words(message_id, args)))

    def warn(self, message_id: str, args: Mapping[str, object] | None = None) -> None:
        """One line on standard error, whatever the arguments hold."""
        print(one_line(self.words(message_id, args)), file=sys.stderr)


def one_line(text: str) -> str:
    """Without the control characters by which a name in a file could drive the terminal."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f]+", " ", text)


def system_language() -> Language:
    names = [os.environ.get(variable) for variable in ("LC_ALL", "LC_MESSAGES", "LANG")]
    if sys.platform == "win32":
        names.append(locale.getlocale()[0])
    name = next(filter(None, names), "")
    return "fr" if re.match(r"(fr|french)([^a-z]|$)", name.lower()) else "en"


def _set_language(context: typer.Context, value: str | None) -> str | None:
    if value is not None:
        context.obj.language = one_of("--lang", value, LANGUAGES)
    return value


LanguageFlag = Annotated[
    str | None,
    typer.Option(
        "--lang", metavar="en|fr", callback=_set_language, is_eager=True, help="By default, the system's language."
    ),
]
JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]
