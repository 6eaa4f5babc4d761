"""What the search bot is told of Middle-earth CCG."""

from collections.abc import Sequence
from math import tanh
from pathlib import Path
from typing import Any, Final

from westmarch.games.meccg import bot
from westmarch.games.meccg.bot.reflexes import reflex
from westmarch.games.meccg.bot.situation import Situation
from westmarch.games.meccg.bot.style import SHARP
from westmarch.games.meccg.glance import glance
from westmarch.games.meccg.guide import alternatives, features
from westmarch.games.meccg.state import State
from westmarch.games.protocol import Guide, Line, Tuning
from westmarch.kernel.game import Game
from westmarch.kernel.records import Decision, Option

_USUAL_STAMINA: Final = 1100
_STAMINA: Final = {"movement": 800, "site": 160}
"""Playouts from these phases are short, so more of their time goes in dealing and judging."""
_CLEAR_MARGIN: Final = 4.0
"""In points. A narrower result counts as partly the other way, which steadies both the fit and the search."""


class MiddleEarthGuide:
    tuning = Tuning(iterations=64, caution=0.65, margin=0.02)
    features = features.FEATURES
    weights = Path(__file__).with_name("weights.json")

    def counsel(self, table: Any, decision: Decision) -> Option:
        return bot.choose(table, decision, SHARP)

    def is_weighty(self, decision: Decision) -> bool:
        return alternatives.is_weighty(decision)

    def alternatives(self, table: Any, decision: Decision, usual: Line) -> Sequence[Line]:
        return [(option,) for option in alternatives.alternatives(Situation(table, SHARP), decision, usual[0])]

    def clock(self, game: Game[State]) -> int:
        """It ticks as a turn begins, and again once its site phase is over."""
        s = game.run.state
        return 2 * s.turn + (s.phase in ("end-of-turn", "council"))

    def horizon(self, game: Game[State]) -> int:
        """The end of the next site phase."""
        return self.clock(game) + 1 | 1

    def stamina(self, game: Game[State]) -> int:
        return _STAMINA.get(game.run.state.phase, _USUAL_STAMINA)

    def playout_choice(self, game: Game[State], decision: Decision) -> Option:
        return reflex(decision) or bot.choose(glance(game.run.state, decision.seat, decision), decision, SHARP)

    def measure(self, game: Game[State], seat: int) -> list[float]:
        return features.measure(game.run.state, seat)

    def settings(self, game: Game[State], seat: int) -> Sequence[str]:
        return ()

    def outcome(self, game: Game[State], seat: int) -> float:
        result = game.result
        assert result is not None
        if result.scores is None:
            return float(seat in result.winners)
        return (1 + tanh(2 * (result.scores[seat] - result.scores[1 - seat]) / _CLEAR_MARGIN)) / 2


GUIDE: Final[Guide[State]] = MiddleEarthGuide()
