"""The sequence of a round."""

from collections.abc import Callable
from typing import Final, NoReturn

from westmarch.games.lcg.rules import parties
from westmarch.games.lcg.rules.combat import combat_phase
from westmarch.games.lcg.rules.encounter import encounter_phase
from westmarch.games.lcg.rules.entering import give_control
from westmarch.games.lcg.rules.faces import Play
from westmarch.games.lcg.rules.force import expire
from westmarch.games.lcg.rules.memory import forget, tell
from westmarch.games.lcg.rules.quest import quest_phase, rest_of_quest_phase
from westmarch.games.lcg.rules.settling import settle
from westmarch.games.lcg.rules.stages import resolve_stage
from westmarch.games.lcg.rules.timing import announce
from westmarch.games.lcg.rules.travel import travel_phase
from westmarch.games.lcg.rules.upkeep import refresh_phase, resource_phase
from westmarch.games.lcg.rules.windows import planning_phase, window
from westmarch.games.lcg.state import Event, State
from westmarch.games.lcg.terms import Phase
from westmarch.kernel.records import NOBODY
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

# What each party plays of the phase during which the players parted.
_REST_OF_PHASE: Final[dict[Phase, Callable[[Play], None]]] = {
    "resource": lambda g: window(g, "resources-collected"),
    "planning": planning_phase,
    "quest": rest_of_quest_phase,
    "travel": lambda g: window(g, "travelled"),
    "encounter": lambda g: window(g, "engagement-checks-made"),
    "combat": lambda g: window(g, "combat-over"),
    "refresh": lambda g: window(g, "refreshed"),
}

_PHASE_BEGINS: Final = Event("phase-begins")
_PHASE_ENDS: Final = Event("phase-ends")
_ROUND_ENDS: Final = Event("round-ends")


@chapter("lcg.phase")
def play_phase(g: Play, phase: Phase) -> NoReturn:
    rules, following = _PHASES[phase]
    if _open_phase(g, phase):
        _next_party(g)
    announce(g, _PHASE_BEGINS)
    rules(g)
    _end_phase(g, phase)
    play_phase(g, following)


def _end_phase(g: Play, phase: Phase) -> None:
    announce(g, _PHASE_ENDS)
    if _close_phase(g):
        settle(g)
    if phase == "refresh":
        announce(g, _ROUND_ENDS)
        if _close_round(g):
            settle(g)


@chapter("lcg.part-ways")
def _part_ways(g: Play) -> NoReturn:
    for hero, owner in parties.lent_heroes(g):
        give_control(g, hero, owner)
    parties.part_ways(g)
    _next_party(g)


@chapter("lcg.abandon-party")
def _abandon_party(g: Play) -> NoReturn:
    parties.abandon(g)
    _next_party(g)


@chapter("lcg.next-party")
def _next_party(g: Play) -> NoReturn:
    """Every party begins the phase before any plays it."""
    owed = parties.turn_to_next_party(g)
    phase = _current_phase(g)
    rules, following = _PHASES[phase]
    if owed == "arrival":
        resolve_stage(g)
    elif owed == "beginning":
        announce(g, _PHASE_BEGINS)
    elif owed:
        (rules if owed == "phase" else _REST_OF_PHASE[phase])(g)
        _end_phase(g, phase)
    else:
        play_phase(g, following)
    _next_party(g)


@step("current-phase")
def _current_phase(s: State) -> Phase:
    return s.phase


@step("open-phase")
def _open_phase(s: State, phase: Phase) -> bool | None:
    """Whether the players are at separate staging areas. Older saves hold None, which compiled code must accept."""
    s.phase = phase
    s.departed = {}
    if phase == "resource":
        tell(s, "lcg-round", round=s.round)
    tell(s, "lcg-phase", phase=phase)
    if s.apart:
        parties.open_phase_for_all(s)
    return bool(s.apart)


@step("close-phase")
def _close_phase(s: State) -> bool:
    """Whether any lasting effect may have ended."""
    if s.phase == "quest":
        for piece in s.pieces.values():
            piece.committed = False
    elif s.phase == "refresh" and s.token == NOBODY:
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
