"""The minion sites above ground. Most have nothing but their facts."""

from collections.abc import Sequence

from msgspec.structs import replace

from westmarch.games.meccg.catalogue import all_cards
from westmarch.games.meccg.rules import companies, force
from westmarch.games.meccg.rules.alignment import GRIM_RACES
from westmarch.games.meccg.rules.asking import choose
from westmarch.games.meccg.rules.companies import new_site, site_at
from westmarch.games.meccg.rules.conditions import is_taken
from westmarch.games.meccg.rules.creatures import is_site_key
from westmarch.games.meccg.rules.faces import Face, Play, apply
from westmarch.games.meccg.rules.items import test_ring
from westmarch.games.meccg.rules.places import GEAR
from westmarch.games.meccg.rules.recruiting import bring_in
from westmarch.games.meccg.state import Foe, State, Use
from westmarch.games.meccg.terms import Bearing
from westmarch.games.meccg.vocabulary import (
    Paragraph,
    action,
    actor,
    alter,
    among,
    any_in,
    at,
    barter,
    bearing,
    bound_here,
    called,
    cards_in,
    cards_with,
    cause,
    characters_with,
    define,
    discarding,
    fact,
    finds_here,
    foes,
    given,
    hides_a_palantir,
    hides_the_scroll,
    in_play,
    itself,
    kind,
    minion_card,
    my_figures,
    my_wizard,
    never_picked_clean,
    not_,
    passive,
    pick,
    ringwraith,
    rule,
    selected,
    skilled,
    static,
    tap,
    target,
    untapped,
    watched,
)


def _against_those_within(s: State, use: Use, foe: Foe) -> bool:
    return site_at(s.companies[foe.company]) == use.card


def _darkhaven() -> tuple[Paragraph, Paragraph]:
    return (
        fact(
            en="A gold ring that is stored here is tested at once, at -2.",
            fr="Un anneau d’or mis en réserve ici est aussitôt testé, à -2.",
        ),
        static(
            alter("canceller", lambda s, use, foe, other: s.codes[use.card], _against_those_within),
            en="Every attack on your company is cancelled while it is here, but not while it comes or goes.",
            fr="Toute attaque contre votre compagnie est annulée tant qu’elle est ici, mais pas quand elle y vient ou "
            "en part.",
        ),
    )


def _in_the_eyes_of_hazards(s: State, use: Use, asked: tuple[int, str]) -> bool:
    return asked[0] == use.card and asked[1] in ("hazards", "hazard-text")


minion_card("Dol Guldur", *_darkhaven())
minion_card("Minas Morgul", *_darkhaven())
minion_card(
    "Carn Dûm",
    *_darkhaven(),
    fact(
        welcomes=lambda character: character.race in GRIM_RACES,
        en="Only Orcs, Trolls and those whose home it is come into play here.",
        fr="Seuls les Orques, les Trolls et ceux qui en sont natifs entrent en jeu ici.",
    ),
)
minion_card(
    "Geann a-Lisch",
    fact(
        welcomes=lambda character: False,
        keeps_stores=False,
        path_from="Carn Dûm",
        en="Only those whose home it is come into play here, and nothing is stored here.",
        fr="Seuls ceux qui en sont natifs entrent en jeu ici, et rien n’y est mis en réserve.",
    ),
    static(
        alter("site-type", lambda s, use, asked, now: "ruins-and-lairs", _in_the_eyes_of_hazards, rank=-1),
        en="Hazards take it for Ruins & Lairs, whose site path is the one from Carn Dûm.",
        fr="Les périls le tiennent pour des ruines et antres, dont l’itinéraire est celui qui vient de Carn Dûm.",
    ),
)


def _while_untapping(s: State, use: Use, asked: tuple[int, str]) -> bool:
    return asked[0] == use.card and s.phase == "untap"


