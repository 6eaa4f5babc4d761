"""Whether what lies just ahead could cost a hobbit or the game, judging from what everyone can see.

Rolls are left out, as each has its own windows.
"""

from msgspec.structs import replace

from westmarch.games.knizia.rules.hooks import EVENTS
from westmarch.games.knizia.rules.interruptions import endangered
from westmarch.games.knizia.rules.seats import living
from westmarch.games.knizia.state import NO_HARM, Harm, State
from westmarch.kernel.records import Decision


def is_ominous(s: State, decision: Decision) -> bool:
    """For a window: about what it stands before."""
    args = decision.prompt.args
    moment = args.get("moment")
    if args.get("peril") == "yes":
        return True
    if moment == "before-tile":
        return _is_grave(s, s.event) or _is_fatal(s, "tile-sauron")
    if moment == "tile-turned":
        return _is_grave(s, s.event) if sundial_is_up(s) else _is_fatal(s, s.codes[s.turned_tiles[-1]])
    if moment == "event":
        return _is_grave(s, s.event - 1)
    if moment == "before-paying" and args["harm"] == "none":
        return _is_grave(s, s.event - 1) or _is_grave(s, s.event)  # the event's cost, or a sundial's
    return False


def sundial_is_up(s: State) -> bool:
    return s.codes[s.turned_tiles[-1]].startswith("tile-sundial")


def _is_grave(s: State, rung: int) -> bool:
    if not 0 <= rung < len(EVENTS[s.place]):
        return False
    event = EVENTS[s.place][rung]
    return event.unavoidable or any(endangered(s, replace(event.at_worst, seat=seat)) for seat in living(s))


def _is_fatal(s: State, tile: str) -> bool:
    harms = {"tile-ring-bearer": Harm("corruption", s.bearer, 1), "tile-sauron": Harm("sauron", amount=1)}
    return bool(endangered(s, harms.get(tile, NO_HARM)))
