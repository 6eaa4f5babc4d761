from westmarch.games.lcg.vocabulary import (
    ATTACKING_ENEMY,
    DEFENDERS,
    QUEST,
    THAT_MUCH,
    THIS,
    CardsOf,
    add_to_staging_area,
    at_end_of_phase,
    attack_you,
    begins_attack,
    cannot,
    characters,
    constant,
    damage,
    deals_excess_damage,
    each_player,
    end_of,
    enemies,
    exists,
    forced,
    gets,
    has_attacked,
    if_undefended,
    is_travelled_to,
    one,
    passive,
    place_progress,
    put_on_top_of_deck,
    raise_threat,
    remove_progress,
    rule,
    shadow,
    until,
    when_revealed,
)

card = CardsOf("core-set")

card(
    "Wolf Rider",
    shadow(
        [attack_you(THIS), at_end_of_phase(put_on_top_of_deck, THIS)],
        en="It attacks you too, with its own shadow card. As combat ends, it goes on top of the encounter deck.",
        fr="Il vous attaque aussi, avec sa propre carte Ombre. En fin de combat, il va sur le deck de rencontre.",
    ),
)

card(
    "Hill Troll",
    passive(
        after=deals_excess_damage(THIS),
        do=raise_threat(THAT_MUCH),
        en="Whatever its attack deals beyond the victim's last hit point is added to your threat.",
        fr="Ce que son attaque inflige au-delà du dernier point de vie de la victime s’ajoute à votre menace.",
    ),
)

card(
    "Goblin Sniper",
    constant(
        cannot(THIS, "be-optionally-engaged", while_=exists(enemies.staged.other_than(THIS))),
        en="Nobody may choose to engage it while another enemy is in the staging area.",
        fr="Nul ne peut choisir de l’engager tant qu’un autre ennemi est dans la zone de cheminement.",
    ),
    forced(
        when=end_of("combat"),
        if_=exists(THIS.staged),
        do=each_player(damage(1, to=one(characters.yours))),
        en="If combat ends with it in the staging area, everyone deals 1 damage to one of their characters.",
        fr="S’il est dans la zone de cheminement quand le combat finit, chacun inflige 1 "
        "dégât à un de ses personnages.",
    ),
)

card(
    "Marsh Adder",
    forced(
        when=begins_attack(THIS),
        do=raise_threat(1),
        en="Whenever it attacks you, your threat rises by 1.",
        fr="Chaque fois qu’il vous attaque, votre menace monte de 1.",
    ),
)

card(
    "Wargs",
    forced(
        after=has_attacked(THIS),
        do=add_to_staging_area(THIS.with_blank_shadow),
        en="After attacking with a shadow card that has no effect, they go back to the staging area.",
        fr="Après avoir attaqué avec une carte Ombre sans effet, ils retournent dans la zone de cheminement.",
    ),
    shadow(
        until("attack", gets(ATTACKING_ENEMY, attack=if_undefended(+2, otherwise=+1))),
        en="+1 attack; +2 if undefended.",
        fr="+1 en attaque ; +2 si l’attaque est sans défense.",
    ),
)

card(
    "Despair",
    when_revealed(
        remove_progress(4, of=QUEST),
        en="The quest card loses up to 4 progress.",
        fr="La carte Quête perd jusqu’à 4 progressions.",
    ),
    shadow(
        until("attack", cannot(DEFENDERS, "count-defense")),
        en="The defender's defense is ignored.",
        fr="La défense du défenseur est ignorée.",
    ),
)

card(
    "The Brown Lands",
    forced(
        after=is_travelled_to(THIS),
        do=place_progress(1, on=THIS),
        en="On arrival, put 1 progress here.",
        fr="À l’arrivée, placez-y 1 progression.",
    ),
)

card(
    "The East Bight",
    constant(
        rule("must-travel", for_=THIS),
        en="Whenever the players could travel, they must come here.",
        fr="Dès que les joueurs peuvent voyager, ils doivent venir ici.",
    ),
)
