from westmarch.games.lcg.vocabulary import (
    BEARER,
    THIS,
    UNDEFENDED,
    CardsOf,
    add_to_hand,
    attach,
    characters,
    constant,
    damage,
    discard,
    each,
    each_player,
    engages,
    exhaust,
    forced,
    gains_trait,
    gets,
    hands,
    heroes,
    if_,
    if_undefended,
    is_explored,
    one,
    players,
    raise_threat,
    response,
    reveal_encounter_cards,
    rule,
    search_your_deck,
    shadow,
    some,
    top_of_deck,
    travel,
    until,
    when_revealed,
)

card = CardsOf("core-set")

card(
    "King Spider",
    when_revealed(
        each_player(exhaust(one(characters.yours))),
        en="Everyone exhausts one of their characters.",
        fr="Chacun incline un de ses personnages.",
    ),
    shadow(
        if_(UNDEFENDED, exhaust(some(2, characters.yours)), otherwise=exhaust(one(characters.yours))),
        en="Exhaust one of your characters; two if undefended.",
        fr="Inclinez un de vos personnages ; deux si l’attaque est sans défense.",
    ),
)

card(
    "Hummerhorns",
    forced(
        after=engages(THIS),
        do=damage(5, to=one(heroes.yours)),
        en="When they engage you, one of your heroes takes 5 damage.",
        fr="Quand ils vous engagent, un de vos héros subit 5 dégâts.",
    ),
    shadow(
        damage(if_undefended(2, otherwise=1), to=characters.yours),
        en="All your characters take 1 damage; 2 if undefended.",
        fr="Tous vos personnages subissent 1 dégât ; 2 si l’attaque est sans défense.",
    ),
)

card(
    "Ungoliant's Spawn",
    when_revealed(
        until("phase", gets(characters.questing.currently, willpower=-1)),
        en="Characters now questing get −1 willpower this phase.",
        fr="Les personnages déjà en quête ont −1 en volonté pour la phase.",
    ),
    shadow(
        raise_threat(if_undefended(8, otherwise=4)),
        en="Your threat rises by 4; by 8 if undefended.",
        fr="Votre menace monte de 4 ; de 8 si l’attaque est sans défense.",
    ),
)

card(
    "Great Forest Web",
    travel(
        each_player(exhaust(one(heroes.yours))),
        en="Everyone exhausts one of their heroes.",
        fr="Chacun incline un de ses héros.",
    ),
)

card(
    "Mountains of Mirkwood",
    travel(
        reveal_encounter_cards(1),
        en="Reveal an encounter card.",
        fr="Révélez une carte Rencontre.",
    ),
    response(
        after=is_explored(THIS),
        any_player=True,
        do=search_your_deck(add_to_hand(one(top_of_deck(5)))),
        en="Once it is explored, everyone may take one of their deck's top 5 cards, then shuffle.",
        fr="Une fois ce lieu exploré, chacun peut prendre une des 5 premières cartes de son deck, puis le mélanger.",
    ),
)

card(
    "Eyes of the Forest",
    when_revealed(
        discard(hands.of_type("Event")),
        en="Every event in every hand is discarded.",
        fr="Tous les événements en main sont défaussés.",
    ),
)

card(
    "Caught in a Web",
    when_revealed(
        each(one(players.with_highest_threat), attach(THIS, to=one(heroes.yours))),
        en="Whoever has the most threat puts it on one of their heroes.",
        fr="Le joueur à la plus forte menace la place sur un de ses héros.",
    ),
    constant(
        gains_trait(THIS, "Condition"),
        rule("ready-cost", 2, for_=BEARER),
        en="Condition attachment: at refresh, the hero readies only by spending 2 of its resources.",
        fr="Attachement Condition : à la restauration, le héros ne se redresse qu’en dépensant 2 de ses ressources.",
    ),
)
