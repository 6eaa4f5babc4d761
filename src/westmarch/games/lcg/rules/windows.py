"""Action windows, the planning phase's among them."""

from westmarch.games.lcg.rules.abilities import usable
from westmarch.games.lcg.rules.asking import decide
from westmarch.games.lcg.rules.entering import play, playable
from westmarch.games.lcg.rules.faces import ACTION, Play
from westmarch.games.lcg.rules.force import BLANK, listening
from westmarch.games.lcg.rules.seats import turn_order
from westmarch.games.lcg.rules.timing import resolve
from westmarch.games.lcg.state import State, Use
from westmarch.games.lcg.terms import Moment
from westmarch.kernel.records import NOBODY, Decision, Option
from westmarch.kernel.scripts import poll, script
from westmarch.kernel.seats import clockwise, starting_with


def window(g: Play, moment: Moment, planner: int = NOBODY) -> None:
    """Poll the players in order, until all have passed in a row. The planner may play allies and attachments too."""
    seats = turn_order(g) if planner == NOBODY else clockwise(g.seats, planner)
    while (acted := _poll_actions(g, seats, moment, planner)) is not None:
        seat, choice = acted
        if choice.detail is None:
            play(g, seat, choice.card)
        else:
            resolve(g, Use(str(choice.detail), choice.card, seat, moment=moment))
        seats = starting_with(seat, seats)


def _actions(s: State, seat: int, moment: Moment, planner: int) -> list[Option]:
    listeners = listening(s, ACTION) if BLANK in s.in_force else s.in_force.get(ACTION, ())
    actions = usable(s, seat, listeners, ACTION, None, moment)
    return playable(s, seat) + actions if seat == planner else actions


@poll("actions", _actions)
def _poll_actions(s: State, seat: int, options: list[Option], moment: Moment, planner: int) -> Decision:
    return decide(s, seat, "lcg-ask-plan" if seat == planner else "lcg-ask-action", {"moment": moment}, options)


@script("lcg.plan", scopes=("player",))
def _plan(g: Play, seat: int) -> None:
    window(g, "planning", seat)


def planning_phase(g: Play) -> None:
    for seat in turn_order(g):
        _plan(g, seat)
