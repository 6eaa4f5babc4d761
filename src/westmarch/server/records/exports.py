"""From a table to a file."""

import secrets
from collections.abc import Iterator

from msgspec.structs import replace

from westmarch import games
from westmarch.kernel import saves
from westmarch.kernel.errors import WestmarchError
from westmarch.server.records import game_file
from westmarch.server.store import Position, Store, TableRecord


def export_whole(store: Store, table: TableRecord) -> bytes:
    """With every position, and so with every hidden card and the seed."""
    data = game_file.write(_heading(table), _positions(store, table))
    if store.table(table.id).revision != table.revision:
        raise WestmarchError("records-moved-on")
    return data


def export_as_seen(store: Store, table: TableRecord, seat: int) -> bytes:
    """The current position alone, with all that the seat has not seen dealt again from a seed of its own."""
    heading = replace(_heading(table), seed=None, positions=1)
    game = saves.loads(store.position(table.id, table.position).save, games.definition)
    save = saves.dumps(game.resample(seat, secrets.randbits(64)))
    return game_file.write(heading, [Position(save, revealed=False)])


def file_name(table: TableRecord) -> str:
    return f"{table.game}-{table.updated:%Y-%m-%d}-{table.id[:6]}{game_file.SUFFIX}"


def _heading(table: TableRecord) -> game_file.Heading:
    if table.is_gathering:
        raise WestmarchError("records-not-started")
    return game_file.Heading(
        format="westmarch-game",
        version=game_file.VERSION,
        game=table.game,
        seats=table.seats,
        settings=table.settings,
        undid_reveal=table.undid_reveal,
        corrected=table.corrected,
        hinted=table.hinted,
        updated=table.updated,
        seed=table.seed,
        positions=table.position + 1,
    )


def _positions(store: Store, table: TableRecord) -> Iterator[Position]:
    """A trail holds a second save, and is worth it only where a player may still step into its windows."""
    for number in range(table.position):
        position = store.position(table.id, number)
        yield Position(position.save, position.revealed, chooser=position.chooser)
    yield store.position(table.id, table.position)
