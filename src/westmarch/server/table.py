"""One game with its seats, its draft and its undo. A change is stored first, and only then takes effect.

`by` is the seats of whoever asks: all the people's at a local table, which is the default, and none for a spectator.
"""

import time
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from msgspec import json
from msgspec.structs import replace

from westmarch import games
from westmarch.games.protocol import Correction, Stops
from westmarch.kernel import saves
from westmarch.kernel.conceding import conceded
from westmarch.kernel.errors import IllegalChoice, WestmarchError
from westmarch.kernel.game import Game
from westmarch.kernel.logs import LogEncoder
from westmarch.kernel.records import NOBODY, Option
from westmarch.kernel.views import DecisionView, View
from westmarch.server.autoplay import automatic_choice, has_remote_rivals, play_until_a_person_is_needed, takes_a_beat
from westmarch.server.draft import Draft
from westmarch.server.messages import Settings, Snapshot
from westmarch.server.opening import create_rematch, create_table, progress
from westmarch.server.store import Position, Store, TableRecord
from westmarch.server.trail import Trail

__all__ = ["Seats", "Table", "create_table"]

Seats = tuple[int, ...]


class Table:
    """Always waiting for a person or for a search bot, or over."""

    def __init__(self, store: Store, table_id: str) -> None:
        self._store = store
        self.record = store.table(table_id)
        if self.record.is_gathering:
            raise WestmarchError("server-gathering")
        self.definition = games.definition(self.record.game)
        game, self._position = self._load(self.record.position)
        self._draft = Draft.empty(game)
        self._history = store.history(table_id)
        # Drafts are not stored, so neither are versions. Starting from the clock, none repeats one of an earlier run.
        self.version = self._version_for_others = time.time_ns() // 1000
        self._overtaken: set[int] = set()
        """The versions since which only bots have moved."""
        self._last_view: tuple[Game[Any], View] | None = None
        self._writer = saves.Writer()
        self._logs: defaultdict[int, LogEncoder] = defaultdict(LogEncoder)
        self.fault: str | None = None
        """The reference of the fault that stopped the last thing tried."""

    # Looking.

    @property
    def game(self) -> Game[Any]:
        """As it is stored, without the draft."""
        return self._draft.base

    def version_for(self, by: Seats) -> int:
        """A draft is its author's alone, so nobody else's version moves with it."""
        return self.version if self._decides(by) else self._version_for_others

    def only_bots_moved_since(self, version: int) -> bool:
        return version in self._overtaken

    def stands_at(self, position: Game[Any]) -> bool:
        return self._draft.game is position

    def seat_of(self, by: Seats) -> int:
        """The one that is shown: the deciding one if it is among them, or else the one that chose last."""
        decision, chooser = self.game.decision, self._position.chooser
        if decision is not None and decision.seat in by:
            return decision.seat
        return chooser if self.is_thinking and chooser is not None and chooser in by else by[0]

    def snapshot(self, seat: int | None = None, by: Seats | None = None) -> Snapshot:
        record, by = self.record, self._seats(by)
        if seat is not None and seat not in by:
            raise WestmarchError("server-not-your-seat")
        decides = self._decides(by)
        drafting = decides and bool(self._draft.choices)
        game = self._draft.game if decides else self.game
        stops = record.stops_of(by[0]) if by else Stops()
        return Snapshot(
            version=self.version_for(by),
            view=self._view(game, self.seat_of(by) if seat is None else seat) if by else self._public_view(),
            seats=record.seats,
            drafting=drafting,
            can_undo=drafting or self.obstacle_to_undo(by) is None,
            passed=tuple([self._position.trail.windows[place] for place in self._passed(by)]),
            settings=replace(record.settings, hold=stops.hold),
            undid_reveal=record.undid_reveal,
            online=record.invitation is not None,
            mine=by,
            stops=stops,
            stop_points=tuple(self.definition.pacing.stop_points()),
            proposal=record.proposal,
            corrected=record.corrected,
            fault=self.fault is not None,
            rematch=record.rematch,
            passing=decides and self.due() is not None,
            thinking=self.is_thinking,
            hints=bool(by) and self.allows_hints,
            hinted=record.hinted and record.finished,
        )

    def encoded_snapshot(self, seat: int | None = None, by: Seats | None = None) -> str:
        """As it is sent. Half of it is the log, of which only the new lines need encoding."""
        snapshot = self.snapshot(seat, by)
        log = self._logs[snapshot.view.seat if snapshot.mine else NOBODY].encode(snapshot.view.log)
        return json.encode(replace(snapshot, view=replace(snapshot.view, log=log))).decode()

    def due(self) -> Option | None:
        """The choice that the table will make by itself once the beat has gone by."""
        return automatic_choice(self.game, self.record) if self.takes_a_beat else None

    @property
    def takes_a_beat(self) -> bool:
        return not self._draft.choices and takes_a_beat(self.game, self.record)

    @property
    def is_thinking(self) -> bool:
        """Whether a search bot should be working on its move."""
        decision, record = self.game.decision, self.record
        return decision is not None and decision.seat not in record.people and not (record.finished or record.proposal)

    @property
    def allows_hints(self) -> bool:
        wanted = self.record.settings.hints
        return not has_remote_rivals(self.record) if wanted is None else wanted

    def position_to_hint(self, by: Seats) -> Game[Any]:
        """With the draft."""
        if not self.allows_hints:
            raise WestmarchError("server-no-hints")
        if self.game.decision is None:
            raise IllegalChoice("error-game-over")
        self._require_the_decision(by)
        return self._draft.game

    def is_drafting(self, by: Seats) -> bool:
        return self._decides(by) and bool(self._draft.choices)

    def obstacle_to_undo(self, by: Seats) -> WestmarchError | None:
        if self.record.finished and self.record.invitation is not None:  # its hidden cards have been open to all
            return WestmarchError("server-undo-after-the-end")
        undone = self._last_choice(by)
        if not undone:
            return WestmarchError("server-nothing-to-undo")
        if self._history.last_reveal >= undone and not self.record.settings.undo_past_reveals:
            return WestmarchError("server-undo-past-reveal")
        return None

    # Choosing.

    def choose(self, option: Option, by: Seats | None = None) -> None:
        self._require_the_decision(by)
        self._advance(self._draft.with_choice(option), by)

    def follow(self, options: Sequence[Option], by: Seats | None = None) -> None:
        self._require_the_decision(by)
        self._advance(self._draft.with_run(options), by)

    def play_thought(self, options: Sequence[Option]) -> None:
        """A search bot's move. It carries the latest position further, so undo still finds one for each choice."""
        game, record, before = self.game.clone(), self.record, self._position
        trail = play_until_a_person_is_needed(
            game, record, record.position, dumps=self._writer.dumps, thought=options, trail=before.trail
        )
        overtaken = self._overtaken | {self.version}
        self._keep(game, record.position, before.revealed or game.has_revealed_since(self.game), trail, before.chooser)
        self._overtaken = overtaken

    def let_the_beat_go_by(self) -> None:
        if (option := self.due()) is not None:
            game = self.game.clone()
            game.choose(option)
            self._commit(game, None)

    def unpick(self, pick: Option, by: Seats | None = None) -> None:
        self._require_the_decision(by)
        self._show_draft(self._draft.without_pick(pick))

    def back(self, by: Seats | None = None) -> None:
        self._require_the_decision(by)
        self._show_draft(Draft.empty(self.game))

    def reopen(self, window: int, by: Seats | None = None) -> None:
        passed = self._passed(self._seats(by))
        if not 0 <= window < len(passed):
            raise WestmarchError("server-window-closed")
        game, trail = self._position.trail.back_to(passed[window])
        self._reach(game, trail, self._position.trail.windows[passed[window]].seat)

    # What needs the others' consent, which `proposals` sees to.

    def undo(self, by: Seats | None = None) -> None:
        by = self._seats(by)
        if self.is_drafting(by):
            self.back(by)
        else:
            self.take_back(by)

    def take_back(self, by: Seats) -> None:
        """The last choice of one of these seats, and all that has followed."""
        if (obstacle := self.obstacle_to_undo(by)) is not None:
            raise obstacle
        undone = self._last_choice(by)
        game, position = self._load(undone - 1)
        undid_reveal = self.record.undid_reveal or self._history.last_reveal >= undone
        self._write(position=undone - 1, undid_reveal=undid_reveal, proposal=None, correction=None, **progress(game))
        self._position, self._history = position, self._store.history(self.record.id)
        self._show(Draft.empty(game))

    def correct(self, seat: int, correction: Correction) -> None:
        self._commit(self.definition.corrections.correct(self.game, seat, correction), seat, corrected=True)

    def concede(self, seat: int) -> None:
        self._reach(conceded(self.game, seat, competitive=self.definition.competitive), Trail(), seat)

    def rematch(self) -> None:
        self.amend(rematch=create_rematch(self._store, self.record), proposal=None)

    # Settings. They apply from the next choice: a window that is open stays open.

    def change_settings(self, settings: Settings, by: Seats | None = None) -> None:
        """Online, a player holds for himself alone, and the rest was settled when the table was made."""
        by = self._seats(by)
        if self.record.invitation is None:
            stops = {seat: replace(stops, hold=False) for seat, stops in self.record.stops.items()}
            self.amend(settings=settings, stops=stops)
        else:
            self.change_stops(replace(self.record.stops_of(by[0]), hold=settings.hold), by)

    def change_stops(self, stops: Stops, by: Seats | None = None) -> None:
        """The others are not told, as it hints at what the player holds."""
        everyones = {seat: self.record.stops_of(seat) for seat in self.record.people}
        everyones |= dict.fromkeys(self._seats(by), stops)
        self._write(stops=everyones, settings=replace(self.record.settings, hold=False))

    def amend(self, **changes: object) -> None:
        """Change the record, and leave the game and the draft as they are."""
        self._write(**changes)
        self._show(self._draft)

    def rewrite(self, **changes: object) -> None:
        """Change a part of the record that no snapshot shows."""
        self._write(**changes)

    def _seats(self, by: Seats | None) -> Seats:
        return self.record.people if by is None else by

    def _decides(self, by: Seats) -> bool:
        return self.game.decision is not None and self.game.decision.seat in by

    def _require_the_decision(self, by: Seats | None) -> None:
        if self.game.decision is not None and not self._decides(self._seats(by)):
            raise WestmarchError("server-not-your-decision")

    def _last_choice(self, by: Seats) -> int:
        """The number of the position that it led to, or 0."""
        if self.record.invitation is None:
            return self.record.position
        return max([self._history.last_choices.get(seat, 0) for seat in by], default=0)

    def _passed(self, by: Seats) -> list[int]:
        """Places in the trail's windows. An opponent would learn from seeing the game go back."""
        windows = () if has_remote_rivals(self.record) else self._position.trail.windows
        return [place for place, window in enumerate(windows) if window.seat in by]

    def _view(self, game: Game[Any], seat: int) -> View:
        """The last one is kept, since each is built to be checked and then again to be shown."""
        last = self._last_view
        if last is None or last[0] is not game or last[1].seat != seat:
            last = self._last_view = game, game.typed_view(seat)
        return last[1]

    def _public_view(self) -> View:
        game, decision = self.game, self.game.decision
        asked = None if decision is None else DecisionView(decision.seat, decision.prompt)
        log = [entry for entry in game.run.state.log if entry.only_for == NOBODY]
        return View(self.record.game, 0, self.definition.public_table(game.run.state), asked, log, game.result)

    def _check_that_it_shows(self, game: Game[Any]) -> None:
        """A position whose view raises must not be kept, or no tab could open the table to undo it."""
        decision, people = game.decision, self.record.people
        self._view(game, decision.seat if decision is not None and decision.seat in people else people[0])

    def _advance(self, draft: Draft, by: Seats | None) -> None:
        if draft.is_complete:
            self._commit(draft.game, self.seat_of(self._seats(by)))
        else:
            self._check_that_it_shows(draft.game)
            self._show_draft(draft)

    def _commit(self, game: Game[Any], chooser: int | None, **changes: object) -> None:
        trail = play_until_a_person_is_needed(game, self.record, self.record.position + 1, dumps=self._writer.dumps)
        self._reach(game, trail, chooser, **changes)

    def _reach(self, game: Game[Any], trail: Trail, chooser: int | None, **changes: object) -> None:
        self._keep(game, self.record.position + 1, game.has_revealed_since(self.game), trail, chooser, **changes)

    def _keep(
        self, game: Game[Any], number: int, revealed: bool, trail: Trail, chooser: int | None, /, **changes: object
    ) -> None:
        self._check_that_it_shows(game)
        position = Position(self._writer.dumps(game), revealed, trail, chooser)
        self._write(position, position=number, proposal=None, correction=None, **progress(game), **changes)
        self._position, self._history = position, self._history.after(number, position)
        self._show(Draft.empty(game))

    def _load(self, number: int) -> tuple[Game[Any], Position]:
        position = self._store.position(self.record.id, number)
        game = saves.loads(position.save, games.definition)
        # A save that falls back on its checkpoint may open on a bot's turn.
        play_until_a_person_is_needed(game, self.record, number, hold=True)
        return game, position

    def _write(self, reached: Position | None = None, /, **changes: object) -> None:
        record: TableRecord = replace(self.record, revision=self.record.revision + 1, **changes)
        self._store.update_table(record, reached)
        self.record = record

    def _show_draft(self, draft: Draft) -> None:
        self._draft, self.fault, self._overtaken = draft, None, set()
        self.version += 1

    def _show(self, draft: Draft) -> None:
        self._show_draft(draft)
        # From the clock, since the next number would tell the others how many steps the draft had.
        self.version = self._version_for_others = max(self.version, time.time_ns() // 1000)
