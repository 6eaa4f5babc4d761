"""A game of a batch at the table: as the bot played it, or dealt again for a person."""

import secrets
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Final

from westmarch import games
from westmarch.games.protocol import Stops
from westmarch.kernel import saves
from westmarch.kernel.game import Game
from westmarch.lab.schedule import Deal
from westmarch.server.lab.messages import OpenedGame
from westmarch.server.messages import NewTable, Seat, Settings
from westmarch.server.opening import create_table, progress
from westmarch.server.store import Position, Store, TableRecord, position_row

_PREFIX: Final = "lab-"
_REPLAYS_KEPT: Final = 20
_MOST_POSITIONS: Final = 3_000
"""Of a game that stalled, the last ones."""


def deal_again(store: Store, deal: Deal) -> OpenedGame:
    """An ordinary table, with a person in the tested deck's seat."""
    seats = tuple([Seat("", None if seat == deal.seat else bot) for seat, bot in enumerate(deal.bots)])
    return OpenedGame(create_table(store, NewTable(deal.game, {}, seats, deal.seed), deal.options).id, deal.seat)


def record_replay(store: Store, deal: Deal) -> OpenedGame:
    """A table of bots alone, which is in nobody's records. It can always be made again, so few are kept."""
    definition = games.definition(deal.game)
    game = definition.new_game(deal.seed, deal.options)
    table_id = _PREFIX + secrets.token_hex(8)
    about: dict[str, Any] = {"particulars": definition.particulars(game), **progress(game)}
    kept: deque[bytes] = deque(maxlen=_MOST_POSITIONS)
    with suppress(Exception):  # a game that failed in the batch fails here too, and is shown up to its fault
        for stop in _stops(game, deal):
            kept.append(saves.dumps(stop))
            about |= progress(stop)
    about["finished"] = True  # even without a result, as only finished games are replayed
    record = TableRecord(
        id=table_id,
        game=deal.game,
        seed=deal.seed,
        seats=tuple([Seat("", bot) for bot in deal.bots]),
        settings=Settings(),
        position=len(kept) - 1,
        **about,
    )
    rows = [position_row(table_id, number, Position(save, revealed=False)) for number, save in enumerate(kept)]
    with store.transaction() as db:
        older = "SELECT id FROM tables WHERE id GLOB ? ORDER BY rowid DESC LIMIT -1 OFFSET ?"
        db.execute(f"DELETE FROM tables WHERE id IN ({older})", (f"{_PREFIX}*", _REPLAYS_KEPT - 1))
    store.add_played_table(record, rows)
    return OpenedGame(table_id, deal.seat)


def _stops(game: Game[Any], deal: Deal) -> Iterator[Game[Any]]:
    """The start, each decision that was not passed as a table would pass it, and the last position."""
    pacing = games.definition(deal.game).pacing
    choices = deal.choices()
    for number, option in enumerate(choices):
        if number in (0, len(choices) - 1) or option != pacing.automatic_choice(game, Stops()):
            yield game
        game.choose(option)
    yield game
