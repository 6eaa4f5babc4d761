"""The items of minions, other than rings."""

from typing import Final

from westmarch.games.meccg.catalogue.places import Attack
from westmarch.games.meccg.rules import force
from westmarch.games.meccg.rules.combat import forestall
from westmarch.games.meccg.rules.companies import are_together
from westmarch.games.meccg.rules.faces import Face, changing, face_of
from westmarch.games.meccg.rules.log import confide, log
from westmarch.games.meccg.rules.places import attach, discard_from_play
from westmarch.games.meccg.rules.status import heal
from westmarch.games.meccg.state import Check, Foe, State, Use
from westmarch.games.meccg.vocabulary import (
    AFTER_GEAR,
    Paragraph,
    action,
    actor,
    alter,
    among,
    at,
    attack,
    automatic,
    bearer,
    bearing,
    boost,
    called,
    can_use_this_palantir,
    cancel_the_attack,
    cancellable,
    cause,
    company_of,
    concerned,
    corruption_checks,
    discard,
    everything,
    fact,
    fighting,
    figures_with,
    gear,
    given,
    helps_ring_tests,
    is_,
    its_bearer,
    itself,
    kind,
    mine,
    minion_card,
    my_wizard,
    not_,
    of_type,
    one_at_a_time,
    passive,
    race,
    rations,
    reopens,
    reopens_a_lair,
    ringwraith,
    rolls_above,
    rule,
    site_is,
    skilled,
    static,
    stone_of_orthanc,
    sway,
    target,
    the_characters,
    the_site,
    wounded,
)
from westmarch.games.meccg.words import WORDS
from westmarch.kernel.records import NOTHING
from westmarch.kernel.secrets import show, shuffle

_SEEN_IN_THE_STONE: Final = 5

_warrior = skilled("warrior")
_elves = fighting("Elf")
_the_tower = called("Barad-dûr")

minion_card(
    "Black Mace",
    static(
        gear("prowess", 3, 10, _warrior, not_(_elves)),
        gear("prowess", 4, 10, _warrior, _elves),
        en="A warrior has +3 prowess, or +4 facing Elves, up to 10.",
        fr="Un guerrier a +3 en prouesse, ou +4 face aux Elfes, jusqu’à 10.",
    ),
)
minion_card(
    "High Helm",
    static(
        boost("direct-influence", 2, its_bearer),
        gear("body", 1, 9),
        boost("prowess", 1, its_bearer, _warrior, most=8, rank=AFTER_GEAR),
        en="+2 direct influence. +1 body, up to 9. A warrior has +1 prowess, up to 8.",
        fr="+2 en influence directe. +1 en endurance, jusqu’à 9. Un guerrier a +1 en prouesse, jusqu’à 8.",
    ),
)


def _may_shatter(s: State, use: Use) -> None:
    if rolls_above(s, use, 1 - use.seat, 0, 6):
        discard_from_play(s, use.card, cause(use))


minion_card(
    "Sable Shield",
    static(
        rule("shielded", its_bearer),
        passive("strike-shielded", its_bearer, at_once=_may_shatter),
        en="A strike that would wound its bearer does not. Your opponent rolls instead: above 6, discard it.",
        fr="Un coup qui blesserait son porteur ne le blesse pas. Votre adversaire lance alors les dés : au-delà de 6, "
        "défaussez-le.",
    ),
)


def _for_your_ringwraith(face: Face) -> None:
    [play] = face.plays
    play.actors, play.taps_site = among(my_wizard, ringwraith, is_(the_characters)), False


def _is_attacked(s: State, use: Use, character: int) -> bool:
    return s.attack is not None and s.attack.foe.company == s.pieces[character].company


def _by_heroes(s: State, use: Use, foe: Foe) -> bool:
    return foe.rivals != NOTHING and bearing("hero")(s, use, foe.rivals)


minion_card(
    "Helm of Fear",
    fact(
        where=_the_tower,
        at_tapped_sites=True,
        serves_ringwraiths=True,
        en="Played on your Ringwraith at Barad-dûr, which may be tapped and which it does not tap. A Ringwraith can "
        "use it, and nobody else.",
        fr="Se joue sur votre Spectre à Barad-dûr, qui peut être engagé et qu’il n’engage pas. Un Spectre peut s’en "
        "servir, et nul autre.",
    ),
    Paragraph(None, sets=_for_your_ringwraith),
    action(
        "cancel",
        when=cancellable(not_(_by_heroes)),
        actors=among(bearer, ringwraith, _is_attacked),
        taps_card=True,
        do=cancel_the_attack,
        en="Tap it to cancel an attack on his company, unless a company of heroes makes it.",
        fr="Engagez-le pour annuler une attaque contre sa compagnie, sauf celle d’une compagnie de héros.",
    ),
    static(
        boost("body-check", -1, its_bearer, ringwraith),
        en="Body checks against him are at -1.",
        fr="Les tests d’endurance contre lui sont à -1.",
    ),
)

