"""The records as CSV, in which a spreadsheet finds no formula."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from datetime import UTC
from typing import Final

from westmarch.locale import Language, Text, translate
from westmarch.server.records.ledger import Records

Cell = Text | str | int | float | None

_GAME_COLUMNS: Final = "number ended game scenario seat name bot deck outcome score turns corrected undid-reveal"
_RATE_COLUMNS: Final = "game scenario deck played won win-rate mean lowest highest"

# After a separator too: a spreadsheet that expects another separator than ours starts a cell there.
_BEFORE_FORMULA: Final = re.compile(r"""(?:^|(?<=[,;]))(?=[\s"]*[=+\-@＝＋－＠])""")
_NUMBER_OR_DATE: Final = re.compile(r"\s*\d[\d\s.,:/%eE+-]*")
_CONTROLS: Final = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")


def games_sheet(records: Records, language: Language) -> bytes:
    """A row for each seat of each game, the earliest game first."""
    return _sheet(_GAME_COLUMNS, _game_rows(records, language), language)


def rates_sheet(records: Records, language: Language) -> bytes:
    return _sheet(_RATE_COLUMNS, _rate_rows(records), language)


def as_text(words: str) -> str:
    """With an apostrophe wherever a spreadsheet would otherwise start a formula, a number or a date."""
    words = _BEFORE_FORMULA.sub("'", _CONTROLS.sub(" ", words))
    return f"'{words}" if _NUMBER_OR_DATE.fullmatch(words) else words


def _game_rows(records: Records, language: Language) -> Iterator[list[Cell]]:
    for number, game in enumerate(reversed(records.games), 1):
        about: list[Cell] = [number, f"{game.ended.astimezone(UTC):%Y-%m-%d %H:%M}", game.game, game.scenario]
        marks = [int(game.corrected), int(game.undid_reveal)]
        for seat, player in enumerate(game.players, 1):
            outcome = translate(language, "records-outcome", {"outcome": player.outcome})
            name = as_text(player.seat.name)
            yield [*about, seat, name, player.seat.bot, player.deck, outcome, player.score, game.turn, *marks]


def _rate_rows(records: Records) -> Iterator[list[Cell]]:
    for tally in records.tallies:
        scores = [tally.scores.mean, tally.scores.lowest, tally.scores.highest] if tally.scores else [None] * 3
        yield [tally.game, tally.scenario, tally.deck, tally.played, tally.won, tally.won / tally.played, *scores]


def _sheet(columns: str, rows: Iterable[list[Cell]], language: Language) -> bytes:
    """A French spreadsheet expects semicolons and decimal commas. The byte order mark tells Excel that it is UTF-8."""
    sheet = io.StringIO()
    writer = csv.writer(sheet, delimiter=";" if language == "fr" else ",")
    writer.writerow([translate(language, f"records-column-{column}") for column in columns.split()])
    writer.writerows([_written(cell, language) for cell in row] for row in rows)
    return sheet.getvalue().encode("utf-8-sig")


def _written(cell: Cell, language: Language) -> Cell:
    if isinstance(cell, Text):
        return as_text(cell.within(language))
    if isinstance(cell, float):
        return str(round(cell, 3)).replace(".", "," if language == "fr" else ".")
    return cell
