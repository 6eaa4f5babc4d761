"""What a resource, or the ability of a card in play, would gain now, less what it costs."""

from collections.abc import Callable, Mapping
from typing import Final

from westmarch.games.meccg.bot import choices, defence, fights, hand, values
from westmarch.games.meccg.bot.errands import after_jailers, needs_fresh_site, takings, tap_cost
from westmarch.games.meccg.bot.hints import Role, Use, hint, use_for
from westmarch.games.meccg.bot.situation import Situation, aim, borne, face, new_site, untapped
from westmarch.games.meccg.rules.dice import WAYS, chance_above
from westmarch.games.meccg.rules.faces import ABILITIES, FACES, Ability
from westmarch.games.meccg.view_types import MeccgCard
from westmarch.games.meccg.vocabulary.hazards import WITHOUT_TAPPING
from westmarch.kernel.records import Option

_CARD_SPENT: Final = 0.5
"""The share of its worth in hand that a card costs to play, since another is drawn in its place."""


def gain(s: Situation, option: Option, odds: float | None) -> float:
    ability = ABILITIES[str(option.detail)]
    card, actor = FACES[ability.code], s.cards.get(aim(option).actor)
    use = use_for(card, ability.timings[0])
    if use is None:
        return _unhinted(s, option, ability, odds)
    if use.role not in _ROLES:
        return 0.0
    value = _ROLES[use.role](s, option, use) - use.price
    if value > 0 and option.verb == "play":
        value -= _CARD_SPENT * hand.keeping(s, s.cards[option.card])
    if value > 0 and actor is not None and actor.id in s.homes:
        value -= tap_cost(s, actor) if ability.taps_actor else 0.0
        value -= values.check_cost(actor, use.check) if use.check is not None and face(actor).is_character else 0.0
    return value


def _unhinted(s: Situation, option: Option, ability: Ability, odds: float | None) -> float:
    """A card that stays in play is played, for its points if it has any. A hazard is shaken off if its text allows."""
    card = FACES[ability.code]
    if ability.for_victim and card.removal_number is not None:
        return _shaking_off(s, option, card.removal_number)
    if option.verb != "play" or card.is_hazard or card.kind == "short-event":
        return 0.0
    value, actor = values.prize(s, card), s.cards.get(aim(option).actor)
    if hint(card).jailers and s.company is not None:
        value = after_jailers(card, value, s.company, len(untapped(s.company)))
    elif actor is None or not ability.taps_actor:
        value = max(value, 0.1)
    elif odds is not None:
        value *= max(odds, 0.01) if odds > 0.1 or s.advocates else 0.0
    else:
        value += 0.2 + values.bearing(card, actor) - 0.01 * values.worth(actor) * (card.kind == "ally")
    # Any other card would tap the site, and shut this one out.
    return value * (2 if needs_fresh_site(card) else 1)


def _nuisance(s: Situation, hazard: MeccgCard) -> float:
    """What being rid of one of the opponent's cards in play is worth."""
    if hazard.owner == s.table.seat:
        return 0.0
    bearer, load = s.bearers.get(hazard.id), face(hazard).facts.corruption or 0
    if bearer is None:
        return 0.6 if hint(face(hazard)).races or hint(face(hazard)).regions else 0.3
    if bearer.owner != s.table.seat:
        return 0.0
    return 0.4 + 2 * (values.burden(bearer) - values.burden(bearer, -load))


def _shaking_off(s: Situation, option: Option, number: int) -> float:
    bearer = s.cards[aim(option).actor]
    if aim(option).choice == WITHOUT_TAPPING:
        return 0.01
    return _nuisance(s, s.cards[option.card]) * (chance_above(number) - chance_above(number + 3)) - tap_cost(s, bearer)


def _changed_attack(s: Situation, change: Callable[[fights.Threat], fights.Threat | None]) -> float:
    attack = s.table.attack
    if attack is None or attack.cancelled:
        return 0.0
    threat = fights.present_threat(attack.foe)
    after = change(threat)
    return defence.attack_cost(s, attack, threat) - (0.0 if after is None else defence.attack_cost(s, attack, after))


def cancelling(s: Situation) -> float:
    return _changed_attack(s, lambda threat: None)


def _weaken(s: Situation, option: Option, use: Use) -> float:
    return _changed_attack(s, lambda threat: threat._replace(prowess=threat.prowess - use.amount))


