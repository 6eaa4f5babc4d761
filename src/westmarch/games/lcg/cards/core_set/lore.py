from westmarch.games.lcg.cards.common import ON_A_CHARACTER, ON_A_HERO
from westmarch.games.lcg.vocabulary import (
    ALL,
    BEARER,
    CHOSEN,
    CHOSEN_PLAYER,
    ONCE_A_ROUND,
    THAT_SHADOW_CARD,
    THIS,
    YOU,
    CardsOf,
    Limit,
    Named,
    X,
    action,
    add_to_hand,
    alternative,
    attach_to,
    attachments,
    cannot,
    characters,
    choose_one,
    constant,
    damage_on,
    deck_size,
    discard,
    discard_pile_of,
    draw,
    enemies,
    enters_play,
    exhaust,
    gets,
    heal,
    heroes,
    if_,
    is_dealt_a_shadow_card,
    is_played,
    locations,
    look_at,
    one,
    players,
    put_back_in_any_order,
    put_under_deck,
    response,
    spend,
    top_encounter_card,
    top_of_deck,
    topmost,
    until,
    up_to_one,
    your_hand,
)

card = CardsOf("core-set")

card(
    "Denethor",
    action(
        cost=exhaust(THIS),
        do=[look_at(top_encounter_card), put_under_deck(up_to_one(top_encounter_card))],
        timely=("combat-over",),
        en="Exhaust him: see the next encounter card, and put it under the deck if you wish.",
        fr="Inclinez-le : regardez la prochaine carte Rencontre, et placez-la sous le deck si vous voulez.",
    ),
)

card(
    "Glorfindel",
    action(
        cost=spend(1, of=THIS),
        do=heal(1, on=one(characters)),
        limit=ONCE_A_ROUND,
        timely=("shadow-resolved",),
        en="Once a round, spend 1 of his resources: heal a character of 1 damage.",
        fr="Une fois par tour, dépensez 1 de ses ressources : soignez 1 dégât d’un personnage.",
    ),
)

card(
    "Beravor",
    action(
        cost=exhaust(THIS),
        do=draw(2, by=one(players)),
        limit=ONCE_A_ROUND,
        timely=("combat-over",),
        en="Once a round, exhaust her: a player draws 2 cards.",
        fr="Une fois par tour, inclinez-la : un joueur pioche 2 cartes.",
    ),
)

card(
    "Daughter of the Nimrodel",
    action(
        cost=exhaust(THIS),
        choose=heroes,
        do=choose_one(
            alternative(if_(damage_on(CHOSEN) >= 2, heal(2, on=CHOSEN)), en="Heal 2 damage", fr="Soigner 2 dégâts"),
            alternative(heal(1, on=CHOSEN), en="Heal 1 damage", fr="Soigner 1 dégât"),
        ),
        timely=("shadow-resolved", "combat-over"),
        en="Exhaust her: heal a hero of up to 2 damage.",
        fr="Inclinez-la : soignez jusqu’à 2 dégâts d’un héros.",
    ),
)

card(
    "Erebor Hammersmith",
    response(
        after=is_played(THIS),
        choose=players,
        do=add_to_hand(topmost(discard_pile_of(CHOSEN_PLAYER).of_type("Attachment"))),
        en="When you play him, a player takes back the uppermost attachment of their discard pile.",
        fr="Quand vous le jouez, un joueur reprend l’attachement le plus haut de sa défausse.",
    ),
)

card(
    "Henamarth Riversong",
    action(
        cost=exhaust(THIS),
        do=look_at(top_encounter_card),
        timely=("combat-over",),
        en="Exhaust him: see the next encounter card.",
        fr="Inclinez-le : regardez la prochaine carte Rencontre.",
    ),
)

card(
    "Miner of the Iron Hills",
    response(
        after=enters_play(THIS),
        do=discard(one(attachments.with_trait("Condition"))),
        en="When he enters play, discard a Condition attachment.",
        fr="Quand il entre en jeu, défaussez un attachement Condition.",
    ),
)

card(
    "Gléowine",
    action(
        cost=exhaust(THIS),
        do=draw(1, by=one(players)),
        timely=("combat-over",),
        en="Exhaust him: a player draws a card.",
        fr="Inclinez-le : un joueur pioche une carte.",
    ),
)

