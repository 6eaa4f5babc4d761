"""A table in memory, and the tabs that show it. One command is obeyed at a time, from its check to its broadcast."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterable
from time import monotonic
from typing import Any, Final

from msgspec.structs import replace

from westmarch.kernel.errors import WestmarchError
from westmarch.kernel.game import Game
from westmarch.kernel.records import Option
from westmarch.server import chat, limits, proposals, wire
from westmarch.server import messages as m
from westmarch.server.advice import Adviser
from westmarch.server.errors import Fault, GameFault, NotFound, TooMany
from westmarch.server.faults import file_report
from westmarch.server.gathering import rekeyed
from westmarch.server.store import Store
from westmarch.server.table import Seats, Table
from westmarch.server.tabs import Tab, encoded
from westmarch.server.thinking import Thinker
from westmarch.server.workers import aside

_BEFORE_TRYING_AGAIN: Final = 5.0
"""Seconds, when a bot's move could not be stored."""


class Room:
    def __init__(self, store: Store, table: Table) -> None:
        self._store = store
        self.table = table
        self.tabs: set[Tab] = set()
        self._turn = asyncio.Lock()
        self._talk: defaultdict[int, limits.Allowance] = defaultdict(limits.remarks)
        self._beat: asyncio.Task[None] | None = None
        self._asked_at = monotonic()
        self._position = table.game
        self._thinker = Thinker()
        self._thought: asyncio.Task[None] | None = None
        self._adviser = Adviser(table, self._turn)

    async def listen_to(self, tab: Tab) -> None:
        await self._admit(tab)
        try:
            while (event := await tab.socket.receive())["type"] == "websocket.receive" and not tab.is_closing:
                try:
                    if not tab.allowance.take():
                        raise TooMany("server-too-fast")
                    await self._obey(tab, wire.decode(event.get("text") or event.get("bytes") or "", m.Command))
                except WestmarchError as error:
                    tab.send(m.Refusal.of(error))
        finally:
            self.tabs.discard(tab)
            self._say_who_is_here()

    async def replace_key(self, old: str) -> m.Key:
        async with self._turn:
            changes, key = rekeyed(self.table.record, old)
            await aside(lambda: self.table.rewrite(**changes))
            for tab in [tab for tab in self.tabs if tab.key == old]:
                tab.turn_away(NotFound("server-seat-moved"))
        return key

    async def close(self) -> None:
        """Once whatever is being done to the table has been stored."""
        async with self._turn:
            self._adviser.stop()
            for task in (self._beat, self._thought):
                if task is not None:
                    task.cancel()

    async def _admit(self, tab: Tab) -> None:
        if len(self.tabs) >= limits.MOST_TABS * (2 if tab.seats else 1):
            raise TooMany("server-table-full")
        async with self._turn:
            tab.send(await aside(self.table.encoded_snapshot, None, tab.seats))
            if self.table.record.invitation is not None:
                tab.send(m.Chat(await aside(chat.remarks_at, self._store, self.table.record.id)))
            self.tabs.add(tab)
            self._say_who_is_here()
            self._keep_going()

    async def _obey(self, tab: Tab, command: m.Command) -> None:
        table, by = self.table, tab.seats
        if not by:
            raise WestmarchError("server-not-seated")
        if isinstance(command, m.Say):
            return await self._hear(by[0], command)
        if isinstance(command, m.Choose | m.Follow) and table.takes_a_beat:
            await asyncio.sleep(self._left_of_the_beat())
        async with self._turn:
            if tab.is_closing:
                return None
            still_holds = not isinstance(command, m.Deciding) and table.only_bots_moved_since(command.version)
            if command.version != table.version_for(by) and not still_holds:
                return tab.send(await aside(table.encoded_snapshot, None, by))
            if isinstance(command, m.Hint):
                return self._adviser.ask(tab)
            if isinstance(command, m.Look):
                return tab.send(await aside(table.encoded_snapshot, command.seat, by))
            if isinstance(command, m.Menu):
                menu = await aside(table.definition.corrections.menu, table.game, table.seat_of(by))
                return tab.send(m.CorrectionMenu(tuple(menu)))
            return await self._change(lambda: _carry_out(table, command, by), command, by)

    async def _change(self, change: Callable[[], None], command: m.Command | None, by: Seats) -> None:
        """Whoever asked is answered, and the others are told if what they see has changed."""
        table = self.table
        before = {tab.seats: table.version_for(tab.seats) for tab in self.tabs}

        def change_and_show() -> dict[Seats, str]:
            change()
            told = [seats for seats, version in before.items() if seats == by or table.version_for(seats) != version]
            return {seats: table.encoded_snapshot(None, seats) for seats in told}

        try:
            snapshots = await aside(change_and_show)
        except GameFault as fault:
            return await self._report(fault, command)
        for tab in self.tabs:
            if tab.seats in snapshots:
                tab.send(snapshots[tab.seats])
        return self._keep_going()

    async def _report(self, fault: GameFault, command: m.Command | None) -> None:
        table = self.table
        table.fault = await aside(file_report, self._store.folder, table.game, command, fault.__cause__ or fault)
        self._tell(self.tabs, m.Refusal.of(fault))

    async def _hear(self, seat: int, said: m.Say) -> None:
        if self.table.record.invitation is None:
            raise WestmarchError("server-not-online")
        if not self._talk[seat].take():
            raise TooMany("server-too-fast")
        if added := await aside(chat.add_remark, self._store, self.table.record.id, seat, said):
            self._tell(self.tabs, m.Chat(added))

    def _keep_going(self, delay: float = 0) -> None:
        """Start whatever the table does unasked."""
        table = self.table
        if self._position is not table.game:
            self._position, self._asked_at = table.game, monotonic()
        if self._beat is None and table.due() is not None:
            self._beat = asyncio.create_task(self._pass_in_time())
        if self._thought is None and table.is_thinking:
            self._thought = asyncio.create_task(self._move_for_a_bot(table.game, table.game.clone(), delay))

    async def _move_for_a_bot(self, position: Game[Any], clone: Game[Any], delay: float) -> None:
        """It thinks without holding the table, so its move is dropped if a person has changed the game meanwhile."""
        table = self.table
        await asyncio.sleep(delay)
        move: tuple[Option, ...] | GameFault
        try:
            move = await self._thinker.move(clone, table.record)
        except GameFault as fault:
            move = fault
        async with self._turn:
            self._thought = None
            if not (table.stands_at(position) and table.is_thinking):
                return self._keep_going()
            if isinstance(move, GameFault):
                return await self._report(move, None)
            try:
                return await self._change(lambda: table.play_thought(move), None, (-1,))
            except WestmarchError as error:
                self._tell(self.tabs, m.Refusal.of(error))
                return self._keep_going(_BEFORE_TRYING_AGAIN) if isinstance(error, Fault) else None

    async def _pass_in_time(self) -> None:
        await asyncio.sleep(self._left_of_the_beat())
        async with self._turn:
            self._beat = None
            if self._left_of_the_beat():  # the player was quicker, and this is a later decision
                return self._keep_going()
            try:
                return await self._change(self.table.let_the_beat_go_by, None, (-1,))
            except WestmarchError as error:
                return self._tell(self.tabs, m.Refusal.of(error))

    def _left_of_the_beat(self) -> float:
        return max(0.0, self._asked_at + self.table.record.settings.beat_ms / 1000 - monotonic())

    def _say_who_is_here(self) -> None:
        if self.table.record.invitation is not None:
            seats = sorted({seat for tab in self.tabs for seat in tab.seats})
            self._tell(self.tabs, m.Presence(tuple(seats), sum(not tab.seats for tab in self.tabs)))

    @staticmethod
    def _tell(tabs: Iterable[Tab], reply: m.Reply) -> None:
        message = encoded(reply)
        for tab in tabs:
            tab.send(message)


def _carry_out(table: Table, command: m.Command, by: Seats) -> None:
    match command:
        case m.Choose():
            table.choose(command.option, by)
        case m.Follow():
            table.follow(command.options, by)
        case m.Unpick():
            table.unpick(command.option, by)
        case m.Back():
            table.back(by)
        case m.Reopen():
            table.reopen(command.window, by)
        case m.ChangeSettings():
            wanted = replace(table.record.settings, hold=command.hold, undo_past_reveals=command.undo_past_reveals)
            table.change_settings(wanted if command.hints is None else replace(wanted, hints=command.hints), by)
        case m.ChangeStops():
            table.change_stops(command.stops, by)
        case m.Answer():
            proposals.answer(table, command.accept, by)
        case m.Undo() | m.Correct() | m.Concede() | m.Rematch():
            proposals.propose(table, command, by)
