"""The lesser questions, and calling the Council."""

from typing import Final

from westmarch.games.meccg.bot import values
from westmarch.games.meccg.bot.situation import Situation, aim, face
from westmarch.kernel.records import PASS, Decision, Option

_SAFE_LEAD: Final = 4
"""The opponent has one more turn after a call."""


def first(s: Situation, decision: Decision) -> Option:
    return decision.options[0]


def decline(s: Situation, decision: Decision) -> Option:
    return PASS


def cheapest(s: Situation, decision: Decision) -> Option:
    return min(decision.options, key=lambda option: values.worth(s.cards[option.card]))


def card(s: Situation, decision: Decision) -> Option:
    """The best card to play from hand, or the least of those in play to give up or to tap."""
    known = [option for option in decision.options if option.card in s.cards]
    if not known:
        return decision.options[0]
    if s.cards[known[0].card] in s.me.hand:
        return max(known, key=lambda option: face(s.cards[option.card]).facts.marshalling_points or 0)
    return min(known, key=lambda option: values.worth(s.cards[option.card]))


def gift(s: Situation, decision: Decision) -> Option:
    def gain(option: Option) -> float:
        if option == PASS:
            return 0.0
        item = face(s.cards[option.card])
        return values.prize(s, item) + values.bearing(item, s.cards[aim(option).target]) + 0.2

    return max(decision.options, key=gain)


def check_order(s: Situation, decision: Decision) -> Option:
    """The one with most to lose first, while there are companions to support him."""
    return max(decision.options, key=lambda option: values.check_cost(s.cards[option.card]))


def is_safely_ahead(s: Situation) -> bool:
    at_risk = sum([values.check_cost(member, 1) for member in s.characters])
    lead = s.me.score.at_council - s.rival.score.at_council - at_risk
    return lead >= _SAFE_LEAD


def call(s: Situation, decision: Decision) -> Option:
    return decision.options[0] if is_safely_ahead(s) else PASS
