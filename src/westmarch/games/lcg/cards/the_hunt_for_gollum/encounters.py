from westmarch.games.lcg.cards.common import REVEAL_ONE_EACH, last_stage, nothing_is_cancelled, retreat, strike_harder
from westmarch.games.lcg.vocabulary import (
    ALL,
    ATTACKING_ENEMY,
    BEARER,
    END_OF_ROUND,
    GAIN_SURGE,
    IT,
    QUEST,
    QUEST_SUCCEEDS,
    THIS,
    THOSE,
    CardsOf,
    allies,
    any_card,
    attach,
    cannot,
    characters,
    constant,
    count,
    damage,
    discard,
    discard_resources,
    discard_top_cards,
    exhaust,
    exists,
    forced,
    gains_trait,
    gets,
    heroes,
    if_,
    if_undefended,
    instead,
    is_damaged,
    locations,
    one,
    passive,
    players,
    printed_cost,
    printed_stat,
    put_on_top_of_deck,
    remove_progress,
    resources_on,
    response,
    return_to_stage,
    reveal_one_of_top,
    rule,
    setup,
    shadow,
    shuffle_into_deck,
    start_of,
    until,
    when_revealed,
    whenever,
    with_those,
    would_be_discarded,
    x_is,
)

card = CardsOf("the-hunt-for-gollum")

_clues = any_card.in_play.with_trait("Clue")
_trackers = heroes.bearing(_clues)
_riverland = locations.with_trait("Riverland")
_FLOOD = remove_progress(ALL, of=_riverland)

card(
    "The Hunt Begins",
    setup(
        REVEAL_ONE_EACH,
        en="One encounter card is revealed for each player.",
        fr="On révèle une carte Rencontre par joueur.",
    ),
    forced(
        after=QUEST_SUCCEEDS,
        do=reveal_one_of_top(3, the_rest=discard),
        en="After each success, the first player picks which of the next 3 encounter cards is revealed; the "
        "others are discarded.",
        fr="Après chaque succès, le premier joueur choisit laquelle des 3 prochaines cartes Rencontre est "
        "révélée ; les autres sont défaussées.",
    ),
)

card(
    "A New Terror Abroad",
    forced(
        when=start_of("quest"),
        do=reveal_one_of_top(2, the_rest=discard),
        en="As each quest phase begins, the first player picks which of the next 2 encounter cards is "
        "revealed; the other is discarded.",
        fr="Au début de chaque phase de quête, le premier joueur choisit laquelle des 2 prochaines cartes "
        "Rencontre est révélée ; l’autre est défaussée.",
    ),
)

card(
    "On the Trail",
    constant(
        cannot(characters.controlled_by(players.such_that(~exists(_trackers.yours))), "quest"),
        en="Only players with a Clue on a hero may quest.",
        fr="Seuls les joueurs dont un héros porte un Indice partent en quête.",
    ),
    whenever(
        ~exists(_trackers),
        do=return_to_stage(2),
        en="If no hero has a Clue, go back to stage 2.",
        fr="Si aucun héros n’a d’Indice, revenez à l’étape 2.",
    ),
    last_stage(),
)

card(
    "Signs of Gollum",
    response(
        after=QUEST_SUCCEEDS,
        while_in="staging",
        do=attach(THIS, to=one(heroes.questing)),
        en="After a successful quest, if unguarded, it may go to a questing hero.",
        fr="Après un succès de quête, s’il n’est pas protégé, il peut aller à un héros en quête.",
    ),
    constant(
        gains_trait(THIS.claimed, "Condition"),
        en="It is then a Condition attachment.",
        fr="C’est alors un attachement Condition.",
    ),
    forced(
        after=is_damaged(BEARER),
        do=put_on_top_of_deck(THIS.in_play),
        en="If its bearer is hurt, it goes on top of the encounter deck.",
        fr="Si son porteur est blessé, il va sur le deck de rencontre.",
    ),
    instead(
        of=would_be_discarded(THIS.claimed).in_manner("with-its-bearer"),
        do=put_on_top_of_deck(THIS),
        en="Likewise if its bearer leaves play.",
        fr="De même si son porteur quitte le jeu.",
    ),
)

