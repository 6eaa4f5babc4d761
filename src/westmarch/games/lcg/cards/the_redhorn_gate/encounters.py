from westmarch.games.lcg.cards.common import escorted_arwen, fetch, one_card_each, shadow_of_the_mountain, strike_harder
from westmarch.games.lcg.vocabulary import (
    ALL,
    BEARER,
    DEFENDERS,
    END_OF_ROUND,
    GAIN_SURGE,
    IT,
    PINNED,
    PLAYER_COUNT,
    QUEST_IS_ABOUT_TO_RESOLVE,
    THAT,
    THIS,
    THOSE,
    VICTORY_POINTS,
    CardsOf,
    Printed,
    allies,
    alternative,
    any_card,
    any_number_of,
    attach,
    attachments,
    cannot,
    characters,
    choose_one,
    commit_to_quest,
    constant,
    count,
    damage,
    discard,
    discard_resources,
    each_player,
    encounter_deck,
    encounter_deck_and_discard_pile,
    encounter_discard_pile,
    exhaust,
    exists,
    forced,
    gains_trait,
    gets,
    heroes,
    if_,
    in_phase,
    is_declared_defender,
    later,
    locations,
    lower_threat,
    make_active,
    one,
    passive,
    players,
    progress_on,
    put_back_in_any_order,
    put_into_play,
    put_on_top_of_deck,
    regardless,
    remove_progress,
    resources_on,
    reveal_encounter_cards,
    set_aside,
    set_aside_cards,
    setup,
    shadow,
    shuffle_into_deck,
    stage_is_defeated,
    stat_of,
    topmost,
    travel,
    until,
    victory_display,
    when_revealed,
    whenever,
    with_those,
)

card = CardsOf("the-redhorn-gate")

_frozen = characters.such_that(stat_of(IT, "willpower") < 1)
_caradhras = (locations | victory_display | encounter_deck_and_discard_pile).named("Caradhras")
_travelled = (encounter_discard_pile | victory_display).of_type("Location")
_questing_heroes = heroes.yours.questing


def _shadow_of_the_climb() -> Printed:
    return shadow(
        strike_harder(progress_on(locations.active)),
        en="+1 attack a progress on the active location.",
        fr="+1 en attaque par progression sur le lieu actif.",
    )


def _mountaineer() -> tuple[Printed, ...]:
    return (
        constant(
            gets(THIS, attack=count(locations.staged.with_trait("Mountain"))),
            en="Each staged Mountain adds 1 to its attack.",
            fr="Chaque Montagne en zone de cheminement ajoute 1 à son attaque.",
        ),
        shadow_of_the_mountain(),
    )


card(
    "Up the Pass",
    setup(
        [
            set_aside(encounter_deck.named("Snowstorm")),
            put_into_play(encounter_deck.named("Arwen Undómiel")),
            fetch("Caradhras"),
        ],
        en="Caradhras is staged, and the Snowstorms set aside. Arwen joins the first player.",
        fr="Le Caradhras est en zone de cheminement, et les Tempêtes de Neige de côté. Arwen rejoint le "
        "premier joueur.",
    ),
    one_card_each(),
)

card(
    "Snowdrifts",
    when_revealed(
        shuffle_into_deck(topmost(set_aside_cards.named("Snowstorm"), PLAYER_COUNT + 1)),
        en="One Snowstorm a player, and one more, join the encounter deck.",
        fr="Une Tempête de Neige par joueur, plus une, rejoint le deck de rencontre.",
    ),
    forced(
        after=stage_is_defeated(THIS),
        do=[discard(locations.active.other_than(_caradhras)), make_active(_caradhras)],
        en="When this stage ends, Caradhras replaces the active location, which is discarded.",
        fr="À la fin de cette étape, le Caradhras remplace le lieu actif, qui est défaussé.",
    ),
)

card(
    "The Mountains' Peaks",
    when_revealed(
        shuffle_into_deck(encounter_discard_pile.named("Snowstorm")),
        en="Discarded Snowstorms return to the encounter deck.",
        fr="Les Tempêtes de Neige défaussées retournent dans le deck de rencontre.",
    ),
    whenever(
        exists(_frozen),
        do=discard(_frozen),
        en="A character with no willpower is discarded.",
        fr="Un personnage sans volonté est défaussé.",
    ),
    constant(
        cannot(THIS, "be-defeated", while_=VICTORY_POINTS < 5),
        en="Finish this stage to win, with 5 victory points.",
        fr="Terminez cette étape pour gagner, avec 5 points de victoire.",
    ),
)

card("Arwen Undómiel", *escorted_arwen())

card(
    "Caradhras",
    constant(
        gets(characters.questing, willpower=-1),
        while_in="active",
        en="While active, questers have -1 willpower.",
        fr="Tant qu’il est actif, les personnages en quête ont -1 en volonté.",
    ),
    constant(
        cannot(THIS, "be-travelled-to"),
        en="Only the quest leads here.",
        fr="Seule la quête y mène.",
    ),
)

