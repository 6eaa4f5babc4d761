"""What steers the search bot in the Card Game.

Playouts run through the next round's planning. Before it, an ally in hand is worth nearly one in play, and the
evaluation's faults would decide between playing a card and keeping it.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Final

from westmarch.games.lcg import bot
from westmarch.games.lcg.guide import features, lines
from westmarch.games.lcg.state import State
from westmarch.games.lcg.view import bare_table
from westmarch.games.protocol import Guide, Line, Tuning
from westmarch.kernel.game import Game
from westmarch.kernel.records import NOTHING, Decision, Option

_ROUNDS_A_SCENARIO: Final = 1000
"""More than any lasts, for the rounds of a campaign start again with each."""


class CardGameGuide:
    tuning = Tuning(iterations=36, caution=1.0, margin=0.04)
    features = features.FEATURES
    weights = Path(__file__).with_name("weights.json")

    def is_weighty(self, decision: Decision) -> bool:
        return lines.is_weighty(decision)

    def alternatives(self, table: Any, decision: Decision, usual: Line) -> Sequence[Line]:
        return lines.alternatives(table, decision, usual)

    def clock(self, game: Game[State]) -> int:
        s = game.run.state
        return _ROUNDS_A_SCENARIO * len(s.scores) + s.round - (s.phase in ("setup", "refresh", "resource", "planning"))

    def horizon(self, game: Game[State]) -> int:
        s = game.run.state
        return _ROUNDS_A_SCENARIO * len(s.scores) + max(1, s.round) + 1

    def stamina(self, game: Game[State]) -> int:
        return 80_000 // (20 + len(game.run.state.pieces))

    def playout_choice(self, game: Game[State], decision: Decision) -> Option:
        s = game.run.state
        return bot.reflex(s, decision) or bot.choose(bare_table(s, decision.seat, decision), decision)

    def measure(self, game: Game[State], seat: int) -> list[float]:
        return features.measure(game.run.state)

    def settings(self, game: Game[State], seat: int) -> Sequence[str]:
        s = game.run.state
        stage = "" if s.quest == NOTHING else s.codes[s.quest]
        return [s.scenario, f"{s.scenario} {stage}", f"{s.seats} players"]

    def outcome(self, game: Game[State], seat: int) -> float:
        return float(game.result is not None and seat in game.result.winners)


GUIDE: Final[Guide[State]] = CardGameGuide()
