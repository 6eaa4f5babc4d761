"""At a window, the option that gains most, if any gains at all."""

from collections.abc import Callable, Mapping
from typing import Final

from westmarch.games.meccg.bot import defence, fights, hand, hazards, journeys, organization, resources, values
from westmarch.games.meccg.bot.errands import takings, tap_cost
from westmarch.games.meccg.bot.situation import Situation, aim, face, figures, untapped
from westmarch.games.meccg.rules.faces import Face
from westmarch.kernel.records import PASS, Decision, Option


def act(s: Situation, decision: Decision) -> Option:
    """It lets each chain of effects resolve unanswered, and taps nobody before its journeys are set."""
    if decision.prompt.args["responding"] == "yes" or s.table.moment == "untap":
        return PASS
    if s.my_turn and s.table.moment == "organization":
        options = decision.options
        first = organization.arrangement(s, options) or organization.delivery(s, options)
        return first or journeys.next_move(s, [o for o in options if o.verb == "move"]) or _best(s, decision)
    return _best(s, decision)


def _best(s: Situation, decision: Decision) -> Option:
    best, most = PASS if PASS in decision.options else decision.options[0], 0.0
    for place, option in enumerate(decision.options):
        if (gained := gain(s, option, s.table.odds.get(place))) > most:
            best, most = option, gained
    return best


def gain(s: Situation, option: Option, odds: float | None) -> float:
    if option.verb in ("play", "use", "reveal"):
        is_hazard_time = not s.my_turn and (s.table.phase == "movement" or option.verb == "reveal")
        return hazards.gain(s, option) if is_hazard_time else resources.gain(s, option, odds)
    if option.verb == "influence":
        return (odds or 0.0) * values.worth(s.cards[aim(option).target]) - tap_cost(s, s.cards[option.card]) - 0.1
    return _GAINS[option.verb](s, option) if option.verb in _GAINS else 0.0


def _entering(s: Situation, option: Option) -> float:
    """Least of all the gains at the gate, so that anything else is done first."""
    company = s.companies[option.card]
    attacks = [attack for attack in company.site.attacks if not attack.passes_by]
    if not attacks:
        return 0.001 * (not company.guards or bool(takings(s, company, company.characters)))
    defenders, hands = figures(company), untapped(company)
    threats = [fights.weighed(s, fights.present_threat(attack)) for attack in attacks]
    toll = sum([fights.forecast(defenders, threat).harm for threat in threats])
    odds = 1.0 if len(hands) > sum([threat.strikes for threat in threats]) else 0.6
    return 0.001 * (odds * takings(s, company, hands) > 0.8 * s.style.toll * toll)


def _supporting_check(s: Situation, option: Option) -> float:
    reserve = 0.04 if s.table.phase == "council" else 0.0
    return resources.helping(s, 1) - tap_cost(s, s.cards[option.card]) - reserve


def _wielding(s: Situation, option: Option) -> float:
    item, bearer = face(s.cards[option.card]), s.cards[aim(option).actor]
    held = [
        face(card)
        for card in bearer.attached
        if not card.idle and set(face(card).facts.keywords) & set(item.facts.keywords)
    ]
    return _might(item) - max([_might(card) for card in held], default=0)


def _might(item: Face) -> int:
    return (item.facts.prowess or 0) + (item.facts.body or 0)


_GAINS: Final[Mapping[str, Callable[[Situation, Option], float]]] = {
    "enter": _entering,
    "store": organization.storing,
    "transfer": organization.transferring,
    "wield": _wielding,
    "sideboard": hand.sideboarding,
    "guard": hazards.guarding,
    "support": defence.supporting,
    "stay-untapped": defence.staying_untapped,
    "support-check": _supporting_check,
    "defend-home": lambda s, option: resources.cancelling(s) - tap_cost(s, s.cards[option.card]),
}
