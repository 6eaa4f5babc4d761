"""Minion events that are played at a site."""

from msgspec.structs import replace

from westmarch.games.meccg.rules import status
from westmarch.games.meccg.rules.asking import choose
from westmarch.games.meccg.rules.combat import fight
from westmarch.games.meccg.rules.faces import Face, Play, apply, changing, face_of
from westmarch.games.meccg.rules.items import identify_ring
from westmarch.games.meccg.rules.log import log
from westmarch.games.meccg.rules.places import discard_from_play, lift
from westmarch.games.meccg.rules.sites import has_information, is_playable_at
from westmarch.games.meccg.rules.status import tap_site
from westmarch.games.meccg.state import Foe, State, Use
from westmarch.games.meccg.vocabulary import (
    Paragraph,
    actor,
    alter,
    among,
    bearing,
    cards_with,
    cause,
    event,
    everything,
    fact,
    its_bearer,
    kind,
    mine,
    minion_card,
    not_,
    of_type,
    own_side,
    plain_ruin,
    rule,
    selected,
    site_is,
    some,
    static,
    stay_in_play,
    the_characters,
    the_figures,
    the_site,
    untapped,
)
from westmarch.kernel.records import NOTHING

_border_hold = of_type("border-hold")
_free_hold = of_type("free-hold")


def _lists_information(site: Face, now: str) -> bool:
    return "information" in site.site.playable


def _informs(s: State, use: Use, site: int) -> bool:
    return has_information(s, site)


def _well_informed_town(site: Face, now: str) -> bool:
    return now in ("border-hold", "free-hold") and _lists_information(site, now)


_tap_the_site = changing(lambda s, use: tap_site(s, s.companies[s.company].site))


def _report(points: int) -> Paragraph:
    return fact(
        stored_at=of_type("haven"),
        stored_points=points,
        en=f"Worth {points}, but only once it is stored at a Darkhaven.",
        fr=f"Vaut {points}, mais seulement une fois en réserve à un Havre noir.",
    )


def _burden() -> Paragraph:
    return static(
        rule("no-untap", its_bearer),
        en="He cannot untap until it is stored.",
        fr="Il ne peut se désengager avant sa mise en réserve.",
    )


minion_card(
    "That Ain't No Secret",
    event(
        "site",
        where=_lists_information,
        when=some(the_site, _informs),
        actors=the_characters,
        taps_actor=True,
        targets=actor,
        do=stay_in_play,
        en="At a site with Information, tap a character to give him this. The site does not tap.",
        fr="À un site à informations, engagez un personnage pour lui confier ceci. Le site ne s’engage pas.",
    ),
    _report(1),
)

minion_card(
    "That's Been Heard Before Tonight",
    event(
        "site",
        where=_well_informed_town,
        when=some(the_site, site_is(of_type("border-hold", "free-hold")), _informs),
        actors=among(the_characters, bearing("covert")),
        taps_actor=True,
        targets=actor,
        do=stay_in_play,
        en="At a Border-hold or a Free-hold with Information, tap a character of a covert company to give him this. "
        "The site does not tap.",
        fr="À un fort frontalier ou libre à informations, engagez un personnage d’une compagnie discrète pour lui "
        "confier ceci. Le site ne s’engage pas.",
    ),
    _burden(),
    _report(2),
)

minion_card(
    "To Satisfy the Questioner",
    event(
        "site",
        where=_free_hold,
        when=some(the_site, site_is(_free_hold), untapped),
        actors=the_characters,
        taps_actor=True,
        targets=actor,
        taps_site=True,
        do=(_tap_the_site, stay_in_play),
        en="At a Free-hold, tap the site and a character to give him this.",
        fr="À un fort libre, engagez le site et un personnage pour lui confier ceci.",
    ),
    _burden(),
    _report(3),
)


def _not_yet_burnt(s: State, use: Use, site: int) -> bool:
    return all((cause(use), s.codes[site]) not in player.exploits for player in s.players)


