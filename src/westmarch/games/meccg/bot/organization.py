"""The organization phase: joining, recruiting, followers, and items."""

from collections.abc import Sequence

from westmarch.games.meccg.bot import values
from westmarch.games.meccg.bot.journeys import storing_gain
from westmarch.games.meccg.bot.muster import appeal, can_travel_together, spare_influence
from westmarch.games.meccg.bot.parting import regrouping
from westmarch.games.meccg.bot.situation import Situation, aim, face, stats, untapped
from westmarch.games.meccg.rules.companies import LARGEST_ABROAD
from westmarch.games.meccg.view_types import MeccgCard
from westmarch.kernel.records import PASS, Decision, Option


def arrangement(s: Situation, options: Sequence[Option]) -> Option | None:
    """These come before all else, as any other action ends the chance to make them."""
    if not s.style.splits:
        return rearrangement(s, options)
    return rearrangement(s, [option for option in options if option.verb != "join"]) or regrouping(s, options)


def rearrangement(s: Situation, options: Sequence[Option]) -> Option | None:
    for verb, gain in (("join", _joining), ("recruit", _recruiting), ("follow", _following), ("release", _releasing)):
        gains = {option: gain(s, option) for option in options if option.verb == verb}
        if gains and gains[best := max(gains, key=gains.__getitem__)] > 0:
            return best
    return None


def delivery(s: Situation, options: Sequence[Option]) -> Option | None:
    """Storing what was brought here to be stored, before the next journey is planned."""
    brought = [option for option in options if option.verb == "store" and face(s.cards[option.card]).stored_at]
    return next((option for option in brought if storing(s, option) > 0), None)


def merge(s: Situation, decision: Decision) -> Option:
    return rearrangement(s, decision.options) or PASS


def _joining(s: Situation, option: Option) -> float:
    one, other = s.companies[option.card], s.companies[aim(option).target]
    size = one.size + other.size
    return size if size <= LARGEST_ABROAD and can_travel_together([*one.characters, *other.characters]) else 0


def _recruiting(s: Situation, option: Option) -> float:
    """Under general influence if possible, which leaves direct influence for factions."""
    character, place = face(s.cards[option.card]), aim(option).target
    value, is_follower = appeal(s, character), place in s.homes
    company = s.homes.get(place) or s.companies.get(place)
    if not value or (company is not None and company.size >= LARGEST_ABROAD):
        return 0.0
    if company is not None and not can_travel_together([s.cards[option.card], *company.characters]):
        return 0.0
    if not is_follower and not character.facts.avatar and (character.facts.mind or 0) > spare_influence(s):
        return 0.0
    if company is not None:
        return value + 0.01 * company.size - 0.1 * is_follower
    site = face(s.cards[place])
    is_safe = site.is_haven or (character.race == "Wizard" and not site.site.automatic_attacks)
    return value - 0.9 if is_safe else 0.0


def _following(s: Situation, option: Option) -> float:
    follower, leader = s.cards[option.card], s.cards[aim(option).target]
    owed = sum([stats(member).mind for member in s.characters if member.adrift])
    if follower.leader is not None or s.me.free_influence >= owed:
        return 0.0
    return stats(follower).mind - 0.01 * stats(leader).free_influence


def _releasing(s: Situation, option: Option) -> float:
    """To give an envoy back his influence."""
    follower = s.cards[option.card]
    owed = sum([stats(member).mind for member in s.characters if member.adrift])
    if follower.leader is None or owed or not any(face(card).kind == "faction" for card, _ in s.playable):
        return 0.0
    envoy = max(s.homes[follower.id].characters, key=lambda member: stats(member).influence.value)
    return stats(follower).mind if follower.leader == envoy.id else 0.0


def _parting_cost(s: Situation, bearer: MeccgCard) -> float:
    """Of the check for giving up an item, which a companion may support."""
    helpers = [member for member in untapped(s.homes[bearer.id]) if member is not bearer]
    return values.check_cost(bearer, len(helpers) > 1) + 0.1


def storing(s: Situation, option: Option) -> float:
    card, bearer = face(s.cards[option.card]), s.cards[aim(option).actor]
    gain = storing_gain(card, face(s.homes[bearer.id].site.card))
    if not card.is_item:
        return gain
    if not gain and (card.stored_points or card.rings):
        return 0.0
    return gain - values.bearing(card, bearer) - _parting_cost(s, bearer)


def transferring(s: Situation, option: Option) -> float:
    item, giver, taker = face(s.cards[option.card]), s.cards[aim(option).actor], s.cards[aim(option).target]
    if any(face(card) is item for card in taker.attached):
        return 0.0
    return values.bearing(item, taker) - values.bearing(item, giver) - _parting_cost(s, giver) - 0.1
