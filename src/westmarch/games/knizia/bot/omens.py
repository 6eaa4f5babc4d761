"""What each event threatens, and what it takes to escape it."""

from typing import Final, NamedTuple

from westmarch.games.knizia.bot import dangers
from westmarch.games.knizia.bot.holdings import TOLL
from westmarch.games.knizia.bot.situation import Situation
from westmarch.games.knizia.terms import Activity, Token


class Omen(NamedTuple):
    sauron: int = 0
    bearer_rolls: int = 0
    all_roll: bool = False
    other_harm: float = 0
    price: float = 0
    """About what it costs to pay, in points."""
    payable: float = 0
    """The chance that it can be paid."""
    goals: tuple[tuple[Activity, int], ...] = ()
    """The positions that the markers must have reached to escape it."""
    token: Token | None = None
    """Whoever lacks it rolls and discards."""
    toll: bool = False
    """Whoever has neither a wild nor the shields falls."""


OMENS: Final[dict[str, tuple[Omen, ...]]] = {
    "moria": (
        Omen(sauron=1, price=1.1, payable=1),
        Omen(all_roll=True, price=2.2, payable=0.85),
        Omen(sauron=2, other_harm=2, price=0.5, payable=0.7),
        Omen(sauron=2, bearer_rolls=1, goals=(("travelling", 7), ("hiding", 7))),
        Omen(sauron=2, price=3, payable=0.8),
        Omen(other_harm=3.5),
    ),
    "helms-deep": (
        Omen(other_harm=3, price=1, payable=0.95),
        Omen(sauron=1, bearer_rolls=1, other_harm=1, goals=(("friendship", 7),)),
        Omen(sauron=2, other_harm=2, goals=(("travelling", 5),)),
        Omen(all_roll=True, price=1.4, payable=0.55),
        Omen(sauron=2, price=3, payable=0.9),
        Omen(sauron=2, bearer_rolls=1),
    ),
    "shelobs-lair": (
        Omen(),
        Omen(other_harm=2.5, toll=True),
        Omen(sauron=2, other_harm=1, price=0, payable=0.7),
        Omen(all_roll=True, price=1, payable=0.35),
        Omen(other_harm=4),
        Omen(sauron=3, price=4, payable=0.3),
    ),
    "mordor": (
        Omen(),
        Omen(all_roll=True, other_harm=1, goals=(("friendship", 6),)),
        Omen(token="heart"),
        Omen(token="sun"),
        Omen(sauron=3, price=5, payable=0.7),
        Omen(other_harm=dangers.DEFEAT),
    ),
}


def penalty(s: Situation, omen: Omen) -> float:
    """If nothing is paid and no goal is reached."""
    harm = omen.other_harm
    if omen.sauron:
        harm += dangers.sauron(s, omen.sauron)
    if omen.bearer_rolls:
        harm += omen.bearer_rolls * dangers.roll(s, s.bearer)
    if omen.all_roll:
        harm += dangers.everyone_rolls(s)
    if omen.token:
        harm += sum([lacking_token(s, hobbit.seat) for hobbit in s.living if omen.token not in hobbit.tokens])
    if omen.toll:
        poor = [hobbit for hobbit in s.living if hobbit.shields < TOLL]
        harm += sum([s.chance_of_no_wild(hobbit) * dangers.fall(s, hobbit) for hobbit in poor])
    return harm


def lacking_token(s: Situation, seat: int) -> float:
    hobbit = s.table.hobbits[seat]
    return dangers.roll(s, hobbit) + dangers.discard(s, hobbit, 2, len(hobbit.hand))


def likely_cost(s: Situation, omen: Omen) -> float:
    """If no goal is reached."""
    unpaid = penalty(s, omen)
    return omen.payable * min(omen.price, unpaid) + (1 - omen.payable) * unpaid


def cost_now(s: Situation, omen: Omen) -> float:
    """Of the event just reached."""
    if omen.goals and all(s.table.markers[activity] >= goal for activity, goal in omen.goals):
        return 0
    return likely_cost(s, omen)
