"""Which windows a table stops at. It passes the others, so that a quiet turn takes no extra clicks."""

from collections.abc import Sequence

from westmarch.games.knizia.omens import is_ominous, sundial_is_up
from westmarch.games.knizia.powers import RING_STEPS
from westmarch.games.knizia.rules.bills import GUIDANCE, GUIDANCE_SYMBOLS, can_be_met
from westmarch.games.knizia.rules.hooks import BEARERS_POWERS, EVENTS, GANDALF_CARDS, YELLOW_CARDS
from westmarch.games.knizia.rules.interruptions import CALL_GANDALF, GANDALFS_PRICE, gandalfs_gifts
from westmarch.games.knizia.rules.seats import living
from westmarch.games.knizia.rules.tracks import steps_to_finish
from westmarch.games.knizia.state import NO_HARM, Bill, Cost, State
from westmarch.games.protocol import Stops
from westmarch.kernel.game import Game
from westmarch.kernel.records import NOTHING, PASS, Decision, Message, Option


def routine_choice(s: State, decision: Decision) -> Option | None:
    if decision.prompt.id != "knizia-ask-interrupt":
        return None
    return None if _matters(s, decision) else PASS


def _matters(s: State, decision: Decision) -> bool:
    args = decision.prompt.args
    moment = args["moment"]
    if args["harm"] == "toll" and can_be_met(s, Bill(Cost(symbols=("wild",)), int(args["seat"]))):
        return False
    if is_ominous(s, decision) and moment != "event":  # an event's harm has its own windows
        return True
    if moment == "before-tile":
        return s.event == len(EVENTS[s.place]) - 1
    if moment == "tile-turned" and sundial_is_up(s) and _could_end_the_board(s, decision):
        return True
    return _could_avert(s, decision)


def _could_avert(s: State, decision: Decision) -> bool:
    """Whether the seat holds something that would cancel what the window stands before."""
    powers = [YELLOW_CARDS[s.codes[option.card]] for option in decision.options if option.card != NOTHING]
    if CALL_GANDALF in decision.options and decision.prompt.args["moment"] == "event":
        powers += [GANDALF_CARDS[key] for key in gandalfs_gifts(s, "event", NO_HARM)]
    return any(power.effect is None for power in powers)


def _could_end_the_board(s: State, decision: Decision) -> bool:
    """With the Ring, Guidance or both, of which this seat has a share."""
    guided = GUIDANCE in s.gandalf and any(s.hobbits[seat].shields >= GANDALFS_PRICE for seat in living(s))
    reach = (0 if s.ring_used else RING_STEPS) + (GUIDANCE_SYMBOLS if guided else 0)
    has_a_share = any(o.verb in BEARERS_POWERS or (guided and o == CALL_GANDALF) for o in decision.options)
    return has_a_share and steps_to_finish(s) <= reach


def stop_points() -> Sequence[tuple[str, Message]]:
    return ()


def automatic_choice(game: Game[State], stops: Stops) -> Option | None:
    return None if stops.hold or game.decision is None else routine_choice(game.run.state, game.decision)


def is_telling(game: Game[State]) -> bool:
    return False
