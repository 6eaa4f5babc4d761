"""Resource events that ease a journey."""

from itertools import pairwise

from msgspec.structs import replace

from westmarch.games.meccg.rules import companies
from westmarch.games.meccg.rules.asking import accepts
from westmarch.games.meccg.rules.companies import companies_of
from westmarch.games.meccg.rules.faces import ABILITIES, Face, Play, apply, changing, face_of
from westmarch.games.meccg.rules.foes import current_strike
from westmarch.games.meccg.rules.force import announce, bestow
from westmarch.games.meccg.rules.geography import paths
from westmarch.games.meccg.rules.grouping import relocate
from westmarch.games.meccg.rules.log import log, name_of
from westmarch.games.meccg.rules.sites import reach, region_types
from westmarch.games.meccg.rules.status import can_untap
from westmarch.games.meccg.state import Company, Path, State, Use
from westmarch.games.meccg.vocabulary import (
    ability,
    action,
    actor,
    alter,
    among,
    at,
    bearer,
    boost,
    cancel_the_attack,
    cancellable,
    card,
    cards_with,
    cause,
    characters_with,
    company_of,
    concerned,
    corruption_checks,
    counterpart,
    declared,
    discard,
    event,
    granted_to,
    is_,
    its_target,
    moving,
    my_characters,
    my_companies,
    my_figures,
    negate_the_target,
    of_type,
    passive,
    rule,
    skilled,
    smaller_than,
    stay_in_play,
    target,
    the_characters,
    the_company,
    untap,
)
from westmarch.kernel.records import NOTHING, PASS


def _sets_out(s: State, use: Use, company: int) -> bool:
    return s.companies[company].destination != NOTHING


def _is_a_voyage(s: State, path: Path) -> bool:
    at_sea = [kind == "coastal-sea" for kind in region_types(s, path)]
    return any(at_sea) and all(one or other for one, other in pairwise(at_sea))


def _could_sail(s: State, use: Use) -> bool:
    """The path is not chosen until the new site is revealed."""
    company = s.companies[use.target]
    ways = paths(s.codes[company.site], s.codes[company.destination], reach(s, company))
    return any(_is_a_voyage(s, path) for path in ways)


def _under_sail(s: State, use: Use, company: int) -> bool:
    return company in s.companies and _is_a_voyage(s, s.companies[company].path)


def _the_creature(s: State, use: Use) -> list[int]:
    """One that is attacking. A card revealed on guard leaves no earlier chance to cancel it."""
    foe = None if s.attack is None else s.attack.foe
    return [foe.card] if foe is not None and foe.key and foe.card in s.pieces else []


def _aimed_at_the_crew(s: State, use: Use) -> list[int]:
    crew = companies.company_of(s, use.actor)
    coming = [link.use for link in s.chain if link.use.card in declared(s, use)]
    aimed = [other.card for other in coming if companies.company_of(s, other.target) is crew]
    return [card for card in (*aimed, *cards_with(actor)(s, use)) if face_of(s, card).is_hazard]


card(
    "Great Ship",
    event(
        "organization-end",
        actors=my_characters,
        taps_actor=True,
        targets=among(company_of(actor), _sets_out),
        offered_if=_could_sail,
        lasts="turn",
        gives=(
            ability(
                "any",
                negate_the_target,
                actors=characters_with(among(granted_to, _under_sail)),
                taps_actor=True,
                targets=_aimed_at_the_crew,
                discards_target=True,
                retort=lambda s, declared: True,
            ),
            ability(
                "cancel",
                (cancel_the_attack, discard(target)),
                when=cancellable(),
                actors=characters_with(among(granted_to, _under_sail, is_(the_company))),
                taps_actor=True,
                targets=_the_creature,
            ),
        ),
        en="At the end of your organization phase, tap a character of a company that is setting out. If its path has "
        "a Coastal Sea, and never two other regions in a row, any of its characters may tap this turn to cancel a "
        "hazard aimed at it or at one of its cards.",
        fr="À la fin de votre phase d’organisation, engagez un personnage d’une compagnie sur le départ. Si son "
        "itinéraire a une mer côtière, et jamais deux autres régions de suite, chacun de ses personnages peut "
        "s’engager ce tour-ci pour annuler un péril qui la vise ou vise une de ses cartes.",
    ),
)