minion_card(
    "Blazon of the Eye",
    static(
        sway(2, lambda face: face.kind == "faction", its_bearer),
        en="+2 direct influence toward any faction.",
        fr="+2 en influence directe envers toute faction.",
    ),
    one_at_a_time("actor"),
)
minion_card(
    "Foul-smelling Paste",
    action(
        ("any", "strike"),
        actors=bearer,
        targets=among(figures_with(bearer), wounded, concerned),
        discards_card=True,
        do=changing(lambda s, use: heal(s, use.target, "untapped", cause(use))),
        en="Discard it to heal and untap a wounded character of its company.",
        fr="Défaussez-le pour soigner et désengager un personnage blessé de sa compagnie.",
    ),
)
minion_card("Strange Rations", *rations())
minion_card("Thrór's Map", reopens_a_lair())


def _lore(reopened: str, informed: str) -> tuple[Paragraph, ...]:
    """Of two types of site."""
    (this_en, this_fr), (that_en, that_fr) = WORDS[reopened], WORDS[informed]
    return (
        fact(may_start=False, en="Not for a starting company.", fr="Interdit dans une compagnie de départ."),
        reopens(
            site_is(of_type(reopened)),
            en=f"Discard it to untap its bearer’s site, if that is a {this_en}.",
            fr=f"Défaussez-le pour désengager le site de son porteur, si c’est un {this_fr.lower()}.",
        ),
        action(
            "any",
            actors=bearer,
            discards_card=True,
            gives=(rule("information", mine, site_is(of_type(informed))),),
            lasts="turn",
            en=f"Or discard it: this turn, Information can be played at any {that_en}.",
            fr=f"Ou défaussez-le : ce tour-ci, une Information peut se jouer à tout site de type {that_fr.lower()}.",
        ),
        one_at_a_time("company"),
    )


minion_card("Records Unread", *_lore("shadow-hold", "shadow-hold"))
minion_card("Secret Book", *_lore("free-hold", "ruins-and-lairs"))


def _tribute() -> Paragraph:
    return fact(
        stored_at=_the_tower,
        stored_points=5,
        en="It can be stored at Barad-dûr, and is then worth 5 points.",
        fr="Il peut être mis en réserve à Barad-dûr, et vaut alors 5 points.",
    )


minion_card(
    "Red Book of Westmarch",
    fact(where=called("Bag End"), en="Played at Bag End.", fr="Se joue à Cul-de-Sac."),
    _tribute(),
)
minion_card(
    "Scroll of Isildur",
    static(
        helps_ring_tests(1),
        en="+1 to the test of a gold ring in its company.",
        fr="+1 au test d’un anneau d’or de sa compagnie.",
    ),
    _tribute(),
)


def _near_its_bearer(s: State, use: Use, character: int) -> bool:
    own, other = [s.companies[s.pieces[one].company] for one in (use.actor, character)]
    return are_together(s, own, other)


minion_card(
    "The Arkenstone",
    static(
        sway(5, lambda face: face.race == "Dwarf" and face.kind in ("character", "faction"), its_bearer),
        en="+5 direct influence toward Dwarves and their factions.",
        fr="+5 en influence directe envers les Nains et leurs factions.",
    ),
    static(
        boost("mind", 1, race("Dwarf"), lambda s, use, dwarf: dwarf in s.pieces),
        en="Every Dwarf in play has +1 mind.",
        fr="Tout Nain en jeu a +1 en esprit.",
    ),
    action(
        "any",
        actors=bearer,
        targets=among(everything, kind("character"), race("Dwarf"), _near_its_bearer),
        discards_card=True,
        do=discard(target),
        en="Discard it to discard a Dwarf at its bearer’s site, with all that he controls but his followers.",
        fr="Défaussez-la pour défausser un Nain au site de son porteur, avec tout ce qu’il contrôle sauf ses suivants.",
    ),
)


def _peer(s: State, use: Use) -> None:
    for seat in (use.seat, 1 - use.seat):
        if seat == use.seat:
            log(s, "peers-at-own", cause(use), seat=seat)
        else:
            log(s, "peers", cause(use), seat=use.seat, other_seat=seat)
        top = s.players[seat].deck[:_SEEN_IN_THE_STONE]
        for glimpsed in top:
            show(s, glimpsed, use.seat)
            confide(s, use.seat, "you-glimpse", card=s.codes[glimpsed])
        shuffle(s, top)