card(
    "Lore of Imladris",
    action(
        do=heal(ALL, on=one(characters)),
        timely=("shadow-resolved",),
        en="Heal a character fully.",
        fr="Soignez entièrement un personnage.",
    ),
)

card(
    "Lórien's Wealth",
    action(
        do=draw(3, by=one(players)),
        en="A player draws 3 cards.",
        fr="Un joueur pioche 3 cartes.",
    ),
)

card(
    "Radagast's Cunning",
    action(
        phase="quest",
        choose=enemies.staged,
        do=until("phase", cannot(CHOSEN, "count-threat")),
        timely=("staged",),
        en="In the quest phase: ignore the threat of one enemy in the staging area.",
        fr="En phase de quête : ignorez la menace d’un ennemi de la zone de cheminement.",
    ),
)

card(
    "Secret Paths",
    action(
        phase="quest",
        choose=locations.staged,
        do=until("phase", cannot(CHOSEN, "count-threat")),
        timely=("staged",),
        en="In the quest phase: ignore the threat of one location in the staging area.",
        fr="En phase de quête : ignorez la menace d’un lieu de la zone de cheminement.",
    ),
)

card(
    "Gandalf's Search",
    action(
        choose=players,
        x=Named(at_most=deck_size(CHOSEN_PLAYER)),
        do=[
            add_to_hand(one(top_of_deck(X, of=CHOSEN_PLAYER))),
            put_back_in_any_order(top_of_deck(X - 1, of=CHOSEN_PLAYER)),
        ],
        en="See X cards from the top of a player's deck. That player gets one; put the others back as you like.",
        fr="Regardez X cartes du dessus du deck d’un joueur. Il en reçoit une ; replacez les autres à votre guise.",
    ),
)

card(
    "Beorn's Hospitality",
    action(
        choose=players,
        do=heal(ALL, on=heroes.controlled_by(CHOSEN_PLAYER)),
        timely=("shadow-resolved",),
        en="Heal one player's heroes fully.",
        fr="Soignez entièrement les héros d’un joueur.",
    ),
)

card(
    "Forest Snare",
    attach_to(
        enemies.engaged,
        en="Goes on an engaged enemy.",
        fr="Se joue sur un ennemi engagé.",
    ),
    constant(
        cannot(BEARER, "attack"),
        en="It cannot attack.",
        fr="Il ne peut pas attaquer.",
    ),
)

card(
    "Protector of Lórien",
    ON_A_HERO,
    action(
        cost=discard(one(your_hand)),
        do=choose_one(
            alternative(until("phase", gets(BEARER.in_play, willpower=+1)), en="+1 willpower", fr="+1 en volonté"),
            alternative(until("phase", gets(BEARER.in_play, defense=+1)), en="+1 defense", fr="+1 en défense"),
        ),
        limit=Limit(3, "phase"),
        timely=("staged", "shadow-resolved"),
        en="Up to 3 times a phase, discard a card: the hero gets +1 willpower or +1 defense this phase.",
        fr="Jusqu’à 3 fois par phase, défaussez une carte : le héros a +1 en volonté ou en défense pour la phase.",
    ),
)

card(
    "Dark Knowledge",
    ON_A_HERO,
    constant(
        gets(BEARER, willpower=-1),
        en="−1 willpower.",
        fr="−1 en volonté.",
    ),
    response(
        after=is_dealt_a_shadow_card(enemies).involving(YOU),
        cost=exhaust(THIS),
        do=look_at(THAT_SHADOW_CARD),
        en="Exhaust this card: see a shadow card as it is dealt to one of your enemies.",
        fr="Inclinez cette carte : regardez une carte Ombre qui vient d’être donnée à un de vos ennemis.",
    ),
)

card(
    "Self Preservation",
    ON_A_CHARACTER,
    action(
        cost=exhaust(THIS),
        do=heal(2, on=BEARER),
        timely=("shadow-resolved", "combat-over"),
        en="Exhaust this card: heal the character of 2 damage.",
        fr="Inclinez cette carte : soignez 2 dégâts du personnage.",
    ),
)
