from westmarch.games.lcg.vocabulary import (
    ATTACKING_ENEMY,
    DEFENDERS,
    FIRST_PLAYER,
    GAIN_SURGE,
    THIS,
    UNDEFENDED,
    CardsOf,
    add_resources,
    at_random,
    attachments,
    begins_attack,
    cannot,
    characters,
    constant,
    damage,
    deal_shadow_cards,
    discard,
    encounters,
    enemies,
    exists,
    forced,
    gets,
    hand_of,
    has_attacked,
    if_,
    if_undefended,
    locations,
    one,
    players,
    resources_on,
    shadow,
    travel,
    until,
    when_revealed,
)

card = CardsOf("core-set")

card(
    "Dol Guldur Orcs",
    when_revealed(
        damage(2, to=one(characters.questing)),
        en="A questing character of the first player's choice takes 2 damage.",
        fr="Un personnage en quête, au choix du premier joueur, subit 2 dégâts.",
    ),
    shadow(
        until("attack", gets(ATTACKING_ENEMY, attack=if_undefended(+3, otherwise=+1))),
        en="+1 attack; +3 if undefended.",
        fr="+1 en attaque ; +3 si l’attaque est sans défense.",
    ),
)

card(
    "Chieftain Ufthak",
    constant(
        gets(THIS, attack=2 * resources_on(THIS)),
        en="+2 attack for each resource on him.",
        fr="+2 en attaque par ressource sur lui.",
    ),
    forced(
        after=has_attacked(THIS),
        do=add_resources(1, to=THIS),
        en="After each of his attacks, he gains a resource.",
        fr="Après chacune de ses attaques, il gagne une ressource.",
    ),
)

card(
    "Dol Guldur Beastmaster",
    forced(
        when=begins_attack(THIS),
        do=deal_shadow_cards(1, to=THIS),
        en="As his attack begins, he is dealt one more shadow card.",
        fr="Au début de son attaque, il reçoit une carte Ombre de plus.",
    ),
)

card(
    "Driven by Shadow",
    when_revealed(
        if_(
            exists(encounters.staged),
            until("phase", gets((enemies | locations).staged.currently, threat=+1)),
            otherwise=GAIN_SURGE,
        ),
        en="Enemies and locations now in the staging area get +1 threat this phase. If it is empty, Surge.",
        fr="Ennemis et lieux déjà en zone de cheminement ont +1 en menace pour la phase. Si elle est vide, Renfort.",
    ),
    shadow(
        if_(UNDEFENDED, discard(attachments.yours), otherwise=discard(one(attachments.attached_to(DEFENDERS)))),
        en="Discard one of the defender's attachments; if undefended, all of yours.",
        fr="Défaussez un attachement du défenseur ; si l’attaque est sans défense, tous les vôtres.",
    ),
)

card(
    "The Necromancer's Reach",
    when_revealed(
        damage(1, to=characters.exhausted),
        en="Every exhausted character takes 1 damage.",
        fr="Chaque personnage incliné subit 1 dégât.",
    ),
)

card(
    "Necromancer's Pass",
    travel(
        discard(at_random(2, hand_of(FIRST_PLAYER))),
        en="The first player discards 2 random cards from hand.",
        fr="Le premier joueur défausse au hasard 2 cartes de sa main.",
    ),
)

card(
    "Enchanted Stream",
    constant(
        cannot(players, "draw", while_=exists(THIS.active)),
        en="Nobody can draw while this location is active.",
        fr="Nul ne peut piocher tant que ce lieu est actif.",
    ),
)
