from westmarch.games.lcg.vocabulary import (
    BEARER,
    END_OF_ROUND,
    FACING_PLAYER,
    FIRST_PLAYER,
    PLAYER_COUNT,
    PLAYER_IS_ELIMINATED,
    QUEST_FAILS,
    THIS,
    UNDEFENDED,
    YOU,
    CardsOf,
    Facts,
    Printed,
    action,
    add_to_staging_area,
    at_random,
    attach,
    attach_to_deck,
    attachments,
    cannot,
    characters,
    constant,
    count,
    damage,
    define,
    discard,
    each,
    each_player,
    encounter_deck,
    enemies,
    engage_face_down,
    exists,
    forced,
    gains_trait,
    hands,
    has_shadow_effect_resolve,
    heroes,
    if_,
    imprison,
    instead,
    is_rescued,
    is_travelled_to,
    lose,
    objectives,
    one,
    passive,
    played_this_round,
    prisoners,
    raise_threat,
    receives_progress,
    rescue,
    response,
    reveal,
    rule,
    search_encounter_deck,
    set_aside,
    set_aside_cards,
    setup,
    shadow,
    shuffle_into_deck,
    start_of,
    top_of_deck,
    until,
    when_revealed,
    would_be_discarded,
    would_draw,
    would_enter_staging_area,
)

card = CardsOf("core-set")

ORC_GUARD = define(
    Facts(code="orc-guard", name="Orc Guard", name_fr="Garde Orque", type="Enemy", attack=1, defense=1, hit_points=1),
    instead(
        of=would_enter_staging_area(THIS),
        do=discard(THIS),
        en="A face-down player card, with no trait. It is discarded rather than enter the staging area.",
        fr="Une carte Joueur face cachée, sans trait. Elle est défaussée plutôt que d’aller en zone de cheminement.",
    ),
)

_RAISE_THE_GUARDS = each_player(engage_face_down(top_of_deck(1), as_=ORC_GUARD))


def _objective() -> tuple[Printed, ...]:
    return (
        action(
            while_in="staging",
            any_player=True,
            cost=raise_threat(2),
            do=attach(THIS, to=one(heroes.yours)),
            timely=("staged", "combat-over"),
            en="Once it is unguarded, take 2 threat: claim it for one of your heroes.",
            fr="S’il n’est plus protégé, prenez 2 de menace : récupérez-le pour un de vos héros.",
        ),
        instead(
            of=would_be_discarded(THIS.claimed),
            do=add_to_staging_area(THIS),
            en="If it comes off, it returns to the staging area.",
            fr="S’il est détaché, il retourne en zone de cheminement.",
        ),
    )


def _while_a_hero_is_held() -> tuple[Printed, ...]:
    return (
        constant(
            cannot(hands.of_type("Ally"), "be-played", while_=played_this_round("Ally") >= 1),
            en="The whole group may play only one ally a round.",
            fr="Le groupe entier ne peut jouer qu’un allié par tour.",
        ),
        passive(
            when=PLAYER_IS_ELIMINATED,
            if_=exists(prisoners.yours),
            do=lose("lcg-defeat-prisoner"),
            en="If the prisoner's player is eliminated, all lose.",
            fr="Si le joueur du prisonnier est éliminé, tous perdent.",
        ),
    )


card(
    "Dungeon Jailor",
    forced(
        after=QUEST_FAILS,
        if_=exists(THIS.staged),
        do=shuffle_into_deck(one(objectives.unclaimed.staged)),
        en="If a quest fails with him in the staging area, an objective there is shuffled into the encounter deck.",
        fr="S’il est en zone de cheminement lors d’un échec de quête, un objectif qui s’y "
        "trouve est mélangé dans le deck de rencontre.",
    ),
)

card(
    "Nazgûl of Dol Guldur",
    constant(
        cannot(THIS, "have-attachments-played"),
        en="No attachment can be played on it.",
        fr="On ne peut jouer aucun attachement sur lui.",
    ),
    forced(
        when=is_rescued(heroes),
        while_in="aside",
        do=add_to_staging_area(THIS),
        en="It enters the staging area when the prisoner is freed.",
        fr="Il entre en zone de cheminement quand le prisonnier est libéré.",
    ),
    forced(
        after=has_shadow_effect_resolve(THIS),
        do=each(FACING_PLAYER, discard(one(characters.yours))),
        en="After each shadow effect on its attack, the engaged player discards one of their characters.",
        fr="Après chaque effet Ombre de son attaque, le joueur engagé défausse un de ses personnages.",
    ),
)

card(
    "Cavern Guardian",
    shadow(
        if_(UNDEFENDED, discard(attachments.yours), otherwise=discard(one(attachments.yours))),
        en="Discard one of your attachments; all of them if undefended.",
        fr="Défaussez un de vos attachements ; tous si l’attaque est sans défense.",
    ),
)

