from westmarch.games.lcg.cards.common import on_a_hero_of
from westmarch.games.lcg.vocabulary import (
    BEARER,
    CAUSES,
    CHOSEN,
    ONCE_A_ROUND,
    THAT_OTHER_CARD,
    THAT_PLAYER,
    THIS,
    YOU,
    CardsOf,
    Named,
    X,
    action,
    add_to_victory_display,
    attach_to,
    cannot,
    changes_control,
    characters,
    constant,
    count,
    damage,
    discard,
    draw,
    encounter_discard_pile,
    enemies,
    enters_play,
    exhaust,
    exists,
    gets,
    give_control,
    if_,
    incidentally,
    is_declared_attacker,
    leaves_play,
    locations,
    lower_threat,
    one,
    other_players,
    passive,
    pay,
    raise_threat,
    raises_threat,
    ready,
    response,
    search_encounter_deck,
    shadow_cards_of,
    shuffle_into_deck,
    some,
    spend,
    top_encounter_cards,
    until,
)

card = CardsOf("road-to-rivendell")

_worthless = top_encounter_cards(5).printing(lambda facts: not facts.type.startswith("Objective") and not facts.victory)

card(
    "Elladan",
    constant(
        gets(THIS, attack=+2, while_=exists(characters.named("Elrohir"))),
        en="+2 attack with Elrohir in play.",
        fr="+2 en attaque avec Elrohir en jeu.",
    ),
    response(
        after=is_declared_attacker(THIS),
        cost=spend(1, of=THIS),
        do=ready(THIS),
        en="When he attacks, he may spend 1 resource to ready.",
        fr="Quand il attaque, il peut dépenser 1 ressource pour se redresser.",
    ),
)

card("Dúnedain Wanderer")

card(
    "Lure of Moria",
    action(
        do=ready(characters.with_trait("Dwarf")),
        timely=("shadows-dealt",),
        en="Every Dwarf readies.",
        fr="Tous les Nains se redressent.",
    ),
)

card(
    "Rivendell Blade",
    attach_to(
        characters.with_trait("Noldor", "Silvan"),
        en="Goes on a Noldor or a Silvan.",
        fr="Se joue sur un Noldor ou un Sylvain.",
    ),
    passive(
        when=is_declared_attacker(BEARER),
        do=until("phase", gets(THAT_OTHER_CARD, defense=-2)),
        en="An enemy that its bearer attacks has -2 defense this phase.",
        fr="Un ennemi que son porteur attaque a -2 en défense pour la phase.",
    ),
)

card(
    "Hail of Stones",
    action(
        x=Named(at_most=count(characters.yours.ready)),
        cost=exhaust(some(X, characters.yours)),
        do=damage(X, to=one(enemies.staged)),
        timely=("staged",),
        en="A staged enemy takes 1 damage for each character that you exhaust.",
        fr="Un ennemi en zone de cheminement subit 1 dégât par personnage que vous inclinez.",
    ),
)

card(
    "Rider of the Mark",
    action(
        limit=ONCE_A_ROUND,
        cost=pay(1, "Spirit"),
        do=give_control(THIS, to=one(other_players)),
        timely=("shadows-dealt",),
        en="Once a round, pay 1 Spirit resource: he goes to another player.",
        fr="Une fois par tour, payez 1 ressource Énergie : il passe à un autre joueur.",
    ),
    response(
        after=changes_control(THIS),
        do=discard(one(shadow_cards_of(enemies.engaged_with(YOU)))),
        en="That player may take a shadow card off one of their enemies.",
        fr="Ce joueur peut ôter une carte Ombre à un de ses ennemis.",
    ),
)

card(
    "Song of Eärendil",
    on_a_hero_of("Spirit"),
    response(
        after=enters_play(THIS),
        do=draw(1),
        en="Draw a card as it arrives.",
        fr="Piochez une carte à son arrivée.",
    ),
    response(
        after=raises_threat(other_players),
        # Two copies could otherwise pass the same point back and forth for ever.
        if_=~exists(CAUSES.named("Song of Eärendil")),
        cost=raise_threat(1),
        do=lower_threat(1, of=THAT_PLAYER),
        en="When another player's threat rises, you may take 1 of it.",
        fr="Quand la menace d’un autre joueur monte, vous pouvez en prendre 1.",
    ),
)

card(
    "Bombur",
    action(
        choose=locations,
        cost=exhaust(THIS),
        do=if_(
            exists(CHOSEN.with_trait("Underground")),
            until("phase", cannot(CHOSEN, "count-threat")),
            otherwise=until("phase", gets(CHOSEN, threat=-1)),
        ),
        timely=("staged",),
        en="Exhaust him: this phase, a location has -1 threat; none at all if Underground.",
        fr="Inclinez-le : pour la phase, un lieu a -1 en menace ; aucune s’il est Souterrain.",
    ),
)

card(
    "Out of the Wild",
    action(
        do=[search_encounter_deck(add_to_victory_display(one(_worthless))), incidentally(add_to_victory_display(THIS))],
        en="Of the next 5 encounter cards, put one in the victory display with this card; not an objective, "
        "nor one with points. Shuffle.",
        fr="Des 5 prochaines cartes Rencontre, mettez-en une dans la pile de victoire avec celle-ci ; ni un "
        "objectif, ni une carte à points. Mélangez.",
    ),
)

card(
    "The End Comes",
    response(
        after=leaves_play(characters.with_trait("Dwarf")),
        do=shuffle_into_deck(encounter_discard_pile),
        en="When a Dwarf leaves play, all discarded encounter cards return to their deck.",
        fr="Quand un Nain quitte le jeu, toutes les cartes Rencontre défaussées retournent dans leur deck.",
    ),
)
