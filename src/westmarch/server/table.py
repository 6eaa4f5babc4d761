"""One game with its seats, its draft and its undo. A change is stored first, and only then takes effect."""

import secrets
import time
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

from msgspec.structs import replace

from westmarch import games
from westmarch.kernel import saves
from westmarch.kernel.errors import WestmarchError
from westmarch.kernel.game import Game
from westmarch.kernel.records import Option
from westmarch.server.autoplay import play_until_a_person_is_needed
from westmarch.server.draft import Draft
from westmarch.server.messages import NewTable, Settings, Snapshot, TableEntry
from westmarch.server.store import Position, Store, TableRecord
from westmarch.server.trail import Trail


def create_table(store: Store, request: NewTable, options: Mapping[str, object]) -> TableEntry:
    """`options` are those of the request, with decks in place of their ids."""
    definition = games.definition(request.game)
    seed = secrets.randbits(64) if request.seed is None else request.seed
    game = definition.new_game(seed, options)
    if len(request.seats) != game.seats:
        raise WestmarchError("server-seat-count", {"given": len(request.seats), "seats": game.seats})
    if all(seat.bot for seat in request.seats):
        raise WestmarchError("server-nobody-seated")
    trail = play_until_a_person_is_needed(game, request.seats, f"{seed}/0", hold=request.settings.hold)
    record = TableRecord(
        id=secrets.token_hex(8),
        game=request.game,
        seed=seed,
        seats=request.seats,
        settings=request.settings,
        **_progress(game),
    )
    store.add_table(record, Position(saves.dumps(game), revealed=False, trail=trail))
    return record.entry()


class Table:
    """Always waiting for a person, or over."""

    def __init__(self, store: Store, table_id: str) -> None:
        self._store = store
        self._record = store.table(table_id)
        game, self._position = self._load(self._record.position)
        self._draft = Draft.empty(game)
        # Drafts are not stored, so neither are versions. Starting from the clock, none repeats one of an earlier run.
        self.version = time.time_ns() // 1000

    def snapshot(self, seat: int | None = None) -> Snapshot:
        """As a person's seat sees the table: by default, the one that is deciding."""
        record, game = self._record, self._draft.game
        if seat is not None and seat not in self._people:
            raise WestmarchError("server-not-your-seat")
        return Snapshot(
            version=self.version,
            view=game.typed_view(self._seat_to_show(game) if seat is None else seat),
            seats=record.seats,
            drafting=bool(self._draft.choices),
            can_undo=bool(self._draft.choices) or self._obstacle_to_undo() is None,
            passed=self._position.trail.windows,
            settings=record.settings,
            undid_reveal=record.undid_reveal,
        )

    def choose(self, option: Option) -> None:
        draft = self._draft.with_choice(option)
        if draft.is_complete:
            self._commit(draft.game)
        else:
            self._check_that_it_shows(draft.game)
            self._show(draft)

    def unpick(self, pick: Option) -> None:
        self._show(self._draft.without_pick(pick))

    def back(self) -> None:
        self._show(Draft.empty(self._draft.base))

    def undo(self) -> None:
        if self._draft.choices:
            self.back()
            return
        if (obstacle := self._obstacle_to_undo()) is not None:
            raise obstacle
        number = self._record.position - 1
        game, position = self._load(number)
        undid_reveal = self._record.undid_reveal or self._position.revealed
        self._write(position=number, undid_reveal=undid_reveal, **_progress(game))
        self._position = position
        self._show(Draft.empty(game))

    def reopen(self, window: int) -> None:
        self._reach(*self._position.trail.back_to(window))

    def change_settings(self, settings: Settings) -> None:
        """They apply from the next choice: a window that is open stays open."""
        self._write(settings=settings)
        self._show(self._draft)

    @property
    def _people(self) -> list[int]:
        return [index for index, seat in enumerate(self._record.seats) if seat.bot is None]

    def _seat_to_show(self, game: Game[Any]) -> int:
        return self._people[0] if game.decision is None else game.decision.seat

    def _check_that_it_shows(self, game: Game[Any]) -> None:
        """A position whose view raises must not be kept, or no tab could open the table to undo it."""
        game.table(self._seat_to_show(game))

    def _obstacle_to_undo(self) -> WestmarchError | None:
        if self._record.position == 0:
            return WestmarchError("server-nothing-to-undo")
        if self._position.revealed and not self._record.settings.undo_past_reveals:
            return WestmarchError("server-undo-past-reveal")
        return None

    def _commit(self, game: Game[Any]) -> None:
        self._reach(game, self._play_on(game, self._record.position + 1, hold=self._record.settings.hold))

    def _reach(self, game: Game[Any], trail: Trail) -> None:
        self._check_that_it_shows(game)
        position = Position(saves.dumps(game), game.has_revealed_since(self._draft.base), trail)
        self._write(position, position=self._record.position + 1, **_progress(game))
        self._position = position
        self._show(Draft.empty(game))

    def _load(self, number: int) -> tuple[Game[Any], Position]:
        position = self._store.position(self._record.id, number)
        game = saves.loads(position.save, games.definition)
        self._play_on(game, number, hold=True)  # a save that falls back on its checkpoint may open on a bot's turn
        return game, position

    def _play_on(self, game: Game[Any], number: int, *, hold: bool) -> Trail:
        return play_until_a_person_is_needed(game, self._record.seats, f"{self._record.seed}/{number}", hold=hold)

    def _write(self, reached: Position | None = None, **changes: object) -> None:
        record = replace(self._record, revision=self._record.revision + 1, **changes)
        self._store.update_table(record, reached)
        self._record = record

    def _show(self, draft: Draft) -> None:
        self._draft = draft
        self.version += 1


def _progress(game: Game[Any]) -> dict[str, Any]:
    """The fields of a record that follow the game, so that listing tables opens no save."""
    definition = games.definition(game.rules.id)
    return {
        "title": definition.title(game),
        "turn": definition.turn(game),
        "finished": game.result is not None,
        "updated": datetime.now(UTC),
    }
