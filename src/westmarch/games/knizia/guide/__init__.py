"""What steers the search bot in the board game. Playouts run to the start of a later turn."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Final

from westmarch.games.knizia import bot
from westmarch.games.knizia.guide import features
from westmarch.games.knizia.state import State
from westmarch.games.knizia.view import bare_table
from westmarch.games.protocol import Guide, Line, Tuning
from westmarch.kernel.game import Game
from westmarch.kernel.records import PASS, PICK, Decision, Option

_PROMPTS: Final = frozenset(
    f"knizia-ask-{name}" for name in ("move", "track", "rest", "gift", "target", "volunteer", "prepare", "shelob")
)
_MOMENTS: Final = frozenset({"event", "rolled", "missing-tokens", "peril"})
"""The windows that stand right before a harm."""


class BoardGameGuide:
    tuning = Tuning(iterations=48, caution=1.0, margin=0.05)
    features = features.FEATURES
    weights = Path(__file__).with_name("weights.json")

    def is_weighty(self, decision: Decision) -> bool:
        return decision.prompt.id in _PROMPTS or decision.prompt.args.get("moment") in _MOMENTS

    def alternatives(self, table: Any, decision: Decision, usual: Line) -> Sequence[Line]:
        """Declining and resting come last among the options, and should not be the first to be left out."""
        others = [option for option in reversed(decision.options) if option != usual[0] and option.verb != PICK]
        if decision.prompt.id == "knizia-ask-move":
            others = [option for option in others if _is_a_move(option, bool(table.played))]
        return [(option,) for option in others]

    def clock(self, game: Game[State]) -> int:
        return game.run.state.turn

    def horizon(self, game: Game[State]) -> int:
        return game.run.state.turn + 1

    def stamina(self, game: Game[State]) -> int:
        return 2500

    def playout_choice(self, game: Game[State], decision: Decision) -> Option:
        s = game.run.state
        return bot.reflex(s, decision) or bot.choose(bare_table(s, decision.seat), decision)

    def measure(self, game: Game[State], seat: int) -> list[float]:
        return features.measure(_as_the_turn_began(game))

    def settings(self, game: Game[State], seat: int) -> Sequence[str]:
        return features.settings(_as_the_turn_began(game))

    def outcome(self, game: Game[State], seat: int) -> float:
        return float(game.result is not None and seat in game.result.winners)


def _is_a_move(option: Option, has_played: bool) -> bool:
    """Throwing a card away, or passing when one could draw, is never better."""
    return has_played if option == PASS else option.verb != "play" or option.detail is not None


def _as_the_turn_began(game: Game[State]) -> State:
    """By its first decision, tiles have been turned whose harm may be only half done."""
    checkpoint = game.run.checkpoint
    return checkpoint.state if checkpoint is not None and isinstance(checkpoint.state, State) else game.run.state


GUIDE: Final[Guide[State]] = BoardGameGuide()
