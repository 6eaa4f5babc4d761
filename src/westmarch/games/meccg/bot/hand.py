"""Which cards to keep, to throw away, and to bring back into the deck."""

from typing import Final

from westmarch.games.meccg.bot import roads
from westmarch.games.meccg.bot.errands import has_what_it_needs, persuasion, tap_cost
from westmarch.games.meccg.bot.hints import hint
from westmarch.games.meccg.bot.muster import appeal, has_room_for
from westmarch.games.meccg.bot.situation import Situation, aim, borne, face, new_site, stats
from westmarch.games.meccg.bot.values import prize
from westmarch.games.meccg.rules.faces import FACES, Face
from westmarch.games.meccg.rules.sites import suits
from westmarch.games.meccg.view_types import MeccgCard
from westmarch.kernel.records import DONE, PASS, Decision, Option

WORTH_FETCHING: Final = 1.0
_UNKNOWN_EVENT: Final = 0.3
_ERRANDS_WORTH_HOLDING: Final = 3
"""About one is played a turn, so more than these only crowd out what would protect the company."""


def keeping(s: Situation, card: MeccgCard) -> float:
    """What it is worth in hand. A second copy is worth less."""
    printed = face(card)
    has_twin = any(other.code == card.code and other is not card for other in s.me.hand)
    if s.style.endgame and s.turns_left < 5 and not has_twin and _spoils_a_score(s, printed):
        return 1.2 - 0.15 * s.turns_left
    if printed.name in s.taken or (has_twin and (printed.facts.unique or printed.facts.avatar)):
        return 0.0
    if printed.is_character:
        return s.style.recruit_keep * _as_a_recruit(s, printed)
    if _is_special_ring(printed):
        has_gold = any(face(c).rings for c in (*s.me.hand, *[c for company in s.mine for c in borne(company)]))
        value = 0.3 + has_gold * (0.3 if s.wizard is None else 0.9)
    elif card.id in s.table.playable_at and hint(printed).keep is None:
        value = _at_a_site(s, printed, s.table.playable_at[card.id])
    else:
        value = _in_reserve(s, printed) * (s.style.hazard_keep if printed.is_hazard else s.style.event_keep)
    if s.style.endgame and _is_too_late(s, printed):
        value *= 0.1
    return value * (0.75 if has_twin else 1)


def _is_too_late(s: Situation, card: Face) -> bool:
    """After a call, the caller has no use for resources, nor his opponent for hazards."""
    return s.table.caller is not None and card.is_hazard != (s.table.caller == s.table.seat)


def _spoils_a_score(s: Situation, card: Face) -> bool:
    """Shown at the Council, a unique card from which the opponent has points costs him one."""
    if card.is_hazard or not card.facts.marshalling_points or card.name not in s.taken:
        return False
    return any(face(c).name == card.name and c.owner != s.table.seat for c in (*s.in_play, *s.rival.stored))


def _as_a_recruit(s: Situation, character: Face) -> float:
    """Only one comes in a turn, so each is worth less for every better one in hand."""
    value = appeal(s, character)
    better = sum([face(card).is_character and appeal(s, face(card)) > value for card in s.me.hand])
    return min(3.0, 0.5 * value) * (1 if has_room_for(s, character) else 0.3) * 0.6**better


def _is_special_ring(card: Face) -> bool:
    return card.kind == "special-item" and card.where is None


def _at_a_site(s: Situation, card: Face, sites: tuple[str, ...]) -> float:
    companies = [company for company in s.mine if has_what_it_needs(card, company)]
    if not sites or not companies:
        return 0.1
    distances = [roads.turns_from(new_site(company).card.code, s.site_codes) for company in companies]
    turns = min([distance.get(site, roads.FAR) for distance in distances for site in sites])
    value = prize(s, card)
    if card.kind == "faction":
        value *= 0.3 + 0.7 * max([persuasion(s, card, envoy) for envoy in s.characters])
    backlog = max(0, len(s.playable) - _ERRANDS_WORTH_HOLDING)
    return (0.3 + 0.6 * value * 0.75**turns) * 0.7**backlog


def _in_reserve(s: Situation, card: Face) -> float:
    known = hint(card)
    if card.foe is not None and known.keep is None:
        keying = card.facts.keying
        breadth = 0 if keying is None else len(keying.region_types) + len(keying.site_types)
        return 0.02 * min(5, breadth) + 0.03 * card.foe.prowess + 0.04 * card.foe.strikes * card.attacks
    skills = {"", *[skill for member in s.characters for skill in stats(member).skills]}
    has_user = any(play.skill in skills for play in card.plays)
    if not card.is_hazard and not (has_user and any(has_what_it_needs(card, company) for company in s.mine)):
        return 0.05
    return _UNKNOWN_EVENT if known.keep is None else known.keep


def promise(s: Situation, card: MeccgCard) -> float:
    """What it would be worth to draw later."""
    printed = face(card)
    if printed.name in s.taken or hint(printed).shunned:
        return 0.0
    if printed.is_character:
        return min(2.0, 0.4 * appeal(s, printed))
    if not printed.facts.marshalling_points or printed.is_hazard:
        return _in_reserve(s, printed)
    sites = [FACES[code] for code in (*s.site_codes, *[site.code for site in s.me.used_sites])]
    has_site = any(suits(printed, site, site.site.type, hoard=site.site.hoard) for site in sites)
    is_usable = has_site and any(has_what_it_needs(printed, company) for company in s.mine)
    return prize(s, printed) if is_usable else 0.5


def discard(s: Situation, decision: Decision) -> Option:
    """Even when it need not: this is what makes every game end."""
    options = [option for option in decision.options if option != PASS]
    return min(options, key=lambda option: keeping(s, s.cards[option.card]))


def pick(s: Situation, decision: Decision) -> Option:
    values = {option: promise(s, s.cards[option.card]) for option in decision.options if option.card in s.cards}
    if not values:
        return decision.options[0]
    cause = decision.prompt.args["card"]
    if cause == "exchange-out" or s.cards[next(iter(values)).card] in s.me.hand:
        return min(values, key=values.__getitem__)
    best = max(values, key=values.__getitem__)
    return DONE if DONE in decision.options and values[best] < WORTH_FETCHING else best


def sideboarding(s: Situation, option: Option) -> float:
    """The Wizard taps to shuffle in a card that gives points."""
    if aim(option).choice != "deck" or not s.my_turn:
        return 0.0
    best = max([promise(s, card) for card in s.me.sideboard if not face(card).is_hazard], default=0.0)
    return 0.2 * (best - WORTH_FETCHING) - tap_cost(s, s.cards[option.card])
