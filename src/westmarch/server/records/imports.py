"""From a file, which may hold anything, to a local table."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any, Final

from msgspec import json

from westmarch import games
from westmarch.kernel import saves
from westmarch.kernel.errors import UnreadableSave, WestmarchError
from westmarch.kernel.game import Game
from westmarch.locale import Text
from westmarch.server.records import game_file
from westmarch.server.records.game_file import Heading
from westmarch.server.store import Position, Store, TableRecord, position_row

_EARLIEST: Final = datetime(2000, 1, 1, tzinfo=UTC)
_SCORES: Final = range(-(10**9), 10**9)


def import_game(store: Store, data: bytes) -> TableRecord:
    """All of it or nothing. The table has no keys, and cannot be set up again: a file's options could name paths."""
    heading, positions = game_file.read(data)
    games.definition(heading.game)
    if any(seat.open for seat in heading.seats):
        raise WestmarchError("records-not-started")
    if all(seat.bot for seat in heading.seats):
        raise WestmarchError("server-nobody-seated")
    table_id = secrets.token_hex(8)
    rows = []  # compressed at once, so that a long game is never in memory unpacked
    for number, position in enumerate(positions):
        with _blaming(number):
            game = _opened(position, heading)
            record = _record(table_id, heading, game)
        if not _fits(game, position, heading):
            raise WestmarchError("records-misfit", {"number": number + 1})
        rows.append(position_row(table_id, number, position))
    store.add_played_table(record, rows)
    return record


@contextmanager
def _blaming(number: int) -> Iterator[None]:
    """A save can be well formed and still make a game's code raise, which is the file's fault and not ours."""
    try:
        yield
    except Exception as error:
        refusal = error if isinstance(error, WestmarchError) else UnreadableSave("error-save-damaged", _why(error))
        cause = Text(refusal.sentence("en"), refusal.sentence("fr"))
        raise WestmarchError("records-bad-position", {"number": number + 1, "cause": cause}) from None


def _why(error: Exception) -> dict[str, str | int | Text]:
    return {"reason": f"{type(error).__name__} {error}"}


def _opened(position: Position, heading: Heading) -> Game[Any]:
    """A position that some seat could not be shown would make a table that never opens."""
    game = saves.loads(position.save, games.definition)
    for seat in range(min(game.seats, len(heading.seats))):
        json.encode(game.typed_view(seat))
    if position.trail.steps:
        game_file.check_nesting(position.trail.save.encode())
        earlier = saves.loads(position.trail.save.encode(), games.definition)
        if (earlier.rules.id, earlier.seats) != (game.rules.id, game.seats):
            raise ValueError("its windows are those of another game")
    return game


def _fits(game: Game[Any], position: Position, heading: Heading) -> bool:
    seats = range(len(heading.seats))
    named = [window.seat for window in position.trail.windows]
    if position.chooser is not None:
        named.append(position.chooser)
    if game.result is not None:
        named += game.result.winners
        scores = game.result.scores
        if scores is not None and (len(scores) != len(seats) or any(score not in _SCORES for score in scores)):
            return False
    return game.rules.id == heading.game and game.seats == len(seats) and all(seat in seats for seat in named)


def _record(table_id: str, heading: Heading, game: Game[Any]) -> TableRecord:
    definition = games.definition(game.rules.id)
    return TableRecord(
        id=table_id,
        game=heading.game,
        seed=secrets.randbits(64) if heading.seed is None else heading.seed,
        seats=heading.seats,
        settings=heading.settings,
        undid_reveal=heading.undid_reveal,
        corrected=heading.corrected,
        hinted=heading.hinted,
        position=heading.positions - 1,
        title=definition.title(game),
        turn=definition.turn(game),
        finished=game.result is not None,
        updated=min(max(heading.updated, _EARLIEST), datetime.now(UTC)),
        particulars=definition.particulars(game),
        result=game.result,
    )