minion_card(
    "Barad-dûr",
    static(
        alter("site-type", lambda s, use, asked, now: "haven", _while_untapping, rank=2),
        en="In the untap phase it is a Darkhaven.",
        fr="À la phase de désengagement, c’est un havre noir.",
    ),
    fact(
        en="A gold ring that is here is tested as the site phase ends, even if nobody entered. Every ring test here "
        "is at -3.",
        fr="Un anneau d’or qui s’y trouve est testé à la fin de la phase de site, même si nul n’y est entré. Tout "
        "test d’anneau y est à -3.",
    ),
)


def _stays_here(s: State, use: Use, company: int) -> bool:
    return site_at(s.companies[company]) == use.card


for _haven in ("Edhellond", "Grey Havens", "Lórien", "Rivendell"):
    minion_card(
        _haven,
        watched(),
        static(
            rule("no-clash", _stays_here),
            en="Your company cannot attack another here.",
            fr="Votre compagnie ne peut en attaquer une autre ici.",
        ),
        fact(bars_ringwraiths=True, en="No Ringwraith may move here.", fr="Aucun Spectre ne peut s’y rendre."),
    )


def _man_the_oars(g: Play, use: Use) -> None:
    if rested := selected(g, use, among(characters_with(target), untapped)):
        rower = choose(g, use.seat, "choose", cause(use), rested, False).card
        tap(actor)(g, replace(use, actor=rower))


def _island(whom: Bearing) -> Paragraph:
    en, fr = ("An overt", "à découvert") if whom == "overt" else ("A covert", "discrète")
    return static(
        passive("moved", bound_here, bearing(whom), do=_man_the_oars),
        en=f"{en} company that sets out for it must tap a character, if one is untapped.",
        fr=f"Une compagnie {fr} qui s’y rend doit engager un personnage, s’il lui en reste un de désengagé.",
    )


minion_card("Himring", _island("overt"))
minion_card("Isle of the Ulond", _island("overt"))
minion_card("Isles of the Dead that Live", _island("covert"))
minion_card("Tolfalas", _island("overt"), hides_the_scroll())


def _a_creature_keyed_here(s: State, use: Use, foe: Foe) -> bool:
    return foe.kind == "creature" and is_site_key(foe.key) and new_site(s.companies[foe.company]) == use.card


for _lawless in ("Dead Marshes", "Goblin-gate", "Moria", "Shelob's Lair"):
    minion_card(
        _lawless,
        static(
            alter("detainment", lambda s, use, foe, was: False, _a_creature_keyed_here, not_(foes("Nazgûl")), rank=0),
            en="The attack of a creature keyed to it is not detainment, unless that is a Nazgûl.",
            fr="L’attaque d’une créature qui y est associée n’est pas une détention, sauf celle d’un Nazgûl.",
        ),
    )

for _armoury in ("Cameth Brin", "Dunnish Clan-hold", "Gobel Mírlond", "Raider-hold", "Shrel-Kain"):
    minion_card(
        _armoury,
        fact(
            also_playable=lambda face: face.kind == "major-item" and not GEAR.isdisjoint(face.facts.keywords),
            en="Of major items, only a weapon, an armour, a shield or a helmet.",
            fr="Parmi les objets majeurs, seulement une arme, une armure, un bouclier ou un casque.",
        ),
    )

minion_card(
    "Bag End",
    fact(
        also_playable=lambda face: face.kind == "greater-item" and face.facts.alignment == "hero",
        en="Of greater items, only those of heroes.",
        fr="Parmi les objets supérieurs, seulement ceux des héros.",
    ),
)
minion_card(
    "Bree",
    fact(
        lodges=lambda character: "Agent" in character.facts.keywords,
        en="An agent may come into play here as a follower.",
        fr="Un agent peut y entrer en jeu comme suivant.",
    ),
)


def _is_the_first_trinket(s: State, use: Use, asked: tuple[Face | None, int]) -> bool:
    face, site = asked
    return site == use.card and face is not None and face.kind == "minor-item" and f"trinket:{site}" not in s.notes


