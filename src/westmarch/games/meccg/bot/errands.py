"""What a company can gain at a site, and so what it costs to tap one of its characters."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from westmarch.games.meccg.bot import fights
from westmarch.games.meccg.bot.hints import hint
from westmarch.games.meccg.bot.situation import Situation, borne, face, figures, new_site, stats, untapped
from westmarch.games.meccg.bot.values import prize
from westmarch.games.meccg.rules.dice import chance_above
from westmarch.games.meccg.rules.faces import Face
from westmarch.games.meccg.view_types import MeccgCard, MeccgCompany

_BEING_TAPPED: Final = 0.04


class Errand(NamedTuple):
    value: float
    card: int
    taps_site: bool
    follows: bool = False


def has_what_it_needs(card: Face, company: MeccgCompany) -> bool:
    wanted = hint(card).needs
    return not wanted or any(wanted in (face(c).name, face(c).race) for c in (*company.characters, *borne(company)))


def persuasion(s: Situation, faction: Face, envoy: MeccgCard) -> float:
    """The chance that he wins it over, with the best help in hand."""
    assert faction.facts.faction is not None
    terms = faction.facts.faction
    bonus = max(0, stats(envoy).free_influence) + dict(terms.race_modifications).get(face(envoy).facts.races[0], 0)
    bonus += sum([amount for name, amount in terms.faction_modifications if name in s.factions])
    helps = [amount for skill, amount in s.advocates if skill in ("", *stats(envoy).skills)]
    return chance_above((terms.check_above or 0) - bonus - max(helps, default=0))


def needs_fresh_site(card: Face) -> bool:
    return any(play.taps_site for play in card.plays) and not card.at_tapped_sites


def after_jailers(card: Face, value: float, company: MeccgCompany, hands: int) -> float:
    """What is left of its value, if it brings an attack after which someone must still be untapped."""
    jailers = hint(card).jailers
    if jailers is None:
        return value
    threat = fights.Threat(*jailers)
    odds = 0.95 if hands > threat.strikes else min(0.8, 0.4 * hands)
    return odds * value - fights.forecast(figures(company), threat).harm


def errands(s: Situation, company: MeccgCompany, site: str, hands: Sequence[MeccgCard]) -> list[Errand]:
    """Each card that these characters could play there, the best first."""
    found = []
    for card, sites in s.playable if hands else ():
        printed = face(card)
        if site in sites and has_what_it_needs(printed, company) and (value := prize(s, printed)) > 0:
            if printed.kind == "faction":
                value *= max([persuasion(s, printed, envoy) for envoy in hands])
            if (value := after_jailers(printed, value, company, len(hands))) <= 0:
                continue
            found.append(Errand(value, card.id, needs_fresh_site(printed), hint(printed).follows))
    return sorted(found, reverse=True)


def haul(found: Sequence[Errand], hands: int, *, fresh: bool) -> list[Errand]:
    """Those that one visit allows. A site that is not `fresh` is already tapped."""
    main = [errand for errand in found if errand.taps_site][:1] if fresh else []
    free = [errand for errand in found if not errand.taps_site and not errand.follows]
    late = [errand for errand in found if errand.follows][:1] if main or not fresh else []
    return [*main, *free, *late][:hands]


def takings(s: Situation, company: MeccgCompany, hands: Sequence[MeccgCard]) -> float:
    """At the site where it ends this turn."""
    key = (company.id, *[member.id for member in hands])
    if key not in s.takings:
        site = new_site(company).card
        found = haul(errands(s, company, site.code, hands), len(hands), fresh=site.status == "untapped")
        s.takings[key] = sum([errand.value for errand in found])
    return s.takings[key]


def tap_cost(s: Situation, figure: MeccgCard) -> float:
    """How much less his company may gain this turn if he is tapped, rather than untapped."""
    table, company = s.table, s.homes[figure.id]
    is_over = table.phase in ("end-of-turn", "council") or (
        table.phase == "site" and company.done and s.company is not company
    )
    if is_over or not s.my_turn:
        return 0.0
    if not face(figure).is_character:
        return _BEING_TAPPED
    strikes = () if table.attack is None else table.attack.strikes
    busy = [strike.target for strike in strikes if strike.outcome == "pending" and not strike.stays_untapped]
    others = [member for member in untapped(company) if member.id != figure.id and member.id not in busy]
    with_him = takings(s, company, [figure, *others])
    if not with_him:
        return _BEING_TAPPED
    ahead = 0 if company.entered or (table.phase == "site" and table.attack) else _strikes_ahead(company)
    scarcity = 0.25 if len(others) <= ahead else 0.1 if len(others) == ahead + 1 and table.phase != "site" else 0.0
    return _BEING_TAPPED + max(0.8 * (with_him - takings(s, company, others)), scarcity * with_him)


def _strikes_ahead(company: MeccgCompany) -> int:
    return sum([attack.strikes.value for attack in new_site(company).attacks])
