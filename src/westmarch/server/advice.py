"""Hints. They are worked out one at a time, while the table goes on obeying commands."""

import asyncio
from typing import Any, Final

from westmarch.bots import Vantage, hints
from westmarch.kernel.errors import WestmarchError
from westmarch.kernel.game import Game
from westmarch.server.errors import GameFault
from westmarch.server.messages import Advice, Refusal
from westmarch.server.table import Table
from westmarch.server.tabs import Tab
from westmarch.server.workers import aside, in_lane

_SEED: Final = "hint"
"""The same everywhere, so that a position always gets the same hint, and no hint tells of the game's own seed."""


class Adviser:
    def __init__(self, table: Table, turn: asyncio.Lock) -> None:
        self._table, self._turn = table, turn
        self._asked: dict[Tab, Game[Any]] = {}
        """The position that each tab last asked about."""
        self._last: tuple[Game[Any], hints.Hint] | None = None
        self._work: asyncio.Task[None] | None = None

    def ask(self, tab: Tab) -> None:
        self._asked[tab] = self._table.position_to_hint(tab.seats)
        if self._work is None or self._work.done():
            self._work = asyncio.create_task(self._answer_all())

    def stop(self) -> None:
        if self._work is not None:
            self._work.cancel()

    async def _answer_all(self) -> None:
        while self._asked:
            tab = next(iter(self._asked))
            try:
                await self._answer(tab, self._asked.pop(tab))
            except GameFault:  # met in an imagined game, so the real one is sound
                tab.send(Refusal.of(WestmarchError("server-hint-failed")))
            except WestmarchError as error:
                tab.send(Refusal.of(error))

    async def _answer(self, tab: Tab, position: Game[Any]) -> None:
        table = self._table
        if self._last is None or self._last[0] is not position:
            async with self._turn:
                if tab.is_closing or (decision := position.decision) is None or not table.stands_at(position):
                    return
                vantage = Vantage(position.clone(), decision.seat)
            lane = f"hint/{table.record.id}"
            self._last = position, await in_lane(lane, hints.hint, table.definition, decision, vantage, _SEED)
        hint = self._last[1]
        async with self._turn:
            if not tab.is_closing and table.stands_at(position):
                if not table.record.hinted:
                    await aside(lambda: table.rewrite(hinted=True))
                tab.send(Advice(table.version_for(tab.seats), hint.options, hint.chance, hint.reason))
