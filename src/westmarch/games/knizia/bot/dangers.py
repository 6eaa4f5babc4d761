"""What corruption, Sauron and the die cost, in points. A point is about one step of a hobbit in no great danger."""

from math import exp
from typing import Final

from westmarch.games.knizia.bot.holdings import card_price
from westmarch.games.knizia.bot.situation import Situation
from westmarch.games.knizia.components import DIE, HOBBITS
from westmarch.games.knizia.terms import DieFace
from westmarch.games.knizia.view_types import KniziaHobbit

DEFEAT: Final = 40.0
_LAST_STEP: Final = 3.5
_BEARERS_SHARE: Final = 1.35
_BEARERS_SHARE_IN_MORDOR: Final = 2.8
_OTHERS_SHARE_IN_MORDOR: Final = 0.5
_COMFORT: Final = 1.2
_COMFORT_A_BOARD: Final = 2.4
_COMPANION: Final = 1.5
_COMPANION_A_BOARD: Final = 2.0

MARKS: Final[dict[DieFace, int]] = dict(zip(DIE, (0, 1, 2, 3, 2, 1), strict=True))


def fall(s: Situation, hobbit: KniziaHobbit) -> float:
    """The cost of an elimination."""
    if hobbit is s.bearer:
        return DEFEAT
    return _COMPANION + _COMPANION_A_BOARD * s.boards_left


def strain(s: Situation, margin: int, steps: int) -> float:
    """Each step towards Sauron costs more than the one before, and a longer road calls for a wider margin."""
    comfort = _COMFORT + _COMFORT_A_BOARD * s.boards_left
    left = margin - steps if margin > steps else 0
    return _LAST_STEP * comfort * (exp(-left / comfort) - exp(-margin / comfort))


def corruption(s: Situation, hobbit: KniziaHobbit, steps: int) -> float:
    """Negative for steps back."""
    if hobbit is s.bearer:
        share = _BEARERS_SHARE_IN_MORDOR if s.in_mordor else _BEARERS_SHARE
    else:
        share = _OTHERS_SHARE_IN_MORDOR if s.in_mordor else 1.0
    margin = s.margin(hobbit)
    return share * strain(s, margin, steps) + (fall(s, hobbit) if steps >= margin else 0.0)


def healing(s: Situation, hobbit: KniziaHobbit, steps: int) -> float:
    return -corruption(s, hobbit, -min(steps, hobbit.corruption))


def sauron(s: Situation, steps: int) -> float:
    if steps not in s.advances:
        s.advances[steps] = sum([corruption(s, hobbit, steps) for hobbit in s.living])
    return s.advances[steps]


def discard(s: Situation, hobbit: KniziaHobbit, cards: int, held: int) -> float:
    if held < cards:
        return corruption(s, hobbit, s.margin(hobbit))
    return cards * card_price(held) * 0.7  # the worst cards go


def face(s: Situation, hobbit: KniziaHobbit, shown: DieFace, held: int) -> float:
    if shown == "sauron":
        return sauron(s, 1)
    amount = min(MARKS[shown], HOBBITS[hobbit.character].most_harm_from_a_roll)
    return discard(s, hobbit, amount, held) if shown == "discard-2" else corruption(s, hobbit, amount)


def roll(s: Situation, hobbit: KniziaHobbit, cards_spent: int = 0) -> float:
    held = len(hobbit.hand) - cards_spent
    key = (hobbit.seat, held)
    if key not in s.rolls:
        s.rolls[key] = sum([face(s, hobbit, shown, held) for shown in DIE if shown != "blank"]) / len(DIE)
    return s.rolls[key]


def everyone_rolls(s: Situation) -> float:
    return sum([roll(s, hobbit) for hobbit in s.living])