def _way_home(s: State, use: Use) -> int:
    """The card of the Haven, wherever it now is."""
    company = s.companies.get(use.target)
    if company is None or s.codes[company.site] == use.choice:
        return NOTHING
    at_hand = (*[other.site for other in companies_of(s, use.seat)], *s.players[use.seat].sites)
    return next((site for site in at_hand if s.codes[site] == use.choice), NOTHING)


def _go_home(s: State, use: Use) -> None:
    company = s.companies[use.target]
    log(s, "moves", cause(use), character=name_of(s, company.id), origin=s.codes[company.site], site=use.choice)
    relocate(s, company, _way_home(s, use))
    announce(s, "moved", company.id)


def _may_go_home(g: Play, use: Use) -> None:
    if apply(g, use, lambda s, u: _way_home(s, u) != NOTHING) and accepts(g, use.seat, cause(use)) != PASS:
        apply(g, use, _go_home)


card(
    "Great-road",
    event(
        "organization-end",
        targets=among(my_companies, at(of_type("haven")), _sets_out),
        choices=lambda s, use: [s.codes[s.companies[use.target].site]],
        gives=(
            alter("opponent-draws", lambda s, use, company, cards: 2 * cards, its_target, rank=0),
            passive("turn-ends", do=_may_go_home),
        ),
        lasts="turn",
        en="At the end of your organization phase, on a company leaving a Haven. Your opponent may draw twice as "
        "many cards for it. At the end of the turn, it may be back at that Haven.",
        fr="À la fin de votre phase d’organisation, sur une compagnie qui quitte un Havre. Votre adversaire peut "
        "piocher deux fois plus pour elle. À la fin du tour, elle peut être de retour à ce Havre.",
    ),
)

card(
    "Hundreds of Butterflies",
    event(
        ("movement", "strike"),
        actors=among(the_characters, concerned),
        targets=among(the_company, moving),
        gives=(boost("hazard-limit", 1, its_target),),
        lasts="movement",
        only_if=lambda s, use: current_strike(s) is None or can_untap(s, use.actor),
        do=untap(actor),
        timely=("movement-end",),
        en="Untap a character while he moves. His company’s hazard limit rises by 1.",
        fr="Désengagez un personnage en déplacement. La limite de périls de sa compagnie monte de 1.",
    ),
)


def _against_its_company(s: State, use: Use, play: tuple[Face, Company]) -> bool:
    return play[1].id == use.target


card(
    "Stealth",
    event(
        "organization-end",
        actors=my_figures,
        skill="scout",
        taps_actor=True,
        targets=among(company_of(actor), smaller_than(3)),
        gives=(alter("creature-keys", lambda s, use, play, keys: [], _against_its_company),),
        lasts="turn",
        en="At the end of your organization phase, tap a scout in a company of size 2 or less: no creature can be "
        "played on it this turn.",
        fr="À la fin de votre phase d’organisation, engagez un éclaireur d’une compagnie de taille 2 ou moins : "
        "aucune créature ne peut être jouée contre elle ce tour-ci.",
    ),
)


def _take_the_lead(s: State, use: Use) -> None:
    """It is given to his company, so that it outlasts him if he fails his check."""
    bestow(s, replace(use, target=s.pieces[use.actor].company), "turn")


def _is_guided(s: State, use: Use, character: int) -> bool:
    """A companion who is sent back alone has left the ranger's company."""
    if use.actor in s.pieces:
        return character == use.actor
    return s.pieces[character].company == use.target


def _on_its_way(s: State, use: Use, site: int) -> bool:
    company = companies.company_of(s, use.actor) or s.companies.get(use.target)
    return company is not None and site in (company.site, company.destination)


card(
    "Promptings of Wisdom",
    event(
        "organization",
        targets=among(my_characters, skilled("ranger")),
        single="company",
        do=stay_in_play,
        en="In your organization phase, play on a ranger. Only one copy to a company.",
        fr="À votre phase d’organisation, se joue sur un rôdeur. Un seul exemplaire par compagnie.",
    ),
    action(
        "any",
        actors=bearer,
        taps_actor=True,
        gives=(rule("no-return", _is_guided), rule("no-forced-tap", _on_its_way)),
        do=(changing(_take_the_lead), corruption_checks(actor)),
        retort=lambda s, declared: ABILITIES[declared.ability].sends_back is not None,
        en="He may tap and make a corruption check: this turn, no hazard sends his company back or taps its site.",
        fr="Il peut s’engager et faire un test de corruption : ce tour-ci, aucun péril ne renvoie sa compagnie ni "
        "n’engage son site.",
    ),
)
counterpart("Piercing All Shadows", of="Promptings of Wisdom")
