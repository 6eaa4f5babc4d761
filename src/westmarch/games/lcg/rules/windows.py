"""Action windows, the planning phase's among them."""

from westmarch.games.lcg.rules.abilities import resolve, usable
from westmarch.games.lcg.rules.asking import decide
from westmarch.games.lcg.rules.entering import play, playable
from westmarch.games.lcg.rules.faces import ACTION, Play
from westmarch.games.lcg.rules.seats import turn_order
from westmarch.games.lcg.state import State, Use
from westmarch.games.lcg.terms import Moment
from westmarch.kernel.records import NOBODY, NOTHING, PASS, Decision
from westmarch.kernel.scripts import question, script, step


def window(g: Play, moment: Moment, planner: int = NOBODY) -> None:
    """Poll the players in order, until all have passed in a row. The planner may play allies and attachments too."""
    turn = passes = 0
    while passes < g.seats:
        choice = _ask_action(g, moment, planner, turn)
        if choice.card == NOTHING:
            turn += 1
            passes += 1
            continue
        passes = 0
        seat = _seat_polled(g, planner, turn)
        if choice.detail is None:
            play(g, seat, choice.card)
        else:
            resolve(g, Use(str(choice.detail), choice.card, seat))


def _polled(s: State, planner: int, turn: int) -> int:
    return ((s.first_player if planner == NOBODY else planner) + turn) % s.seats


_seat_polled = step("polled")(_polled)


@question("action")
def _ask_action(s: State, moment: Moment, planner: int, turn: int) -> Decision:
    seat = _polled(s, planner, turn)
    options = usable(s, seat, s.in_force.get(ACTION, ()), ACTION, None)
    options.append(PASS)
    if seat == planner:
        return decide(s, seat, "lcg-ask-plan", {"moment": moment}, playable(s, seat) + options)
    return decide(s, seat, "lcg-ask-action", {"moment": moment}, options)


@script("lcg.plan", scopes=("player",))
def _plan(g: Play, seat: int) -> None:
    window(g, "planning", seat)


def planning_phase(g: Play) -> None:
    for seat in turn_order(g):
        _plan(g, seat)
