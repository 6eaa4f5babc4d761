"""The records as CSV."""

from collections.abc import Iterable, Iterator
from datetime import UTC
from typing import Final

from westmarch.lab.sheets import Cell, as_text, sheet
from westmarch.locale import Language, translate
from westmarch.server.records.ledger import Records

_GAME_COLUMNS: Final = "number ended game scenario seat name bot deck outcome score turns corrected undid-reveal hinted"
_RATE_COLUMNS: Final = "game scenario deck played won win-rate mean lowest highest"


def games_sheet(records: Records, language: Language) -> bytes:
    """A row for each seat of each game, the earliest game first."""
    return _sheet(_GAME_COLUMNS, _game_rows(records, language), language)


def rates_sheet(records: Records, language: Language) -> bytes:
    return _sheet(_RATE_COLUMNS, _rate_rows(records), language)


def _game_rows(records: Records, language: Language) -> Iterator[list[Cell]]:
    for number, game in enumerate(reversed(records.games), 1):
        about: list[Cell] = [number, f"{game.ended.astimezone(UTC):%Y-%m-%d %H:%M}", game.game, game.scenario]
        marks = [int(game.corrected), int(game.undid_reveal), int(game.hinted)]
        for seat, player in enumerate(game.players, 1):
            outcome = translate(language, "records-outcome", {"outcome": player.outcome})
            name = as_text(player.seat.name)
            yield [*about, seat, name, player.seat.bot, player.deck, outcome, player.score, game.turn, *marks]


def _rate_rows(records: Records) -> Iterator[list[Cell]]:
    for tally in records.tallies:
        scores = [tally.scores.mean, tally.scores.lowest, tally.scores.highest] if tally.scores else [None] * 3
        yield [tally.game, tally.scenario, tally.deck, tally.played, tally.won, tally.won / tally.played, *scores]


def _sheet(columns: str, rows: Iterable[list[Cell]], language: Language) -> bytes:
    return sheet([translate(language, f"records-column-{column}") for column in columns.split()], rows, language)
