"""Which action windows a table stops at, so that an ability that is always there does not stop them all."""

from typing import Final

from westmarch.games.lcg.rules.faces import ABILITIES
from westmarch.games.lcg.state import State
from westmarch.games.lcg.view import moment_of
from westmarch.kernel.records import PASS, Decision, Option

_PRELUDES_TO_A_FIGHT: Final = ("shadows-dealt", "enemy-attack-resolved")


def routine_choice(s: State, decision: Decision) -> Option | None:
    if decision.prompt.id != "lcg-ask-action":
        return None
    moment = moment_of(decision)
    if moment in _PRELUDES_TO_A_FIGHT and not any(piece.zone == "engaged" for piece in s.pieces.values()):
        return PASS
    timely = any(moment in ABILITIES[str(option.detail)].timely for option in decision.options if option != PASS)
    return None if timely else PASS