def _claim_the_burning(s: State, use: Use) -> None:
    player, site = s.players[use.seat], s.companies[s.company].site
    status.tap(s, use.actor)
    lift(s, use.card)
    player.stored += (use.card,)
    player.exploits += ((cause(use), s.codes[site]),)
    log(s, "kill", seat=use.seat, card=cause(use), amount=face_of(s, use.card).facts.marshalling_points or 0)
    for faction in among(everything, mine, kind("faction"))(s, use):
        if is_playable_at(s, face_of(s, faction), site):
            discard_from_play(s, faction, cause(use))


def _burn(g: Play, use: Use) -> None:
    fight(g, Foe(cause(use), "event", "Man", 4, 7))
    fight(g, Foe(cause(use), "event", "Man", 1, 9))
    able = selected(g, use, among(the_characters, untapped))
    raider = choose(g, use.seat, "choose", cause(use), able, True).card
    if raider != NOTHING:
        apply(g, replace(use, actor=raider), _claim_the_burning)


minion_card(
    "Burning Rick, Cot, and Tree",
    event(
        "site",
        where=_border_hold,
        when=some(the_site, site_is(_border_hold), not_(untapped), _not_yet_burnt),
        fights=True,
        do=_burn,
        en="At a tapped Border-hold, face Men twice: 4 strikes at 7, then 1 at 9. Then discard this, or tap a "
        "character to score it and discard your factions of that site. Only one copy from a site.",
        fr="À un fort frontalier engagé, affrontez deux fois des Hommes : 4 coups à 7, puis 1 à 9. Ensuite, "
        "défaussez ceci, ou engagez un personnage pour en marquer les points et défausser vos factions de ce site. "
        "Un seul exemplaire par site.",
    ),
)


def _garrisoned(s: State, use: Use, site: int, attacks: tuple[Foe, ...]) -> tuple[Foe, ...]:
    return tuple([replace(foe, detainment=True, detains="all") for foe in attacks])


minion_card(
    "Hold Rebuilt and Repaired",
    event(
        "site",
        where=plain_ruin,
        targets=among(the_site, site_is(plain_ruin), own_side),
        do=stay_in_play,
        en="In the site phase, play on a Ruins & Lairs that is neither a Dragon’s lair nor in the Under-deeps.",
        fr="À la phase de site, se joue sur des ruines et antres, hors antre de Dragon et hors Souterrains.",
    ),
    static(
        alter("site-type", lambda s, use, asked, now: "shadow-hold" if its_bearer(s, use, asked[0]) else now, rank=0),
        alter("automatic-attacks", _garrisoned, its_bearer, rank=2),
        en="For as long as it stays in play, the site is a Shadow-hold, and its automatic-attacks are detainment.",
        fr="Tant qu’il reste en jeu, le site est un fort ténébreux, et ses attaques automatiques sont de détention.",
    ),
)


def _lesser_natures(s: State, use: Use) -> tuple[str, ...]:
    return tuple([nature for nature, _, _ in face_of(s, use.target).rings if nature != "The One Ring"])


def _identify(g: Play, use: Use) -> None:
    identify_ring(g, use.target, apply(g, use, _lesser_natures))


minion_card(
    "Secrets of Their Forging",
    event(
        "site",
        where=_lists_information,
        when=some(the_site, _informs, untapped),
        actors=the_figures,
        skill="sage",
        taps_actor=True,
        targets=among(cards_with(actor), kind("gold-ring-item"), own_side),
        taps_site=True,
        do=(_tap_the_site, _identify),
        en="At a site with Information, tap it and a sage, and discard a gold ring of his company. You may play in "
        "its place any ring that its test could show, except The One Ring.",
        fr="À un site à informations, engagez-le avec un sage et défaussez un anneau d’or de sa compagnie. Vous "
        "pouvez jouer à sa place tout anneau que son test pourrait révéler, sauf l’Anneau Unique.",
    ),
)
