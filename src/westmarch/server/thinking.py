"""A search bot's turn, a move at a time: what it chooses, and how long it is seen to take."""

import asyncio
import logging
from collections import deque
from time import monotonic
from typing import Any, Final

from westmarch import games
from westmarch.bots import Bot, Vantage, new_bot
from westmarch.bots.limits import DECISION_CAP, Stalled
from westmarch.kernel.game import Game
from westmarch.kernel.records import NOBODY, Decision, Option
from westmarch.server.autoplay import could_betray_a_bot
from westmarch.server.draft import Draft
from westmarch.server.store import TableRecord
from westmarch.server.workers import aside, in_lane

_THOUGHTS_REMEMBERED: Final = 40
_LONGEST_FEINT: Final = 2.0
"""Seconds."""


class Thinker:
    """Thinks for the search bots of one table."""

    def __init__(self) -> None:
        self._durations: deque[float] = deque(maxlen=_THOUGHTS_REMEMBERED)
        self._lines_shown = 0

    async def move(self, game: Game[Any], table: TableRecord) -> tuple[Option, ...]:
        """The game must be a clone, since the table goes on being used meanwhile."""
        started = monotonic()
        least = await aside(self.least_time, game, table)
        options = await in_lane(f"bot/{table.id}", think, game, table)
        self.note(taken := monotonic() - started)
        await asyncio.sleep(least - taken)
        return options

    def note(self, seconds: float) -> None:
        self._durations.append(min(seconds, _LONGEST_FEINT))

    def least_time(self, game: Game[Any], table: TableRecord) -> float:
        """Long enough to see the last move; and where speed would tell, as long as a real thought takes."""
        beat = table.settings.beat_ms / 1000
        before, self._lines_shown = self._lines_shown, sum(line.only_for == NOBODY for line in game.run.state.log)
        if could_betray_a_bot(game, table):
            return max([beat, *self._durations])
        return 0.0 if self._lines_shown == before else beat / 2


def think(game: Game[Any], table: TableRecord) -> tuple[Option, ...]:
    """What a person would confirm in one go. It depends on stored things alone, so a restart changes nothing."""
    if game.decision is None or (name := table.seats[seat := game.decision.seat].bot) is None:
        return ()
    bot = new_bot(name, games.definition(table.game), f"{table.seed}/{table.position}/{seat}")
    draft = Draft.empty(game)
    while not draft.is_complete and draft.game.decision is not None:
        if len(draft.choices) >= DECISION_CAP:
            raise Stalled(f"{DECISION_CAP} decisions made")
        draft = draft.with_run([_choice(bot, draft.game.decision, Vantage(draft.game, seat), table)])
    return draft.choices


def _choice(bot: Bot, decision: Decision, vantage: Vantage, table: TableRecord) -> Option:
    """A fault met in an imagined game must not stop the real one."""
    try:
        return _offered(bot.choose(decision, vantage), decision)
    except Exception:
        logging.getLogger("westmarch.server").exception("A search failed, so the rules of thumb chose")
        return _offered(new_bot("heuristic", games.definition(table.game), "").choose(decision, vantage), decision)


def _offered(option: Option, decision: Decision) -> Option:
    if option not in decision.options and option not in decision.twins:
        raise RuntimeError(f"{option} was not offered by {decision.prompt.id}")
    return option
