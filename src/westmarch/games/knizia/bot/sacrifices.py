"""Taking corruption, or a roll, for the sake of the others."""

from typing import Final

from westmarch.games.knizia.bot import dangers
from westmarch.games.knizia.bot.holdings import CARD
from westmarch.games.knizia.bot.situation import Situation
from westmarch.kernel.records import PASS, Decision, Option

_PREPARED: Final = 4


def _agree_if(worthwhile: bool, decision: Decision) -> Option:
    return next(option for option in decision.options if (option != PASS) == worthwhile)


def volunteer(s: Situation, decision: Decision) -> Option:
    """Unless refusing costs less, or someone yet to be asked can bear it better."""
    steps = int(decision.prompt.args["amount"])
    refusing = dangers.sauron(s, 1) if s.last_tile == "tile-sauron" else dangers.everyone_rolls(s)
    mine, *later = [dangers.corruption(s, hobbit, steps) for hobbit in s.living[s.living.index(s.me) :]]
    return _agree_if(mine <= min([refusing, *later]), decision)


def prepare(s: Situation, decision: Decision) -> Option:
    return _agree_if(dangers.roll(s, s.me) < _PREPARED * CARD, decision)


def face_shelob(s: Situation, decision: Decision) -> Option:
    rolls = dangers.roll(s, s.me) + (dangers.roll(s, s.me, 1) + dangers.corruption(s, s.me, 3) / 6)
    return _agree_if(rolls < dangers.sauron(s, 2), decision)
