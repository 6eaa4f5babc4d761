from westmarch.games.lcg.vocabulary import (
    ATTACKING_ENEMY,
    NEXT_STAGE_AT_RANDOM,
    THIS,
    UNDEFENDED,
    WIN,
    CardsOf,
    add_to_staging_area,
    attachments,
    cannot,
    characters,
    constant,
    discard,
    draw,
    each_player,
    encounter_deck,
    encounter_discard_pile,
    enemies,
    engages,
    exists,
    forced,
    gets,
    if_,
    is_destroyed,
    is_travelled_to,
    one,
    passive,
    raise_threat,
    ready,
    remove_from_quest,
    response,
    search_encounter_deck,
    setup,
    shadow,
    stage_is_defeated,
    topmost,
    until,
    when_revealed,
)

card = CardsOf("core-set")

card(
    "Forest Spider",
    forced(
        after=engages(THIS),
        do=until("round", gets(THIS, attack=+1)),
        en="When it engages, it gets +1 attack this round.",
        fr="Quand elle engage un joueur, elle a +1 en attaque pour le tour.",
    ),
    shadow(
        discard(one(attachments.yours)),
        en="Discard one of your attachments.",
        fr="Défaussez un de vos attachements.",
    ),
)

card(
    "East Bight Patrol",
    shadow(
        [until("attack", gets(ATTACKING_ENEMY, attack=+1)), if_(UNDEFENDED, raise_threat(3))],
        en="+1 attack. If undefended, your threat rises by 3 too.",
        fr="+1 en attaque. Si l’attaque est sans défense, votre menace monte aussi de 3.",
    ),
)

card(
    "Black Forest Bats",
    when_revealed(
        each_player(remove_from_quest(one(characters))),
        en="Each player takes a character out of the quest, without readying it.",
        fr="Chaque joueur retire un personnage de la quête, sans le redresser.",
    ),
)

card(
    "Old Forest Road",
    response(
        after=is_travelled_to(THIS),
        do=ready(one(characters.yours)),
        en="On arrival, the first player may ready one of their characters.",
        fr="À l’arrivée, le premier joueur peut redresser un de ses personnages.",
    ),
)

card(
    "Forest Gate",
    response(
        after=is_travelled_to(THIS),
        do=draw(2),
        en="On arrival, the first player may draw 2 cards.",
        fr="À l’arrivée, le premier joueur peut piocher 2 cartes.",
    ),
)

card(
    "Flies and Spiders",
    setup(
        search_encounter_deck(
            [
                add_to_staging_area(topmost(encounter_deck.named("Forest Spider"))),
                add_to_staging_area(topmost(encounter_deck.named("Old Forest Road"))),
            ]
        ),
        en="A Forest Spider and an Old Forest Road start in the staging area.",
        fr="Une Araignée des Forêts et une Route de la Vieille Forêt débutent dans la zone de cheminement.",
    ),
)

card(
    "A Fork in the Road",
    forced(
        when=stage_is_defeated(THIS),
        do=NEXT_STAGE_AT_RANDOM,
        en="Chance decides which of the two last stages follows.",
        fr="Le hasard décide laquelle des deux dernières étapes suit.",
    ),
)

_the_spawn = enemies.named("Ungoliant's Spawn")

card(
    "Don't Leave the Path",
    when_revealed(
        each_player(
            search_encounter_deck(
                add_to_staging_area(one((encounter_deck | encounter_discard_pile).with_trait("Spider")))
            )
        ),
        en="Each player brings a Spider to the staging area, from the encounter deck or its discard pile.",
        fr="Chaque joueur amène une Araignée dans la zone de cheminement, depuis le deck de rencontre ou sa défausse.",
    ),
    constant(
        cannot(THIS, "be-defeated"),
        en="Progress does not end this stage.",
        fr="La progression ne termine pas cette étape.",
    ),
    passive(
        when=is_destroyed(_the_spawn),
        do=WIN,
        en="Destroy Ungoliant's Spawn to win.",
        fr="Détruisez le Rejeton d’Ungoliant pour gagner.",
    ),
)

card(
    "Beorn's Path",
    constant(
        cannot(THIS, "be-defeated", while_=exists(_the_spawn)),
        en="Finish this stage to win, but not with Ungoliant's Spawn in play.",
        fr="Terminez cette étape pour gagner, mais pas tant que le Rejeton d’Ungoliant est en jeu.",
    ),
)
