from westmarch.games.lcg.vocabulary import (
    ATTACKING_ENEMY,
    PLAYER_COUNT,
    QUEST,
    REFRESH_RAISES_THREAT,
    THIS,
    CardsOf,
    add_to_staging_area,
    cannot,
    constant,
    deal_shadow_cards,
    encounter_deck,
    enemies,
    exists,
    forced,
    has_attacked,
    if_,
    if_undefended,
    instead,
    players,
    put_on_top_of_deck,
    raise_threat,
    remove_progress,
    reveal_encounter_cards,
    rule,
    search_encounter_deck,
    setup,
    shadow,
    topmost,
    when_revealed,
    would_be_discarded,
)

card = CardsOf("core-set")

card(
    "Misty Mountain Goblins",
    forced(
        after=has_attacked(THIS),
        do=remove_progress(1, of=QUEST),
        en="After each of their attacks, the quest card loses 1 progress.",
        fr="Après chacune de leurs attaques, la carte Quête perd 1 progression.",
    ),
    shadow(
        remove_progress(if_undefended(3, otherwise=1), of=QUEST),
        en="The quest card loses 1 progress; 3 if undefended.",
        fr="La carte Quête perd 1 progression ; 3 si l’attaque est sans défense.",
    ),
)

card(
    "Massing at Night",
    when_revealed(
        reveal_encounter_cards(PLAYER_COUNT),
        en="Reveal one more card for each player.",
        fr="Révélez une carte de plus par joueur.",
    ),
    shadow(
        deal_shadow_cards(PLAYER_COUNT, to=ATTACKING_ENEMY),
        en="The attacker gets one more shadow card for each player.",
        fr="L’attaquant reçoit une carte Ombre de plus par joueur.",
    ),
)

card(
    "Banks of the Anduin",
    instead(
        of=would_be_discarded(THIS),
        do=put_on_top_of_deck(THIS),
        en="On leaving play, it goes on top of the encounter deck, not to the discard pile.",
        fr="En quittant le jeu, ce lieu va sur le deck de rencontre, et non dans la défausse.",
    ),
)

card(
    "Gladden Fields",
    forced(
        when=REFRESH_RAISES_THREAT,
        if_=exists(THIS.active),
        do=raise_threat(1, of=players),
        en="While it is active, everyone gains 1 more threat at refresh.",
        fr="Tant que ce lieu est actif, chacun prend 1 de menace en plus à la restauration.",
    ),
)

_hill_trolls = enemies.named("Hill Troll")

card(
    "To the River...",
    setup(
        reveal_encounter_cards(PLAYER_COUNT),
        en="Reveal an encounter card for each player.",
        fr="Révélez une carte Rencontre par joueur.",
    ),
    when_revealed(
        search_encounter_deck(
            if_(~exists(_hill_trolls), add_to_staging_area(topmost(encounter_deck.named("Hill Troll"))))
        ),
        en="If no Hill Troll is in play, one comes to the staging area.",
        fr="Si aucun Troll des Collines n’est en jeu, il en arrive un dans la zone de cheminement.",
    ),
    constant(
        cannot(THIS, "be-defeated", while_=exists(_hill_trolls)),
        en="You cannot move on with a Hill Troll in play.",
        fr="Impossible d’avancer tant qu’un Troll des Collines est en jeu.",
    ),
)

card(
    "Anduin Passage",
    constant(
        rule("extra-reveals", 1),
        rule("skip-engagement-checks"),
        en="Staging reveals one more card. There are no engagement checks, but you may still choose to engage.",
        fr="Le renforcement révèle une carte de plus. Pas de tests d’engagement, mais vous pouvez choisir d’engager.",
    ),
)

card(
    "Ambush on the Shore",
    when_revealed(
        reveal_encounter_cards(2 * PLAYER_COUNT),
        en="Reveal two cards for each player.",
        fr="Révélez deux cartes par joueur.",
    ),
    constant(
        rule("skip-staging"),
        cannot(THIS, "be-defeated", while_=exists(enemies)),
        en="There is no more staging. You win as soon as no enemy is in play.",
        fr="Il n’y a plus de renforcement. Vous gagnez dès qu’aucun ennemi n’est en jeu.",
    ),
)