minion_card(
    "Palantír of Minas Tirith",
    fact(where=called("Minas Tirith"), en="Played at Minas Tirith.", fr="Se joue à Minas Tirith."),
    action(
        "any",
        when=can_use_this_palantir,
        actors=bearer,
        taps_card=True,
        do=(changing(_peer), corruption_checks(actor)),
        en="If its bearer can use a Palantír, tap it to see the top 5 cards of each deck, which are shuffled and stay "
        "on top. He makes a corruption check.",
        fr="Si son porteur sait utiliser un Palantír, engagez-le pour voir les 5 cartes du dessus de chaque pioche, "
        "qui y restent, mélangées. Le porteur fait un test de corruption.",
    ),
)
minion_card("Palantír of Orthanc", *stone_of_orthanc())


def _has_forges(site: Face, now: str) -> bool:
    guards = [guard.race for guard in site.site.automatic_attacks if isinstance(guard, Attack)]
    return now in ("shadow-hold", "dark-hold") or "Dwarf" in guards


def _technology() -> Paragraph:
    return fact(
        where=_has_forges,
        at_tapped_sites=True,
        en="Played at a Shadow-hold, a Dark-hold or a site guarded by Dwarves, even a tapped one.",
        fr="Se joue à un fort ténébreux, un fort noir ou un site gardé par des Nains, même engagé.",
    )


def _guards_the_breach(s: State, use: Use, foe: Foe) -> bool:
    return foe.kind == "automatic" and foe.site == use.target and foe.company in company_of(actor)(s, use)


def _on_a_faction_there(s: State, use: Use, check: Check) -> bool:
    there = at(called(face_of(s, use.target).name))(s, use, check.character)
    return there and check.target != NOTHING and face_of(s, check.target).kind == "faction"


minion_card(
    "Blasting Fire",
    _technology(),
    action(
        "cancel",
        when=attack(automatic),
        actors=among(bearer, _is_attacked),
        targets=the_site,
        discards_card=True,
        gives=(
            alter("canceller", lambda s, use, foe, other: force.part_of(use).code, _guards_the_breach),
            boost("influence-check", 2, _on_a_faction_there),
        ),
        lasts="turn",
        do=changing(lambda s, use: forestall(s)),
        en="Discard it to cancel all the automatic-attacks of a site against its company. This turn, attempts to "
        "influence a faction there are at +2.",
        fr="Défaussez-le pour annuler toutes les attaques automatiques d’un site contre sa compagnie. Ce tour-ci, les "
        "tentatives d’y influencer une faction sont à +2.",
    ),
)


def _is_spent(s: State, use: Use) -> bool:
    return face_of(s, s.pieces[use.card].host).kind == "site"


def _is_poisoned(s: State, use: Use, site: int) -> bool:
    return _is_spent(s, use) and face_of(s, s.pieces[use.card].host).name == face_of(s, site).name


def _gas(s: State, use: Use, site: int, attacks: tuple[Foe, ...]) -> tuple[Foe, ...]:
    return (Foe(s.codes[use.card], "automatic", "Gas", 1, 7, each=True, uncancellable=True, site=site, tag="0"),)


minion_card(
    "Vile Fumes",
    _technology(),
    action(
        "site",
        actors=among(bearer, is_(the_characters)),
        targets=among(the_site, site_is(of_type("border-hold", "shadow-hold"))),
        do=changing(lambda s, use: attach(s, s.pieces[use.card], use.target)),
        en="In the site phase, leave it with its bearer’s site, a Border-hold or a Shadow-hold. It gives no more "
        "points, and is discarded when that site leaves play.",
        fr="À la phase de site, laissez-les au site de leur porteur, fort frontalier ou fort ténébreux. Elles ne "
        "rapportent plus de points, et sont défaussées quand ce site quitte le jeu.",
    ),
    static(
        alter(
            "site-type",
            lambda s, use, asked, now: "ruins-and-lairs",
            lambda s, use, asked: _is_poisoned(s, use, asked[0]),
            rank=0,
        ),
        alter("automatic-attacks", _gas, _is_poisoned, rank=0),
        alter("points", lambda s, use, card, points: 0, itself, given(_is_spent)),
        en="Every version of that site is then Ruins & Lairs, and its usual automatic-attacks give way to Gas: a "
        "strike of prowess 7 on each character, which cannot be cancelled.",
        fr="Toute version de ce site devient alors des ruines et antres, et ses attaques automatiques habituelles font "
        "place au Gaz : un coup de prouesse 7 sur chaque personnage, qu’on ne peut annuler.",
    ),
)
