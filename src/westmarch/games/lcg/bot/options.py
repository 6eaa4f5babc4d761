"""Picking among a decision's options."""

from collections.abc import Callable

from westmarch.games.lcg.bot.cards import Card
from westmarch.games.lcg.bot.situation import Situation
from westmarch.kernel.records import DONE, PASS, Decision, Option


def offered(s: Situation, decision: Decision) -> list[tuple[Option, Card]]:
    return [(option, s.card(option.card)) for option in decision.options if s.sees(option.card)]


def best(s: Situation, decision: Decision, worth: Callable[[Card], float], declining: float = -1e9) -> Option:
    """The option whose card is worth most, unless declining is allowed and is worth as much."""
    return best_of(decision, [(worth(card), option) for option, card in offered(s, decision)], declining)


def best_of(decision: Decision, weighed: list[tuple[float, Option]], declining: float) -> Option:
    refusals = [(declining, option) for option in decision.options if option in (PASS, DONE)]
    return max(refusals + weighed, key=lambda entry: entry[0], default=(0.0, decision.options[0]))[1]