card(
    "Fanuidhol",
    passive(
        when=QUEST_IS_ABOUT_TO_RESOLVE,
        while_in="active",
        do=regardless(
            each_player(
                with_those(
                    any_number_of(_questing_heroes.such_that(resources_on(IT) > 0)),
                    [
                        discard_resources(1, of=THOSE),
                        until("phase", cannot(_questing_heroes.other_than(THOSE).currently, "count-willpower")),
                    ],
                    purpose="strengthen",
                )
            )
        ),
        en="While active, a hero's willpower counts only if it spends 1 resource.",
        fr="Tant qu’il est actif, la volonté d’un héros ne compte que s’il dépense 1 ressource.",
    ),
)

card(
    "Celebdil",
    passive(
        when=END_OF_ROUND,
        while_in="active",
        do=remove_progress(2, of=THIS),
        en="While active, it loses 2 progress as the round ends.",
        fr="Tant qu’il est actif, il perd 2 progressions à la fin du tour.",
    ),
)

card(
    "The Dimrill Stair",
    travel(
        regardless(
            with_those(
                _travelled,
                [
                    shuffle_into_deck(THOSE),
                    if_(count(THOSE) > 1, [lower_threat(11, of=players), discard(attachments.named("Freezing Cold"))]),
                ],
            )
        ),
        en="All past locations, victory display included, return to the deck. With two or more, everyone sheds "
        "11 threat, and Freezing Cold ends.",
        fr="Tous les lieux passés, pile de victoire comprise, retournent dans le deck. À partir de deux, "
        "chacun perd 11 de menace, et le Froid Glacial cesse.",
    ),
)

card(
    "Rocky Crags",
    travel(
        each_player(damage(2, to=one(characters.yours))),
        en="A character of each player's takes 2 damage.",
        fr="Un personnage de chaque joueur subit 2 dégâts.",
    ),
    _shadow_of_the_climb(),
)

card(
    "Fell Voices",
    when_revealed(
        with_those(
            topmost(encounter_discard_pile.with_trait("Snow"), 2),
            [
                if_(count(THOSE.of_type("Treachery")) < 2, GAIN_SURGE),
                put_on_top_of_deck(THOSE),
                put_back_in_any_order(THOSE),
            ],
        ),
        en="The last 2 Snow cards discarded go back on the deck. Surge, unless both are treacheries.",
        fr="Les 2 dernières cartes Neige défaussées reviennent sur le deck. Renfort, sauf si ce sont deux traîtrises.",
    ),
)

card(
    "Fallen Stones",
    when_revealed(
        choose_one(
            alternative(
                remove_progress(ALL, of=any_card.in_play), en="Lose all progress", fr="Perdre toute la progression"
            ),
            alternative(reveal_encounter_cards(2), en="Reveal 2 cards", fr="Révéler 2 cartes"),
        ),
        en="The first player picks: all progress is lost, or 2 encounter cards are revealed.",
        fr="Le premier joueur choisit : toute la progression est perdue, ou l’on révèle 2 cartes Rencontre.",
    ),
    _shadow_of_the_climb(),
)

card(
    "Snowstorm",
    when_revealed(
        until("phase", gets(characters.questing, willpower=-1)),
        en="Questers have -1 willpower this phase.",
        fr="Les personnages en quête ont -1 en volonté pour la phase.",
    ),
    shadow(
        [
            until("phase", gets(DEFENDERS, willpower=-1)),
            later(stat_of(PINNED, "willpower") < 1, discard(PINNED), within="phase", to=DEFENDERS),
        ],
        en="This phase, the defender has -1 willpower, and is discarded at 0.",
        fr="Pour la phase, le défenseur a -1 en volonté, et il est défaussé à 0.",
    ),
)

card(
    "Freezing Cold",
    when_revealed(
        attach(THIS, to=one(heroes.yours)),
        en="It goes on a hero of the first player's.",
        fr="Se place sur un héros du premier joueur.",
    ),
    constant(
        gains_trait(THIS, "Condition"),
        gets(BEARER, willpower=-2),
        cannot(BEARER, "quest"),
        en="Condition attachment: -2 willpower, and no questing.",
        fr="Attachement Condition : -2 en volonté, et pas de quête.",
    ),
    whenever(
        count(attachments.named("Freezing Cold").attached_to(BEARER)) > 1,
        do=discard(BEARER),
        en="A second one discards the hero.",
        fr="Un second fait défausser le héros.",
    ),
)

card(
    "Avalanche!",
    when_revealed(
        each_player(
            with_those(
                characters.yours.ready, [exhaust(THOSE), if_(in_phase("quest"), commit_to_quest(THOSE.exhausted))]
            )
        ),
        en="All ready characters exhaust, and join the quest if one is under way.",
        fr="Tous les personnages redressés s’inclinent, et rejoignent la quête si elle est en cours.",
    ),
)

card("Mountain Goblin", *_mountaineer())

card("Mountain Troll", *_mountaineer())

card(
    "Snow Warg",
    constant(
        cannot(allies, "defend", against=THIS),
        en="No ally defends against it.",
        fr="Aucun allié ne défend contre lui.",
    ),
    forced(
        when=is_declared_defender(characters).against(THIS),
        do=damage(1, to=THAT),
        en="Its defender takes 1 damage at once.",
        fr="Son défenseur subit aussitôt 1 dégât.",
    ),
)
