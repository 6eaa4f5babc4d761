"""Which windows a table stops at. It passes the others, so that a quiet turn takes no extra clicks."""

from westmarch.games.knizia.powers import RING_STEPS
from westmarch.games.knizia.rules.bills import GUIDANCE, GUIDANCE_SYMBOLS, can_be_met
from westmarch.games.knizia.rules.hooks import BEARERS_POWERS, EVENTS, GANDALF_CARDS, YELLOW_CARDS
from westmarch.games.knizia.rules.interruptions import GANDALFS_PRICE
from westmarch.games.knizia.rules.seats import living
from westmarch.games.knizia.rules.tracks import steps_to_finish
from westmarch.games.knizia.state import Bill, Cost, State
from westmarch.kernel.records import NOTHING, PASS, Decision, Option


def routine_choice(s: State, decision: Decision) -> Option | None:
    if decision.prompt.id != "knizia-ask-interrupt":
        return None
    return None if _matters(s, decision) else PASS


def _matters(s: State, decision: Decision) -> bool:
    args = decision.prompt.args
    moment = args["moment"]
    if args["peril"] == "yes":
        return args["harm"] != "toll" or not can_be_met(s, Bill(Cost(symbols=("wild",)), int(args["seat"])))
    last_event_is_next = s.event == len(EVENTS[s.place]) - 1
    if moment == "before-tile":
        return last_event_is_next
    if moment == "tile-turned" and _could_end_the_board(s, decision):
        tile = s.codes[s.turned_tiles[-1]]
        return tile.startswith("tile-sundial") or _tile_is_fatal(s, tile) or _could_avert(s, decision)
    return _could_avert(s, decision)


def _could_avert(s: State, decision: Decision) -> bool:
    """Whether the seat holds something that would cancel what the window stands before."""
    moment = decision.prompt.args["moment"]
    for option in decision.options:
        if option.card != NOTHING and YELLOW_CARDS[s.codes[option.card]].effect is None:
            return True
        if option.verb == "gandalf" and any(
            GANDALF_CARDS[key].effect is None and moment in GANDALF_CARDS[key].moments for key in s.gandalf
        ):
            return True
    return False


def _could_end_the_board(s: State, decision: Decision) -> bool:
    """With the Ring, Guidance or both, of which this seat has a share."""
    guided = GUIDANCE in s.gandalf and any(s.hobbits[seat].shields >= GANDALFS_PRICE for seat in living(s))
    reach = (0 if s.ring_used else RING_STEPS) + (GUIDANCE_SYMBOLS if guided else 0)
    has_a_share = any(o.verb in BEARERS_POWERS or (guided and o.verb == "gandalf") for o in decision.options)
    return has_a_share and steps_to_finish(s) <= reach


def _tile_is_fatal(s: State, tile: str) -> bool:
    """An activity tile can lead to a roll, but that has its own windows."""
    exposed = {"tile-ring-bearer": (s.bearer,), "tile-sauron": living(s)}.get(tile, ())
    return any(s.hobbits[seat].corruption + 1 >= s.sauron for seat in exposed)
