from westmarch.games.lcg.cards.common import ON_A_HERO
from westmarch.games.lcg.vocabulary import (
    ACTIVE_LOCATION,
    CHOSEN,
    THAT,
    THIS,
    YOU,
    CardsOf,
    Printed,
    action,
    add_to_staging_area,
    allies,
    attachments,
    attacks_and_destroys,
    cannot,
    constant,
    damage,
    draw,
    either,
    enemies,
    exhaust,
    exists,
    heroes,
    immune,
    in_phase,
    incidentally,
    is_played,
    is_revealed,
    later,
    locations,
    lower_threat,
    make_active,
    one,
    put_into_play,
    response,
    rule,
    search_your_deck,
    turn_aside,
    would_be_damaged,
    your_deck,
)

card = CardsOf("the-hobbit-over-hill-and-under-hill")

_weapons = attachments.with_trait("Weapon")


def _brings(brother: str) -> Printed:
    return response(
        after=is_played(THIS).in_manner("from-hand"),
        if_=in_phase("planning"),
        do=search_your_deck(put_into_play(one(your_deck.named(brother)))),
        en=f"Played from hand while planning, he brings {brother} from your deck into play.",
        fr=f"Joué depuis la main à l’organisation, il fait venir {brother} de votre deck en jeu.",
    )


card(
    "Nori",
    response(
        after=is_played(allies.with_trait("Dwarf")).in_manner("from-hand").involving(YOU),
        do=lower_threat(1),
        en="Shed 1 threat for each Dwarf ally that you play from hand.",
        fr="Perdez 1 de menace par allié Nain que vous jouez de votre main.",
    ),
)

card(
    "Beorn",
    constant(
        cannot(THIS, "have-attachments"),
        immune(THIS),
        rule("defends-without-exhausting", for_=THIS),
        en="He bears nothing, is immune to players' cards, and stays ready when defending.",
        fr="Il ne porte rien, est immunisé contre les cartes Joueur, et reste redressé quand il défend.",
    ),
)

card("Fili", _brings("Kili"))

card("Kili", _brings("Fili"))

card(
    "Dori",
    response(
        when=would_be_damaged(heroes),
        cost=exhaust(THIS),
        do=turn_aside(to=THIS),
        en="Exhaust him: he takes a hero's damage instead.",
        fr="Inclinez-le : il subit les dégâts d’un héros à sa place.",
    ),
)

card(
    "Thrór's Map",
    ON_A_HERO,
    action(
        phase="travel",
        choose=locations.staged,
        cost=exhaust(THIS),
        if_=~exists(locations.active.other_than(locations.targeted)),
        do=[incidentally(add_to_staging_area(ACTIVE_LOCATION)), make_active(CHOSEN)],
        timely=("travelled",),
        en="In the travel phase, exhaust it: a staged location becomes active, and the active one is staged again.",
        fr="En phase de voyage, inclinez-la : un lieu en zone de cheminement devient actif, et le lieu actif y "
        "retourne.",
    ),
)

card(
    "Foe-hammer",
    response(
        after=attacks_and_destroys(heroes.yours),
        cost=exhaust(one(_weapons.attached_to(heroes.yours.among(THAT)))),
        do=draw(3),
        en="When a hero of yours helps slay an enemy, exhaust its Weapon: you draw 3.",
        fr="Quand un de vos héros aide à tuer un ennemi, inclinez son Arme : piochez 3 cartes.",
    ),
)

card(
    "Goblin-cleaver",
    action(
        phase="combat",
        choose=enemies.engaged_with(YOU),
        cost=exhaust(one(_weapons.attached_to(heroes.yours))),
        do=damage(either(3, if_=exists(CHOSEN.with_trait("Orc")), otherwise=2), to=CHOSEN),
        timely=("shadows-dealt",),
        en="In combat, exhaust the Weapon of a hero of yours: an enemy of yours takes 2 damage; an Orc, 3.",
        fr="En combat, inclinez l’Arme d’un de vos héros : un de vos ennemis subit 2 dégâts ; un Orque, 3.",
    ),
)

card(
    "Expecting Mischief",
    action(
        only_at=("before-committing", "committed"),
        do=later(is_revealed(enemies), damage(2, to=THAT), within="phase"),
        en="Before staging: this phase's first enemy takes 2 damage as it is turned up.",
        fr="Avant le renforcement : le premier ennemi de la phase subit 2 dégâts dès qu’on le retourne.",
    ),
)
