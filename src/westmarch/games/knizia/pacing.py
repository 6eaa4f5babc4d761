"""Which windows a table stops at. It passes the others, so that a quiet turn takes no extra clicks."""

from collections.abc import Sequence
from typing import Final

from msgspec.structs import replace

from westmarch.games.knizia.omens import is_ominous, sundial_is_up
from westmarch.games.knizia.powers import RING_STEPS
from westmarch.games.knizia.rules.bills import GUIDANCE, can_be_met
from westmarch.games.knizia.rules.debts import GUIDANCE_SYMBOLS
from westmarch.games.knizia.rules.hooks import BEARERS_POWERS, EVENTS, GANDALF_CARDS, YELLOW_CARDS
from westmarch.games.knizia.rules.interruptions import CALL_GANDALF, GANDALFS_PRICE, gandalfs_gifts
from westmarch.games.knizia.rules.seats import living
from westmarch.games.knizia.rules.tracks import steps_to_finish
from westmarch.games.knizia.state import NO_HARM, Bill, Cost, State
from westmarch.games.knizia.terms import Moment
from westmarch.games.protocol import Stops
from westmarch.kernel.game import Game
from westmarch.kernel.records import NOTHING, PASS, Decision, Message, Option

_STOP_POINTS: Final[tuple[Moment, ...]] = (
    "before-tile",
    "tile-turned",
    "event",
    "before-paying",
    "turn",
    "turn-end",
    "before-roll",
    "rolled",
    "missing-tokens",
)


def stop_points() -> Sequence[tuple[str, Message]]:
    return [(moment, Message("knizia-stop", {"moment": moment})) for moment in _STOP_POINTS]


def automatic_choice(game: Game[State], stops: Stops) -> Option | None:
    """Standing answers are for `averting` powers. "Never" gives way when a hobbit or the game is at stake."""
    s, decision = game.run.state, game.decision
    if decision is None or decision.prompt.id != "knizia-ask-interrupt":
        return None
    if stops.hold or decision.prompt.args["moment"] in stops.moments:
        return None
    answers = {power: stops.responses.get(power) for power in averting(s, decision)}
    always = [option for option in decision.options if answers.get(_power_of(s, option)) == "always"]
    if len(always) == 1:
        return always[0]
    if is_ominous(s, decision):
        return routine_choice(s, decision)
    wanted = [option for option in decision.options if answers.get(_power_of(s, option)) != "never"]
    return routine_choice(s, replace(decision, options=tuple(wanted)))


def is_telling(game: Game[State]) -> bool:
    """The players are partners, who may say what they hold."""
    return False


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
    return bool(averting(s, decision))


def averting(s: State, decision: Decision) -> tuple[str, ...]:
    """The seat's powers that would cancel what the window stands before."""
    if decision.prompt.id != "knizia-ask-interrupt":
        return ()
    held = [s.codes[option.card] for option in decision.options if option.card != NOTHING]
    powers = [key for key in dict.fromkeys(held) if YELLOW_CARDS[key].effect is None]
    if CALL_GANDALF in decision.options and decision.prompt.args["moment"] == "event":
        gifts = [GANDALF_CARDS[key] for key in gandalfs_gifts(s, "event", NO_HARM)]
        powers += [CALL_GANDALF.verb] if any(gift.effect is None for gift in gifts) else []
    return tuple(powers)


def _could_end_the_board(s: State, decision: Decision) -> bool:
    """With the Ring, Guidance or both, of which this seat has a share."""
    guided = GUIDANCE in s.gandalf and any(s.hobbits[seat].shields >= GANDALFS_PRICE for seat in living(s))
    reach = (0 if s.ring_used else RING_STEPS) + (GUIDANCE_SYMBOLS if guided else 0)
    has_a_share = any(o.verb in BEARERS_POWERS or (guided and o == CALL_GANDALF) for o in decision.options)
    return has_a_share and steps_to_finish(s) <= reach


def _power_of(s: State, option: Option) -> str:
    """A yellow card's code, or else `the-ring` or `gandalf`."""
    return option.verb if option.card == NOTHING else s.codes[option.card]