def _note_the_trinket(s: State, use: Use) -> None:
    s.notes += (f"trinket:{use.card}",)


minion_card(
    "Framsburg",
    static(
        rule("no-item-tap", _is_the_first_trinket),
        passive("item-gained", finds_here("minor-item"), at_once=_note_the_trinket),
        en="Each turn, the first minor item played here does not tap it.",
        fr="À chaque tour, le premier objet mineur qui y est joué ne l’engage pas.",
    ),
)
minion_card(
    "Hermit's Hill",
    barter(
        "gold-ring-item",
        bearing("covert"),
        en="In the site phase, a covert company may discard two of its minor items: this turn one gold ring can be "
        "played here, whatever its text requires.",
        fr="À la phase de site, une compagnie discrète peut défausser deux de ses objets mineurs : ce tour-ci, un "
        "seul anneau d’or peut être joué ici, quoi qu’exige son texte.",
    ),
)
minion_card("Lossadan Cairn", hides_a_palantir())
minion_card(
    "Mount Doom",
    action(
        "any",
        actors=among(my_figures, skilled("sage"), at(called("Mount Doom"))),
        taps_actor=True,
        targets=among(cards_with(actor), kind("gold-ring-item")),
        do=lambda g, use: test_ring(g, use.target, -3),
        en="A sage here may tap to test a gold ring of his company, at -3.",
        fr="Un sage qui s’y trouve peut s’engager pour tester un anneau d’or de sa compagnie, à -3.",
    ),
)
minion_card(
    "Rhosgobel",
    static(
        alter("automatic-attacks", lambda s, use, site, attacks: (), itself, given(in_play("Radagast")), rank=0),
        en="Its automatic-attacks are gone while the Wizard Radagast is in play.",
        fr="Ses attaques automatiques disparaissent tant que le Sorcier Radagast est en jeu.",
    ),
)
minion_card("Tharbad", never_picked_clean())
minion_card("The Worthy Hills", static(rule("no-site-tap", itself), en="It never taps.", fr="Il ne s’engage jamais."))


def _the_fallen(s: State, use: Use) -> Sequence[int]:
    return cards_in(["discard"], lambda face: face.is_character and face.race in GRIM_RACES and not is_taken(s, face))(
        s, use
    )


def _raise(s: State, use: Use) -> None:
    bring_in(s, Use("", use.target, use.seat, target=use.card), cause(use))
    force.bestow(s, use, "turn")


def _raise_one(g: Play, use: Use) -> None:
    for character in pick(g, use, _the_fallen, 1, 1):
        apply(g, replace(use, target=character), _raise)


def _has_not_gone_his_way(s: State, use: Use) -> bool:
    own, masters = [companies.company_of(s, character) for character in (use.target, use.actor)]
    if own is None:
        return False
    return not own.moved or (masters is not None and s.codes[masters.site] == s.codes[own.site])


minion_card(
    "Urlurtsu Nurn",
    action(
        "organization",
        actors=among(my_wizard, ringwraith, at(called("Urlurtsu Nurn"))),
        taps_actor=True,
        offered_if=any_in(_the_fallen),
        gives=(passive("all-have-moved", given(_has_not_gone_his_way), at_once=discarding(target)),),
        do=_raise_one,
        en="In your organization phase, your Ringwraith may tap here to bring an Orc or a Troll from your discard "
        "pile into play here, as another company. Discard him once all have moved, unless he has moved, and to a "
        "site where your Ringwraith is not.",
        fr="À votre phase d’organisation, votre Spectre peut s’engager ici pour y mettre en jeu, comme une autre "
        "compagnie, un Orque ou un Troll de votre défausse. Défaussez-le après tous les déplacements, sauf s’il "
        "s’est rendu à un site où votre Spectre n’est pas.",
    ),
)

for _facts in all_cards().values():
    if _facts.site is not None and _facts.alignment == "minion" and not _facts.site.under_deeps and not _facts.has_text:
        define(_facts)
