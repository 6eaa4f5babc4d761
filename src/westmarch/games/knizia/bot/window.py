"""What a window stands before, as its prompt tells it."""

from typing import Final, NamedTuple

from westmarch.games.knizia.bot import dangers, omens
from westmarch.games.knizia.bot.situation import Situation
from westmarch.games.knizia.rules.tiles import SUNDIAL_COSTS
from westmarch.games.knizia.view_types import KniziaHobbit
from westmarch.kernel.records import Decision

_FINDING_A_WILD: Final = 0.6


class Window(NamedTuple):
    moment: str
    harm: str = "none"
    amount: int = 0
    peril: bool = False
    seat: int | None = None


def window_of(decision: Decision) -> Window:
    args = decision.prompt.args
    seat = int(args["seat"]) if "seat" in args else None
    return Window(str(args["moment"]), str(args["harm"]), int(args["amount"]), args["peril"] == "yes", seat)


def event_is_due(s: Situation, window: Window) -> bool:
    return window.moment == "tile-turned" and tile_brings_an_event(s)


def tile_brings_an_event(s: Situation) -> bool:
    """Whether the last tile is a plain sundial, or one that the group visibly cannot pay."""
    cost = SUNDIAL_COSTS.get(s.last_tile or "")
    if cost is None:
        return s.last_tile == "tile-sundial"
    return (
        sum([len(hobbit.hand) for hobbit in s.living]) < cost.cards
        or sum([len(hobbit.tokens) for hobbit in s.living]) < cost.any_tokens
        or sum([hobbit.shields for hobbit in s.living]) < cost.shields
    )


def defeat_is_next(s: Situation) -> bool:
    """Whether the next event loses the game."""
    return s.in_mordor and s.table.event == len(omens.OMENS[s.table.place]) - 1


def harm_cost(s: Situation, window: Window) -> float:
    if window.harm == "sauron":
        return dangers.sauron(s, window.amount)
    if window.seat is None:
        return 0
    victim = s.table.hobbits[window.seat]
    if window.harm == "corruption":
        return dangers.corruption(s, victim, window.amount)
    if window.harm == "discard":
        return dangers.discard(s, victim, window.amount, len(victim.hand))
    if window.harm == "roll-and-discard":
        return omens.lacking_token(s, victim.seat)
    return dangers.roll(s, victim)


def rescue_by_healing(s: Situation, window: Window, hobbit: KniziaHobbit, steps: int) -> float:
    """What it is worth, if it keeps the hobbit in the game."""
    threatened = window.harm == "sauron" or (window.harm == "corruption" and window.seat == hobbit.seat)
    margin = s.margin(hobbit)
    if not threatened or not margin <= window.amount < margin + min(steps, hobbit.corruption):
        return 0
    return dangers.fall(s, hobbit) + dangers.healing(s, hobbit, steps)


def rescue_by_cards(s: Situation, window: Window, hobbit: KniziaHobbit) -> float:
    """What it is worth to find cards for a hobbit who would fall for want of them."""
    if not window.peril or window.seat != hobbit.seat or window.harm not in ("discard", "roll-and-discard", "toll"):
        return 0
    loss = dangers.corruption(s, hobbit, s.margin(hobbit))
    return loss * s.chance_of_no_wild(hobbit) * _FINDING_A_WILD if window.harm == "toll" else loss