card(
    "Under the Shadow",
    when_revealed(
        until("phase", rule("staging-threat", PLAYER_COUNT)),
        en="This phase, the staging area has 1 more threat for each player.",
        fr="Pour la phase, la zone de cheminement a 1 de menace en plus par joueur.",
    ),
    shadow(
        raise_threat(count(enemies.engaged_with(YOU))),
        en="You gain 1 threat for each enemy engaged with you.",
        fr="Vous prenez 1 de menace par ennemi engagé avec vous.",
    ),
)

card(
    "Iron Shackles",
    when_revealed(
        attach_to_deck(THIS, of=FIRST_PLAYER),
        en="It goes on the first player's deck.",
        fr="Elles se placent sur le deck du premier joueur.",
    ),
    constant(
        gains_trait(THIS, "Condition"),
        en="Condition attachment.",
        fr="Attachement Condition.",
    ),
    instead(
        of=would_draw(FACING_PLAYER),
        do=discard(THIS),
        en="The next draw from that deck discards this card instead.",
        fr="La prochaine pioche dans ce deck défausse cette carte à la place.",
    ),
    shadow(
        attach_to_deck(THIS, of=FIRST_PLAYER),
        en="It goes on the first player's deck.",
        fr="Elles se placent sur le deck du premier joueur.",
    ),
)

card("Endless Caverns")

card(
    "Tower Gate",
    forced(
        after=is_travelled_to(THIS),
        do=_RAISE_THE_GUARDS,
        en="On arrival, each player's top card engages them face down, as an Orc Guard.",
        fr="À l’arrivée, la première carte du deck de chacun l’engage face cachée, comme Garde Orque.",
    ),
)

card(
    "Gandalf's Map",
    *_objective(),
    constant(
        cannot(BEARER, "attack", "defend"),
        en="Its bearer can neither attack nor defend.",
        fr="Son porteur ne peut ni attaquer ni défendre.",
    ),
)

card(
    "Dungeon Torch",
    *_objective(),
    forced(
        when=END_OF_ROUND,
        if_=exists(THIS.claimed),
        do=raise_threat(2),
        en="Its bearer's player gains 2 threat as each round ends.",
        fr="Le joueur de son porteur prend 2 de menace à la fin de chaque tour.",
    ),
)

card(
    "Shadow Key",
    *_objective(),
    forced(
        when=END_OF_ROUND,
        do=damage(1, to=BEARER),
        en="Its bearer takes 1 damage as each round ends.",
        fr="Son porteur subit 1 dégât à la fin de chaque tour.",
    ),
)

card(
    "The Necromancer's Tower",
    setup(
        [
            set_aside(encounter_deck.named("Nazgûl of Dol Guldur")),
            search_encounter_deck(set_aside(encounter_deck.of_type("Objective"))),
            reveal(set_aside_cards.of_type("Objective")),
        ],
        en="The Nazgûl is set aside. The three objectives are revealed, each with a guard.",
        fr="Le Nazgûl est mis de côté. Les trois objectifs sont révélés, chacun avec un gardien.",
    ),
    when_revealed(
        imprison(at_random(1, heroes)),
        en="A random hero is taken prisoner: no use, no damage, no resources.",
        fr="Un héros au hasard est fait prisonnier : ni usage, ni dégâts, ni ressources.",
    ),
    *_while_a_hero_is_held(),
    constant(
        cannot(THIS, "be-defeated", while_=~exists(objectives.claimed)),
        en="You need an objective to move on.",
        fr="Il vous faut un objectif pour avancer.",
    ),
)

card(
    "Through the Caverns",
    response(
        after=receives_progress(THIS),
        do=rescue(prisoners, wounds=1),
        en="After progress is put here, you may free the prisoner, with 1 damage.",
        fr="Après avoir placé de la progression ici, vous pouvez libérer le prisonnier, avec 1 dégât.",
    ),
    *_while_a_hero_is_held(),
    constant(
        cannot(THIS, "be-defeated", while_=exists(prisoners) | (count(objectives.claimed) < 3)),
        en="You need the prisoner free, and all three objectives, to move on.",
        fr="Il vous faut le prisonnier libre et les trois objectifs pour avancer.",
    ),
)

card(
    "Out of the Dungeons",
    forced(
        when=start_of("quest"),
        do=_RAISE_THE_GUARDS,
        en="As each quest phase begins, each player's top card engages them face down, as an Orc Guard.",
        fr="Au début de chaque phase de quête, la première carte du deck de chacun l’engage "
        "face cachée, comme Garde Orque.",
    ),
    constant(
        cannot(THIS, "be-defeated", while_=exists(enemies.named("Nazgûl of Dol Guldur"))),
        en="Finish this stage to win, but not with the Nazgûl in play.",
        fr="Terminez cette étape pour gagner, mais pas tant que le Nazgûl est en jeu.",
    ),
)
