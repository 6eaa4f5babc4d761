"""Which action windows a table stops at, so that an ability that is always there does not stop them all."""

from collections.abc import Sequence
from typing import Final

from westmarch.games.lcg.rules.faces import ABILITIES
from westmarch.games.lcg.state import State
from westmarch.games.lcg.view import moment_of
from westmarch.games.protocol import Stops
from westmarch.kernel.game import Game
from westmarch.kernel.records import PASS, Decision, Message, Option

_PRELUDES_TO_A_FIGHT: Final = ("shadows-dealt", "enemy-attack-resolved")


def routine_choice(s: State, decision: Decision) -> Option | None:
    if decision.prompt.id != "lcg-ask-action":
        return None
    moment = moment_of(decision)
    if moment in _PRELUDES_TO_A_FIGHT and not any(piece.zone == "engaged" for piece in s.pieces.values()):
        return PASS
    timely = any(moment in ABILITIES[str(option.detail)].timely for option in decision.options if option != PASS)
    return None if timely else PASS


def stop_points() -> Sequence[tuple[str, Message]]:
    return ()


def automatic_choice(game: Game[State], stops: Stops) -> Option | None:
    return None if stops.hold or game.decision is None else routine_choice(game.run.state, game.decision)


def is_telling(game: Game[State]) -> bool:
    return False
