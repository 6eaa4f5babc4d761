"""Action windows, the planning phase's among them."""

from westmarch.games.lcg.rules.abilities import resolve, usable
from westmarch.games.lcg.rules.asking import decide
from westmarch.games.lcg.rules.entering import play, playable
from westmarch.games.lcg.rules.faces import ACTION, Play
from westmarch.games.lcg.rules.seats import starting_with, turn_order
from westmarch.games.lcg.state import State, Use
from westmarch.games.lcg.terms import Moment
from westmarch.kernel.records import NOBODY, PASS, Decision
from westmarch.kernel.scripts import question, script


def window(g: Play, moment: Moment, planner: int = NOBODY) -> None:
    """Poll the players in order, until all have passed in a row. The planner may play allies and attachments too."""
    seats = turn_order(g)
    if planner != NOBODY:
        seats = starting_with(planner, seats)
    turn = passes = 0
    while passes < len(seats):
        seat = seats[turn % len(seats)]
        choice = _ask_action(g, seat, moment, seat == planner)
        if choice == PASS:
            turn += 1
            passes += 1
            continue
        passes = 0
        if choice.detail is None:
            play(g, seat, choice.card)
        else:
            resolve(g, Use(str(choice.detail), choice.card, seat))


@question("action")
def _ask_action(s: State, seat: int, moment: Moment, planning: bool) -> Decision:
    actions = usable(s, seat, s.in_force.get(ACTION, ()), ACTION, None)
    if planning:
        return decide(s, seat, "lcg-ask-plan", {"moment": moment}, [*playable(s, seat), *actions, PASS])
    return decide(s, seat, "lcg-ask-action", {"moment": moment}, [*actions, PASS])


@script("lcg.plan", scopes=("player",))
def _plan(g: Play, seat: int) -> None:
    window(g, "planning", seat)


def planning_phase(g: Play) -> None:
    for seat in turn_order(g):
        _plan(g, seat)
