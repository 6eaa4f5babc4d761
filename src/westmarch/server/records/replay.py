"""One stored position of a finished game, as a table would show it."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from westmarch import games
from westmarch.kernel import saves
from westmarch.kernel.errors import WestmarchError
from westmarch.kernel.game import Game
from westmarch.kernel.records import NOBODY
from westmarch.kernel.views import DecisionView, View
from westmarch.server.errors import NotFound
from westmarch.server.messages import Snapshot
from westmarch.server.store import Store, TableRecord


class Moment(Struct, frozen=True):
    """GET /api/tables/{table}/replay/{number}?seat="""

    number: int
    last: int
    first_new_line: int
    """Where the log stood at the position before."""
    snapshot: Snapshot


def moment(store: Store, table: TableRecord, number: int, seat: int | None) -> Moment:
    """As a seat saw it; or, with none, as a spectator did."""
    if not table.finished:
        raise WestmarchError("records-not-finished")
    if not 0 <= number <= table.position:
        raise NotFound("records-no-position", {"number": str(number + 1)})
    view = _view(_game_at(store, table, number), seat)
    first_new_line = len(_view(_game_at(store, table, number - 1), seat).log) if number else 0
    snapshot = Snapshot(
        version=number,
        view=view,
        seats=table.seats,
        drafting=False,
        can_undo=False,
        passed=(),
        settings=table.settings,
        undid_reveal=table.undid_reveal,
        online=seat is None,
        mine=() if seat is None else tuple(range(len(table.seats))),
        corrected=table.corrected,
    )
    return Moment(number, table.position, first_new_line, snapshot)


def _game_at(store: Store, table: TableRecord, number: int) -> Game[Any]:
    return saves.loads(store.position(table.id, number).save, games.definition)


def _view(game: Game[Any], seat: int | None) -> View:
    """With what was asked, but no option to take."""
    asked = None if game.decision is None else DecisionView(game.decision.seat, game.decision.prompt)
    if seat is not None:
        return replace(game.typed_view(seat), decision=asked)
    state = game.run.state
    log = [entry for entry in state.log if entry.only_for == NOBODY]
    return View(game.rules.id, 0, games.definition(game.rules.id).public_table(state), asked, log, game.result)
