"""CSV in which a spreadsheet finds no formula."""

import csv
import io
import re
from collections.abc import Iterable
from typing import Final

from westmarch.locale import Language, Text

Cell = Text | str | int | float | None
"""A plain string is written as it is: pass a user's through `as_text`."""

# After a separator too: a spreadsheet that expects another separator than ours starts a cell there.
_BEFORE_FORMULA: Final = re.compile(r"""(?:^|(?<=[,;]))(?=[\s"]*[=+\-@＝＋－＠])""")
_NUMBER_OR_DATE: Final = re.compile(r"\s*\d[\d\s.,:/%eE+-]*")
_CONTROLS: Final = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")


def sheet(headings: Iterable[str], rows: Iterable[Iterable[Cell]], language: Language) -> bytes:
    """A French spreadsheet expects semicolons and decimal commas. The byte order mark tells Excel that it is UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if language == "fr" else ",")
    writer.writerow(headings)
    writer.writerows([_written(cell, language) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def as_text(words: str) -> str:
    """With an apostrophe wherever a spreadsheet would otherwise start a formula, a number or a date."""
    words = _BEFORE_FORMULA.sub("'", _CONTROLS.sub(" ", words))
    return f"'{words}" if _NUMBER_OR_DATE.fullmatch(words) else words


def _written(cell: Cell, language: Language) -> Cell:
    if isinstance(cell, Text):
        return as_text(cell.within(language))
    if isinstance(cell, float):
        return str(round(cell, 3)).replace(".", "," if language == "fr" else ".")
    return cell