def _fewer_strikes(s: Situation, option: Option, use: Use) -> float:
    return _changed_attack(s, lambda t: t._replace(strikes=max((t.strikes + 1) // 2, t.strikes - int(use.amount))))


def _untap(s: Situation, option: Option, use: Use) -> float:
    """Only once the site is entered, when it is plain that one more hand is needed."""
    company, (actor, target, _, _) = s.company, aim(option)
    figure = s.cards.get(target) or s.cards.get(actor)
    if company is None or s.table.moment != "site" or figure not in company.characters or figure.status != "tapped":
        return 0.0
    hands = untapped(company)
    return takings(s, company, [figure, *hands]) - takings(s, company, hands)


def _heal(s: Situation, option: Option, use: Use) -> float:
    return float(s.cards[aim(option).target].status == "wounded")


def helping(s: Situation, amount: int) -> float:
    """Of a bonus to the check that is waiting."""
    check = s.table.check
    if check is None or s.cards[check.character].owner != s.table.seat:
        return 0.0
    needed = check.above - check.modifier.value
    better = chance_above(needed - amount) - chance_above(needed)
    if check.kind == "corruption":
        return better * values.worth(s.cards[check.character])
    target = s.cards.get(-1 if check.target is None else check.target)
    return 0.0 if target is None or target.owner != s.table.seat else better * values.prize(s, face(target))


def _dispel(s: Situation, option: Option, use: Use) -> float:
    target = s.cards.get(aim(option).target)
    return 0.0 if target is None else _nuisance(s, target)


def _cleanse(s: Situation, option: Option, use: Use) -> float:
    company = s.companies.get(aim(option).target) or s.homes[aim(option).actor]
    return use.amount * sum([_nuisance(s, card) for card in borne(company)])


def _recover(s: Situation, option: Option, use: Use) -> float:
    piles = (*s.me.discard, *s.me.sideboard) if option.verb == "play" else s.me.discard
    return 0.4 * max([hand.promise(s, card) for card in piles if not face(card).is_hazard], default=0.0)


def _test_ring(s: Situation, option: Option, use: Use) -> float:
    ring, held = face(s.cards[aim(option).target]), [face(card) for card in s.me.hand]

    def found(total: int) -> int:
        shown = {keyword for keyword, lowest, highest in ring.rings if lowest <= total <= highest}
        return max([card.facts.marshalling_points or 0 for card in held if shown & set(card.facts.keywords)], default=0)

    return sum([ways * found(total) for total, ways in WAYS.items()]) / 36 - (ring.facts.marshalling_points or 0)


def _hide(s: Situation, option: Option, use: Use) -> float:
    company = s.homes[aim(option).actor]
    return 0.6 if company.leaving and not face(new_site(company).card).is_haven else 0.4 * company.leaving


def _free_company(s: Situation, option: Option, use: Use) -> float:
    company = s.homes[aim(option).actor]
    return takings(s, company, untapped(company)) if s.table.moment == "gate" else 0.0


def _foil(s: Situation, option: Option, use: Use) -> float:
    check = s.table.check
    return 0.0 if check is None or check.target is None else check.chance * values.worth(s.cards[check.target])


_ROLES: Final[Mapping[Role, Callable[[Situation, Option, Use], float]]] = {
    "always": lambda s, option, use: use.amount,
    "cancel": lambda s, option, use: use.amount * cancelling(s),
    "weaken": _weaken,
    "fewer-strikes": _fewer_strikes,
    "cancel-strike": lambda s, option, use: defence.strike_cost(s),
    "prowess": lambda s, option, use: defence.strike_cost(s) - defence.strike_cost(s, int(use.amount)),
    "no-tap": lambda s, option, use: defence.strike_cost(s) - defence.strike_cost(s, spares_tap=True),
    "untap": _untap,
    "heal": _heal,
    "help-check": lambda s, option, use: helping(s, int(use.amount)),
    "dispel": _dispel,
    "cleanse": _cleanse,
    "recover": _recover,
    "test-ring": _test_ring,
    "hide": _hide,
    "free-company": _free_company,
    "another-item": lambda s, option, use: 2.0,
    "foil": _foil,
    "call": lambda s, option, use: 3.0 * (s.table.phase == "end-of-turn" and choices.is_safely_ahead(s)),
}
