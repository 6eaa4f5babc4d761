from westmarch.games.lcg.cards.common import ON_A_DWARF, ON_A_DWARF_HERO, SPHERES_FR, without
from westmarch.games.lcg.vocabulary import (
    ACTIVE_LOCATION,
    BEARER,
    CHOSEN,
    IT,
    ONCE_A_ROUND,
    PREVENT,
    THAT_OTHER_CARD,
    THIS,
    THOSE,
    CardsOf,
    Named,
    X,
    action,
    add_resources,
    attach_to,
    attacks_and_destroys,
    cannot,
    characters,
    constant,
    count,
    damage,
    discard_top_cards,
    either,
    enemies,
    enters_play,
    exhaust,
    exists,
    gains_sphere,
    gets,
    has_made_an_attack,
    heroes,
    locations,
    lower_threat,
    naming,
    one,
    passive,
    pay,
    place_damage,
    place_progress,
    players,
    printed_cost,
    ready,
    response,
    spend,
    until,
    would_raise_threat,
)

card = CardsOf("khazad-dum")

_dwarves = characters.with_trait("Dwarf")
_HIGHEST_COST = 9
_named_cards = THOSE.printing(lambda facts: facts.cost is not None).such_that(printed_cost(IT).equals(X))

card(
    "Dwalin",
    response(
        after=attacks_and_destroys(THIS).against(enemies.with_trait("Orc")),
        do=lower_threat(2),
        en="Shed 2 threat when he helps slay an Orc.",
        fr="Perdez 2 de menace quand il aide à tuer un Orque.",
    ),
)

card(
    "Bifur",
    action(
        any_player=True,
        limit=ONCE_A_ROUND,
        cost=spend(1, of=one(heroes.yours.other_than(THIS))),
        do=add_resources(1, to=THIS),
        en="Once a round, anyone's hero may hand him a resource.",
        fr="Une fois par tour, le héros de n’importe qui peut lui céder une ressource.",
    ),
)

card(
    "Narvi's Belt",
    ON_A_DWARF_HERO,
    action(
        cost=exhaust(THIS),
        do=naming(SPHERES_FR, lambda sphere: until("phase", gains_sphere(BEARER, sphere))),
        en="Exhaust it: this phase, the hero also has the sphere of your choice.",
        fr="Inclinez-la : pour la phase, le héros a aussi la sphère de votre choix.",
    ),
)

card(
    "Durin's Song",
    action(
        choose=heroes.with_trait("Dwarf"),
        do=until("round", gets(CHOSEN, willpower=+2, attack=+2, defense=+2)),
        timely=("staged", "shadow-resolved"),
        en="This round, a Dwarf hero has 2 more willpower, attack and defense.",
        fr="Pour le tour, un héros Nain a 2 de plus en volonté, en attaque et en défense.",
    ),
)

card(
    "Ever Onward",
    response(
        when=would_raise_threat(players).in_manner("failed-quest"),
        do=PREVENT,
        en="One player gains no threat from a failed quest.",
        fr="Un joueur ne prend pas de menace pour un échec de quête.",
    ),
)

card(
    "Veteran of Nanduhirion",
    passive(
        when=enters_play(THIS),
        do=place_damage(1, on=THIS),
        en="He arrives with 1 damage.",
        fr="Il arrive avec 1 dégât.",
    ),
)

card(
    "Dwarrowdelf Axe",
    ON_A_DWARF,
    constant(
        gets(BEARER, attack=+1),
        en="+1 attack.",
        fr="+1 en attaque.",
    ),
    response(
        after=has_made_an_attack(BEARER),
        do=damage(1, to=THAT_OTHER_CARD.among(enemies).in_play),
        en="After its bearer's attack, the enemy takes 1 more damage.",
        fr="Après l’attaque de son porteur, l’ennemi subit 1 dégât de plus.",
    ),
)

card(
    "Khazâd! Khazâd!",
    action(
        choose=_dwarves,
        do=until("phase", gets(CHOSEN, attack=+3)),
        timely=("attackers-declared",),
        en="A Dwarf has +3 attack this phase.",
        fr="Un Nain a +3 en attaque pour la phase.",
    ),
)

card(
    "Zigil Miner",
    action(
        x=Named(at_most=_HIGHEST_COST, at_least=0),
        cost=exhaust(THIS),
        do=discard_top_cards(2, then=add_resources(count(_named_cards), to=one(heroes.yours))),
        timely=("combat-over",),
        en="Exhaust him, name X and lose your top 2 cards: a hero of yours gains 1 resource for each that costs X.",
        fr="Inclinez-le, annoncez X et perdez vos 2 premières cartes : un de vos héros gagne 1 ressource pour "
        "chacune qui coûte X.",
    ),
)

card(
    "Untroubled by Darkness",
    action(
        do=until(
            "phase",
            gets(
                _dwarves,
                willpower=either(2, if_=exists(locations.active.with_trait("Underground", "Dark")), otherwise=1),
            ),
        ),
        timely=("staged",),
        en="Dwarves have +1 willpower this phase; +2 at an Underground or Dark location.",
        fr="Les Nains ont +1 en volonté pour la phase ; +2 dans un lieu Souterrain ou Obscurité.",
    ),
)

card(
    "Erebor Record Keeper",
    constant(
        cannot(THIS, "attack", "defend"),
        en="He never fights.",
        fr="Il ne combat jamais.",
    ),
    action(
        cost=[exhaust(THIS), pay(1, "Lore")],
        do=ready(one(_dwarves.other_than(THIS))),
        timely=("shadows-dealt",),
        en="Exhaust him and pay 1 Lore resource: a Dwarf readies.",
        fr="Inclinez-le et payez 1 ressource Connaissance : un Nain se redresse.",
    ),
)

card(
    "Ancestral Knowledge",
    action(
        choose=ACTIVE_LOCATION,
        cost=exhaust(one(_dwarves.yours)),
        do=place_progress(either(4, if_=exists(CHOSEN.with_trait("Underground", "Mountain")), otherwise=2), on=CHOSEN),
        timely=("travelled",),
        en="Exhaust a Dwarf: 2 progress on the active location; 4 if Underground or Mountain.",
        fr="Inclinez un Nain : 2 progressions sur le lieu actif ; 4 s’il est Souterrain ou Montagne.",
    ),
)

card(
    "Boots from Erebor",
    attach_to(
        without("Boots from Erebor", characters.with_trait("Dwarf", "Hobbit")),
        en="Goes on a Dwarf or a Hobbit; one each.",
        fr="Se joue sur un Nain ou un Hobbit ; une paire chacun.",
    ),
    constant(
        gets(BEARER, hit_points=+1),
        en="+1 hit point.",
        fr="+1 point de vie.",
    ),
)
