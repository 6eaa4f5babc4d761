from westmarch.games.lcg.cards.common import ON_A_HERO
from westmarch.games.lcg.vocabulary import (
    ATTACKED_ENEMY,
    ATTACKERS,
    ATTACKING_ENEMY,
    BEARER,
    CHOSEN,
    CHOSEN_PLAYER,
    ONCE_A_ROUND,
    QUEST,
    THAT,
    THIS,
    YOU,
    CardsOf,
    action,
    add_resources,
    at_end_of_phase,
    attack_alone,
    attacks_and_destroys,
    cannot,
    characters,
    constant,
    damage,
    damage_on,
    each,
    either,
    enemies,
    exhaust,
    exists,
    gets,
    is_declared_defender,
    is_destroyed,
    is_revealed,
    one,
    passive,
    place_progress,
    players,
    response,
    rule,
    shuffle_into_deck,
    until,
)

card = CardsOf("core-set")

card(
    "Gimli",
    constant(
        gets(THIS, attack=damage_on(THIS)),
        en="+1 attack for each damage on him.",
        fr="+1 en attaque par dégât sur lui.",
    ),
)

card(
    "Legolas",
    response(
        after=attacks_and_destroys(THIS),
        do=place_progress(2, on=QUEST),
        en="When an attack that he takes part in destroys an enemy, make 2 progress.",
        fr="Quand une attaque à laquelle il participe détruit un ennemi, progressez de 2.",
    ),
)

card(
    "Thalin",
    passive(
        when=is_revealed(enemies),
        if_=exists(THIS.questing),
        do=damage(1, to=THAT),
        en="While he quests, each enemy revealed takes 1 damage before any of its text acts.",
        fr="Tant qu’il est en quête, chaque ennemi révélé subit 1 dégât avant que son texte n’agisse.",
    ),
)

card("Veteran Axehand")

card(
    "Gondorian Spearman",
    response(
        after=is_declared_defender(THIS),
        do=damage(1, to=ATTACKING_ENEMY),
        en="When he steps up to defend, the attacker takes 1 damage.",
        fr="Quand il est déclaré défenseur, l’attaquant subit 1 dégât.",
    ),
)

card("Horseback Archer")

card(
    "Beorn",
    action(
        do=[until("phase", gets(THIS, attack=+5)), at_end_of_phase(shuffle_into_deck, THIS)],
        limit=ONCE_A_ROUND,
        timely=("attackers-declared",),
        en="Once a round: +5 attack this phase. When it ends, he is shuffled into his deck.",
        fr="Une fois par tour : +5 en attaque pour la phase. À la fin de celle-ci, il est mélangé dans son deck.",
    ),
)

card(
    "Blade Mastery",
    action(
        choose=characters,
        do=until("phase", gets(CHOSEN, attack=+1, defense=+1)),
        timely=("shadow-resolved", "attackers-declared"),
        en="A character gets +1 attack and +1 defense this phase.",
        fr="Un personnage a +1 en attaque et +1 en défense pour la phase.",
    ),
)

card(
    "Rain of Arrows",
    action(
        cost=exhaust(one(characters.yours.with_keyword("Ranged"))),
        choose=players,
        do=damage(1, to=enemies.engaged_with(CHOSEN_PLAYER)),
        timely=("shadows-dealt",),
        en="Exhaust one of your Ranged characters: all of one player's enemies take 1 damage.",
        fr="Inclinez un de vos personnages À distance : tous les ennemis d’un joueur subissent 1 dégât.",
    ),
)

card(
    "Feint",
    action(
        phase="combat",
        choose=enemies.engaged,
        do=each(
            one(players.such_that(exists(CHOSEN.engaged_with(YOU)))),
            until("phase", cannot(CHOSEN, "attack-that-player")),
        ),
        timely=("shadows-dealt",),
        en="In combat: an engaged enemy cannot attack its player this phase. Too late once its attack has begun.",
        fr="En combat : un ennemi engagé ne peut pas attaquer son joueur de toute la phase. "
        "Trop tard si son attaque a commencé.",
    ),
)

card(
    "Quick Strike",
    action(
        choose=characters.yours,
        cost=exhaust(CHOSEN),
        do=attack_alone(CHOSEN),
        timely=("shadows-dealt",),
        en="Exhaust one of your characters: it makes an extra attack right now, alone.",
        fr="Inclinez un de vos personnages : il fait aussitôt, seul, une attaque supplémentaire.",
    ),
)

card(
    "Thicket of Spears",
    action(
        pools=3,
        choose=players,
        do=until("phase", cannot(enemies.engaged_with(CHOSEN_PLAYER), "attack-that-player")),
        timely=("shadows-dealt",),
        en="Three different heroes must pay. One player's enemies cannot attack that player this phase.",
        fr="Trois héros différents doivent payer. Les ennemis d’un joueur ne peuvent pas l’attaquer de toute la phase.",
    ),
)

card(
    "Swift Strike",
    response(
        after=is_declared_defender(characters),
        do=damage(2, to=ATTACKING_ENEMY),
        en="When a character steps up to defend, the attacker takes 2 damage.",
        fr="Quand un personnage est déclaré défenseur, l’attaquant subit 2 dégâts.",
    ),
)

card(
    "Stand Together",
    action(
        choose=players,
        do=until("phase", rule("many-defenders", for_=CHOSEN_PLAYER)),
        timely=("shadows-dealt",),
        en="This phase, one player may meet each attack with any number of defenders.",
        fr="Pour la phase, un joueur peut opposer à chaque attaque autant de défenseurs qu’il veut.",
    ),
)

card(
    "Blade of Gondolin",
    ON_A_HERO,
    constant(
        gets(BEARER.among(ATTACKERS), attack=+1, while_=exists(ATTACKED_ENEMY.with_trait("Orc"))),
        en="+1 attack against an Orc.",
        fr="+1 en attaque contre un Orque.",
    ),
    response(
        after=attacks_and_destroys(BEARER),
        do=place_progress(1, on=QUEST),
        en="When the hero's attack destroys an enemy, make 1 progress.",
        fr="Quand l’attaque du héros détruit un ennemi, progressez de 1.",
    ),
)

card(
    "Citadel Plate",
    ON_A_HERO,
    constant(
        gets(BEARER, hit_points=+4),
        en="+4 hit points.",
        fr="+4 points de vie.",
    ),
)

card(
    "Dwarven Axe",
    ON_A_HERO,
    constant(
        gets(BEARER, attack=either(+2, if_=exists(BEARER.with_trait("Dwarf")), otherwise=+1)),
        en="+1 attack, or +2 for a Dwarf.",
        fr="+1 en attaque, ou +2 pour un Nain.",
    ),
)

card(
    "Horn of Gondor",
    ON_A_HERO,
    response(
        after=is_destroyed(characters),
        do=add_resources(1, to=BEARER),
        en="When any character is destroyed, the hero gains 1 resource.",
        fr="Quand un personnage est détruit, le héros gagne 1 ressource.",
    ),
)
