"""What a hazard would cost the opponent now."""

from collections.abc import Callable, Mapping
from typing import Final

from westmarch.games.meccg.bot import choices, fights, hand, values
from westmarch.games.meccg.bot.hints import Role, Use, hint, use_for
from westmarch.games.meccg.bot.situation import Situation, aim, face, figures, new_site, stats, untapped
from westmarch.games.meccg.rules.dice import chance_above
from westmarch.games.meccg.rules.faces import ABILITIES, FACES, Face
from westmarch.games.meccg.view_types import MeccgCard, MeccgCompany
from westmarch.kernel.records import Decision, Option

_A_FRESH_CARD: Final = 0.15
"""Any hazard that is played makes room in hand."""
_A_VISIT: Final = 2.0
"""What a company is presumed to gain at a site that is no Haven."""
_FIRST: Final = 5.0
"""For what must come before the creatures."""


def gain(s: Situation, option: Option) -> float:
    ability, company = ABILITIES[str(option.detail)], s.company
    card = FACES[ability.code]
    if company is None or not company.characters:
        return 0.0
    use = use_for(card, ability.timings[0])
    if use is not None:
        return _ROLES[use.role](s, company, option, use) if use.role in _ROLES else 0.0
    if card.foe is not None:
        return _creature(s, company, card, aim(option).choice)
    target = s.cards.get(aim(option).target)
    is_friendly_fire = target is not None and target.owner == s.table.seat
    return _A_FRESH_CARD if option.verb != "use" and not is_friendly_fire else 0.0


def guarding(s: Situation, option: Option) -> float:
    """Last of all. It is best with a card that can be revealed, but any card on guard lets another be drawn."""
    card = s.cards[option.card]
    if s.company is None or face(new_site(s.company).card).is_haven:
        return 0.0
    can_be_revealed = any(play.on_guard or play.before_entry for play in face(card).plays)
    return 0.02 if can_be_revealed else 0.01 / (1 + hand.keeping(s, card))


def excess(s: Situation, decision: Decision) -> Option:
    """All on the first strike, which the defender has chosen as the one most in need of support."""
    return decision.options[-1]


def _visit(company: MeccgCompany) -> float:
    site = new_site(company).card
    return 0.0 if face(site).is_haven or site.status != "untapped" else _A_VISIT


def _assault(s: Situation, company: MeccgCompany, threat: fights.Threat, bounty: float = 0, attacks: int = 1) -> float:
    outlook, hands = fights.forecast(figures(company), fights.weighed(s, threat)), untapped(company)
    tapped = sum([member in outlook.struck for member in hands])
    delay = 0.4 * _visit(company) * (tapped / max(1, len(hands))) ** 2
    return attacks * outlook.harm + delay - bounty * outlook.defeat**attacks


def _creature(s: Situation, company: MeccgCompany, card: Face, key: str) -> float:
    assert card.foe is not None
    threat = fights.printed_threat(card.foe, company, key)
    boosts = sum([card.race in hint(face(event)).races for player in s.table.players for event in player.events])
    zeal = hint(card).emboldened * (card.race in company.faced)
    threat = threat._replace(strikes=threat.strikes + boosts, prowess=threat.prowess + boosts + zeal)
    gain = _A_FRESH_CARD + _assault(s, company, threat, fights.bounty(card.code, company), card.attacks)
    if s.style.sequences and gain > 0 and _room(company) > 1:
        return _in_sequence(s, company, card, threat, gain)
    return gain


def _in_sequence(s: Situation, company: MeccgCompany, card: Face, threat: fights.Threat, gain: float) -> float:
    """One that is bolder for following its kin waits for them, and many strikes tap the company before a few."""
    if hint(card).emboldened and card.race not in company.faced:
        return min(gain, 0.03)
    return gain * (1 + 0.15 * threat.strikes)


def _room(company: MeccgCompany) -> int:
    return 0 if company.hazard_limit is None else company.hazard_limit.value - company.hazards


def _boost(s: Situation, company: MeccgCompany, option: Option, use: Use) -> float:
    races = hint(face(s.cards[option.card])).races
    ready = [card for card in s.me.hand if face(card).foe and card.id not in s.table.why_not]
    if _room(company) > 1 and any(face(card).race in races for card in ready):
        return _FIRST
    return 0.5 if any(attack.race in races for attack in new_site(company).attacks) else 0.0


def _victim(s: Situation, option: Option) -> MeccgCard:
    actor, target, _, _ = aim(option)
    return s.bearers.get(target) or s.bearers[actor]


def _corrupt(s: Situation, company: MeccgCompany, option: Option, use: Use) -> float:
    load = face(s.cards[option.card]).facts.corruption or 0
    return _A_FRESH_CARD + use.amount * values.check_cost(_victim(s, option), -load)


def _tempt(s: Situation, company: MeccgCompany, option: Option, use: Use) -> float:
    return values.check_cost(_victim(s, option), int(use.amount))


def _hamper(s: Situation, company: MeccgCompany, option: Option, use: Use) -> float:
    return _A_FRESH_CARD + 0.05 * stats(_victim(s, option)).free_influence


def _banish(s: Situation, company: MeccgCompany, option: Option, use: Use) -> float:
    return 0.5 * _falling_short(use, s.rival.free_influence) * values.worth(_victim(s, option))


def _frighten(s: Situation, company: MeccgCompany, option: Option, use: Use) -> float:
    victim = _victim(s, option)
    return _falling_short(use, stats(victim).mind) * (0.5 + 0.1 * values.worth(victim))


def _disperse(s: Situation, company: MeccgCompany, option: Option, use: Use) -> float:
    faction = s.cards[aim(option).target]
    return 0.0 if faction.owner == s.table.seat else _falling_short(use, s.rival.free_influence) * values.worth(faction)


def _falling_short(use: Use, bonus: int) -> float:
    """The chance that a roll with this bonus is below the card's number."""
    return 1 - chance_above(int(use.amount) - 1 - max(0, bonus))


def _hunt(s: Situation, company: MeccgCompany, option: Option, use: Use) -> float:
    dragon = face(s.cards[option.card])
    if not any(step.region in hint(dragon).regions for step in company.path):
        return 0.0
    threat = fights.Threat(dragon.facts.strikes or 1, dragon.facts.prowess or 0, dragon.facts.body)
    return _assault(s, company, threat, fights.bounty(dragon.code, company))


def _echo_site(s: Situation, company: MeccgCompany, option: Option, use: Use) -> float:
    return sum([_assault(s, company, fights.present_threat(attack)) for attack in new_site(company).attacks])


def _more_hazards(s: Situation, company: MeccgCompany, option: Option, use: Use) -> float:
    if option.verb == "play":
        return _A_FRESH_CARD
    return _A_FRESH_CARD if s.cards[option.card].status == "untapped" and not _room(company) else 0.0


_ROLES: Final[Mapping[Role, Callable[[Situation, MeccgCompany, Option, Use], float]]] = {
    "always": lambda s, company, option, use: _A_FRESH_CARD,
    "boost": _boost,
    "corrupt": _corrupt,
    "tempt": _tempt,
    "hamper": _hamper,
    "banish": _banish,
    "frighten": _frighten,
    "disperse": _disperse,
    "hunt": _hunt,
    "strengthen-site": lambda s, company, option, use: use.amount * bool(new_site(company).attacks),
    "echo-site": _echo_site,
    "strand": lambda s, company, option, use: use.amount * _visit(company),
    "more-hazards": _more_hazards,
    "call": lambda s, company, option, use: float(choices.is_safely_ahead(s)),
}
