from westmarch.games.lcg.cards.common import ON_A_DWARF, without
from westmarch.games.lcg.vocabulary import (
    BEARER,
    ONCE_A_ROUND,
    THAT,
    THIS,
    YOU,
    CardsOf,
    Limit,
    action,
    add_resources,
    add_to_hand,
    allies,
    any_card,
    attach_to,
    cannot,
    characters,
    constant,
    count,
    damage,
    discard,
    draw,
    enemies,
    enters_staging_area,
    exhaust,
    gets,
    heal,
    heroes,
    is_declared_attacker,
    is_played,
    is_travelled_to,
    locations,
    lower_threat,
    may,
    one,
    pay,
    ready,
    response,
    search_your_deck,
    until,
    up_to,
    your_deck,
    your_discard_pile,
    your_hand,
)

card = CardsOf("the-long-dark")


card(
    "Háma",
    response(
        after=is_declared_attacker(THIS),
        limit=Limit(3, "game", for_the_group=True),
        do=add_to_hand(one(your_discard_pile.of_type("Event").of_sphere("Tactics"))).then(discard(one(your_hand))),
        en="When he attacks, take back a Tactics event, and discard a card. Three times a game for the whole group.",
        fr="Quand il attaque, reprenez un événement Tactique, et défaussez une carte. Trois fois par partie "
        "pour tout le groupe.",
    ),
)

card(
    "Erestor",
    action(
        limit=ONCE_A_ROUND,
        cost=discard(one(your_hand)),
        do=draw(1),
        en="Once a round, give up a card for a new one.",
        fr="Une fois par tour, sacrifiez une carte pour en piocher une.",
    ),
)

card(
    "Fresh Tracks",
    response(
        after=enters_staging_area(enemies.staged),
        do=[damage(1, to=THAT), until("round", cannot(THAT, "be-checked"))],
        en="An enemy just staged takes 1 damage, and escapes this round's engagement checks.",
        fr="Un ennemi qui arrive en zone de cheminement subit 1 dégât, et échappe aux tests d’engagement du tour.",
    ),
)

card(
    "Erebor Battle Master",
    constant(
        gets(THIS, attack=count(allies.yours.with_trait("Dwarf").other_than(THIS)).at_most(4)),
        en="Your other Dwarf allies each add 1 to his attack, up to 4.",
        fr="Vos autres alliés Nains ajoutent chacun 1 à son attaque, jusqu’à 4.",
    ),
)

card(
    "Ring Mail",
    attach_to(
        characters.with_trait("Dwarf", "Hobbit"),
        en="Goes on a Dwarf or a Hobbit.",
        fr="Se joue sur un Nain ou un Hobbit.",
    ),
    constant(
        gets(BEARER, hit_points=+1, defense=+1),
        en="+1 defense and +1 hit point.",
        fr="+1 en défense et +1 point de vie.",
    ),
)

card(
    "Out of Sight",
    action(
        do=until("phase", cannot(enemies.engaged_with(YOU), "attack-that-player")),
        timely=("shadows-dealt",),
        en="Your present enemies make no attack on you this phase.",
        fr="Vos ennemis actuels ne vous attaquent pas de toute la phase.",
    ),
)

card(
    "Ever My Heart Rises",
    ON_A_DWARF,
    response(
        after=is_travelled_to(locations.with_trait("Mountain", "Underground")),
        do=[ready(BEARER), lower_threat(1)],
        en="On reaching a Mountain or Underground location, its bearer readies and you shed 1 threat.",
        fr="En atteignant un lieu Montagne ou Souterrain, son porteur se redresse et vous perdez 1 de menace.",
    ),
)

card(
    "Warden of Healing",
    action(
        cost=exhaust(THIS),
        do=heal(1, on=up_to(2, characters)).and_so(
            may(ready(THIS), cost=pay(2, "Lore"), en="Pay 2 to ready him", fr="Payer 2 pour le redresser")
        ),
        timely=("combat-over",),
        en="Exhaust him: one or two characters each heal 1. For 2 Lore resources, he readies.",
        fr="Inclinez-le : un ou deux personnages soignent chacun 1 dégât. Pour 2 ressources Connaissance, il "
        "se redresse.",
    ),
)

card(
    "Word of Command",
    action(
        cost=exhaust(one(characters.yours.with_trait("Istari"))),
        do=search_your_deck(add_to_hand(one(your_deck))),
        timely=("combat-over",),
        en="Exhaust an Istari: take any card from your deck, and shuffle.",
        fr="Inclinez un Istari : prenez n’importe quelle carte de votre deck, et mélangez.",
    ),
)

card(
    "Love of Tales",
    attach_to(
        without("Love of Tales", heroes.of_sphere("Lore")),
        en="Goes on a Lore hero; one each.",
        fr="Se joue sur un héros Connaissance ; un chacun.",
    ),
    response(
        after=is_played(any_card.with_trait("Song")),
        cost=exhaust(THIS),
        do=add_resources(1, to=BEARER),
        en="When anyone plays a Song, exhaust it: the hero gains 1 resource.",
        fr="Quand quelqu’un joue un Chant, inclinez-le : le héros gagne 1 ressource.",
    ),
)