card(
    "The Old Ford",
    x_is(
        count(allies),
        "threat",
        en="X counts the allies in play.",
        fr="X compte les alliés en jeu.",
    ),
    shadow(
        discard(allies.such_that(printed_cost(IT) < count(_riverland))),
        en="Every ally that costs less than there are Riverland locations is discarded.",
        fr="Tout allié dont le coût est inférieur au nombre de lieux Fleuve est défaussé.",
    ),
)

card(
    "The Eaves of Mirkwood",
    nothing_is_cancelled(
        "active",
        en="While active, nothing cancels an encounter card's effect.",
        fr="Tant qu’il est actif, rien n’annule l’effet d’une carte Rencontre.",
    ),
)

card(
    "River Ninglor",
    passive(
        when=END_OF_ROUND,
        while_in="active",
        do=remove_progress(1, of=THIS | QUEST),
        en="While active, it and the quest each lose 1 progress as the round ends.",
        fr="Tant qu’il est actif, la quête et lui perdent chacun 1 progression à la fin du tour.",
    ),
    shadow(
        remove_progress(if_undefended(2, otherwise=1), of=QUEST),
        en="The quest loses 1 progress; 2 if undefended.",
        fr="La quête perd 1 progression ; 2 si l’attaque est sans défense.",
    ),
)

card(
    "The East Bank",
    constant(
        rule("cost", +1, for_=any_card.of_type("Ally")),
        while_in="active",
        en="While active, allies cost 1 more.",
        fr="Tant qu’il est actif, les alliés coûtent 1 de plus.",
    ),
    shadow(
        if_(~exists(_trackers.yours), retreat()),
        en="Unless a hero of yours has a Clue, the enemy then withdraws to the staging area.",
        fr="Sauf si un de vos héros a un Indice, l’ennemi se replie ensuite en zone de cheminement.",
    ),
)

card(
    "The West Bank",
    constant(
        rule("cost", +1, for_=any_card.of_type("Attachment", "Event")),
        while_in="active",
        en="While active, attachments and events cost 1 more.",
        fr="Tant qu’il est actif, attachements et événements coûtent 1 de plus.",
    ),
    shadow(
        if_(~exists(_trackers.yours), strike_harder(printed_stat(ATTACKING_ENEMY, "attack"))),
        en="Unless a hero of yours has a Clue, the enemy's printed attack counts twice.",
        fr="Sauf si un de vos héros a un Indice, l’attaque imprimée de l’ennemi compte double.",
    ),
)

card(
    "Goblintown Scavengers",
    when_revealed(
        discard_top_cards(1, of=players, then=until("phase", gets(THIS, threat=printed_cost(THOSE)))),
        en="Everyone loses their top card. This phase, those cards' costs add to its threat.",
        fr="Chacun perd sa première carte. Pour la phase, leurs coûts s’ajoutent à sa menace.",
    ),
)

card(
    "Hunters from Mordor",
    constant(
        gets(THIS, attack=2 * count(_clues), threat=2 * count(_clues)),
        en="Each Clue in play gives them +2 attack and +2 threat.",
        fr="Chaque Indice en jeu leur donne +2 en attaque et +2 en menace.",
    ),
    shadow(
        damage(if_undefended(3, otherwise=1), to=_trackers),
        en="Heroes with a Clue take 1 damage; 3 if undefended.",
        fr="Les héros qui ont un Indice subissent 1 dégât ; 3 si l’attaque est sans défense.",
    ),
)

card(
    "False Lead",
    when_revealed(
        shuffle_into_deck(one(_clues)).otherwise(GAIN_SURGE),
        en="A Clue in play is lost in the encounter deck. With none, Surge.",
        fr="Un Indice en jeu se perd dans le deck de rencontre. S’il n’y en a pas, Renfort.",
    ),
)

card(
    "Flooding",
    when_revealed(
        _FLOOD,
        en="Riverland locations lose all their progress.",
        fr="Les lieux Fleuve perdent toute leur progression.",
    ),
    shadow(
        _FLOOD,
        en="Riverland locations lose all their progress.",
        fr="Les lieux Fleuve perdent toute leur progression.",
    ),
)

card(
    "Old Wives' Tales",
    when_revealed(
        with_those(heroes.such_that(resources_on(IT) < 1), [discard_resources(1, of=heroes), exhaust(THOSE)]),
        en="Every hero loses a resource, or exhausts if it has none.",
        fr="Chaque héros perd une ressource, ou s’incline s’il n’en a pas.",
    ),
)
