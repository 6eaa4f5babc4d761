"""The sequence of a round."""

from collections.abc import Callable
from typing import Final, NoReturn

from westmarch.games.lcg.rules.combat import combat_phase
from westmarch.games.lcg.rules.encounter import encounter_phase
from westmarch.games.lcg.rules.faces import Play
from westmarch.games.lcg.rules.force import expire
from westmarch.games.lcg.rules.memory import forget, tell
from westmarch.games.lcg.rules.quest import quest_phase
from westmarch.games.lcg.rules.settling import settle
from westmarch.games.lcg.rules.timing import announce
from westmarch.games.lcg.rules.travel import travel_phase
from westmarch.games.lcg.rules.upkeep import refresh_phase, resource_phase
from westmarch.games.lcg.rules.windows import planning_phase
from westmarch.games.lcg.state import Event, State
from westmarch.games.lcg.terms import Phase
from westmarch.kernel.scripts import chapter, step

# Each phase's rules, and the phase that follows it.
_PHASES: Final[dict[Phase, tuple[Callable[[Play], None], Phase]]] = {
    "resource": (resource_phase, "planning"),
    "planning": (planning_phase, "quest"),
    "quest": (quest_phase, "travel"),
    "travel": (travel_phase, "encounter"),
    "encounter": (encounter_phase, "combat"),
    "combat": (combat_phase, "refresh"),
    "refresh": (refresh_phase, "resource"),
}

_PHASE_BEGINS: Final = Event("phase-begins")
_PHASE_ENDS: Final = Event("phase-ends")
_ROUND_ENDS: Final = Event("round-ends")


@chapter("lcg.phase")
def play_phase(g: Play, phase: Phase) -> NoReturn:
    rules, following = _PHASES[phase]
    _open_phase(g, phase)
    announce(g, _PHASE_BEGINS)
    rules(g)
    announce(g, _PHASE_ENDS)
    if _close_phase(g):
        settle(g)
    if phase == "refresh":
        announce(g, _ROUND_ENDS)
        if _close_round(g):
            settle(g)
    play_phase(g, following)


@step("open-phase")
def _open_phase(s: State, phase: Phase) -> None:
    s.phase = phase
    s.departed = {}
    if phase == "resource":
        tell(s, "lcg-round", round=s.round)
    tell(s, "lcg-phase", phase=phase)


@step("close-phase")
def _close_phase(s: State) -> bool:
    """Whether any lasting effect may have ended."""
    if s.phase == "quest":
        for piece in s.pieces.values():
            piece.committed = False
    elif s.phase == "refresh":
        s.round += 1  # the FAQ's score counts a round as the refresh phase ends
    had_effects = bool(s.lasting)
    expire(s, "phase")
    forget(s, "phase")
    return had_effects


@step("close-round")
def _close_round(s: State) -> bool:
    had_effects = bool(s.lasting)
    expire(s, "round")
    forget(s, "round")
    return had_effects
