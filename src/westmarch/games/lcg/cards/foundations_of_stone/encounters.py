from westmarch.games.lcg.cards.common import claimed_by_exhausting, fought_only_by, last_stage, one_card_each
from westmarch.games.lcg.cards.khazad_dum.twists_and_turns import TAKE_THE_TORCH
from westmarch.games.lcg.vocabulary import (
    ADVANCE,
    ALL,
    ATTACKING_ENEMY,
    BEARER,
    CHOSEN,
    FACING_PLAYER,
    JOIN_ANOTHER_PLAYER,
    ONCE_A_ROUND,
    PART_WAYS,
    QUEST,
    SHUFFLE_ENCOUNTER_DECK,
    THIS,
    THOSE,
    CardsOf,
    Effects,
    Facts,
    Printed,
    action,
    alternative,
    any_card,
    any_encounter_card,
    attach,
    attach_as,
    attachments,
    cannot,
    characters,
    choose_one,
    commits_to_quest,
    constant,
    count,
    define,
    discard,
    discard_resources,
    discard_top_cards,
    draw,
    each_player,
    either,
    encounter_deck,
    encounter_discard_pile,
    end_of,
    enemies,
    engages,
    exhaust,
    exists,
    forced,
    gets,
    heroes,
    if_,
    is_explored,
    later,
    may,
    objectives,
    one,
    passive,
    place_progress,
    printed_cost,
    progress_on,
    put_into_play,
    put_under_deck,
    reminder,
    remove_from_game,
    reveal_encounter_cards,
    rule,
    set_aside,
    set_aside_cards,
    setup,
    shadow,
    shuffle_into_deck,
    start_of,
    stat_of,
    top_of_deck,
    topmost,
    when_revealed,
    with_those,
    x_is,
    your_hand,
)

card = CardsOf("foundations-of-stone")

SWALLOWED = define(
    Facts(code="swallowed-card", name="Swallowed card", name_fr="Carte avalée", type="Attachment"),
    reminder(
        en="Only its cost counts.",
        fr="Seul son coût compte.",
    ),
)
_swallowed = attachments.attached_to(THIS)
_washed_away = any_card.in_play.with_trait(
    "Item", "Armor", "Armour", "Weapon", "Light"
) | any_encounter_card.in_play.other_than(QUEST)
_lost_heroes = your_hand.of_type("Hero")


def _below_the_mines(do: Effects, *, en: str, fr: str) -> tuple[Printed, ...]:
    return (
        when_revealed(do, en=en, fr=fr),
        constant(
            cannot(THIS, "be-defeated"),
            en="You are at a staging area of your own.",
            fr="Vous avez votre propre zone de cheminement.",
        ),
        forced(
            when=start_of("travel"),
            if_=progress_on(THIS) >= stat_of(THIS, "quest_points"),
            do=JOIN_ANOTHER_PLAYER.otherwise(ADVANCE),
            en="Once this stage is full, join another player as travel begins. With nobody to join, all move on.",
            fr="Cette étape remplie, rejoignez un autre joueur au début du voyage. S’il n’y a personne à "
            "rejoindre, tous avancent.",
        ),
    )


def _nameless(meal: int, fasting: int) -> tuple[Printed, ...]:
    return (
        forced(
            after=engages(THIS),
            do=attach_as(top_of_deck(meal), SWALLOWED, to=THIS, face_up=True),
            en=f"When it engages you, it swallows your top {meal} cards.",
            fr=f"Quand elle vous engage, elle avale vos {meal} premières cartes.",
        ),
        x_is(
            either(printed_cost(_swallowed), if_=exists(_swallowed), otherwise=fasting),
            "attack",
            "hit_points",
            en=f"X adds up the costs of the cards on it; with none, {fasting}.",
            fr=f"X additionne les coûts des cartes qu’elle porte ; sans carte, {fasting}.",
        ),
    )


def _shadow_of_the_nameless() -> Printed:
    return shadow(
        if_(exists(ATTACKING_ENEMY.with_trait("Nameless")), discard(your_hand)),
        en="Against a Nameless enemy, you lose your hand.",
        fr="Contre un ennemi Sans Nom, vous perdez votre main.",
    )


card(
    "The Dripping Walls",
    setup(
        [
            set_aside(encounter_deck.printing(lambda facts: facts.encounter_set == "Foundations of Stone")),
            TAKE_THE_TORCH,
        ],
        en="This scenario's own encounter cards are set aside. A hero takes the Cave Torch.",
        fr="Les cartes Rencontre propres à ce scénario sont mises de côté. Un héros prend la Torche.",
    ),
    one_card_each(),
)

card(
    "The Water's Edge",
    forced(
        after=commits_to_quest(characters),
        do=discard_top_cards(2),
        en="Whoever quests loses their top 2 cards.",
        fr="Qui part en quête perd ses 2 premières cartes.",
    ),
)

card(
    "Washed Away!",
    when_revealed(
        [
            discard(_washed_away),
            with_those(
                encounter_deck,
                [
                    put_under_deck(set_aside_cards | encounter_discard_pile.of_type("Enemy", "Treachery")),
                    remove_from_game(THOSE | encounter_discard_pile),
                ],
            ),
            SHUFFLE_ENCOUNTER_DECK,
            PART_WAYS,
        ],
        en="Items, Armour, Weapons, Lights and encounter cards are swept off the table. The cards set aside "
        "and the discarded enemies and treacheries make the new encounter deck. Each player goes on alone.",
        fr="Objets, Armures, Armes, Lumières et cartes Rencontre sont balayés. Les cartes mises de côté et les "
        "ennemis et traîtrises défaussés forment le nouveau deck de rencontre. Chaque joueur continue "
        "seul.",
    ),
)

card(
    "Sheltered Rocks",
    *_below_the_mines(
        reveal_encounter_cards(2),
        en="2 encounter cards are revealed.",
        fr="On révèle 2 cartes Rencontre.",
    ),
)

card(
    "The Endless Caves",
    *_below_the_mines(
        discard_resources(ALL, of=heroes.yours),
        en="Your heroes lose all their resources.",
        fr="Vos héros perdent toutes leurs ressources.",
    ),
)

card(
    "The Shivering Bank",
    *_below_the_mines(
        [discard(your_hand), reveal_encounter_cards(2)],
        en="You lose your hand, and 2 encounter cards are revealed.",
        fr="Vous perdez votre main, et l’on révèle 2 cartes Rencontre.",
    ),
)

card(
    "Old One Lair",
    *_below_the_mines(
        reveal_encounter_cards(4),
        en="4 encounter cards are revealed.",
        fr="On révèle 4 cartes Rencontre.",
    ),
)

card(
    "Out of the Depths",
    one_card_each(),
    constant(
        rule("allies-quest-behind-heroes"),
        en="Each hero who quests, picked first, lets one ally of that player's follow.",
        fr="Chaque héros qui part en quête, choisi d’abord, permet à un allié du même joueur de le suivre.",
    ),
    last_stage(),
)

card(
    "Durin's Axe",
    constant(
        gets(BEARER, attack=+3),
        gets(BEARER.with_trait("Dwarf"), willpower=+1),
        en="+3 attack; for a Dwarf, +1 willpower too.",
        fr="+3 en attaque ; pour un Nain, +1 en volonté aussi.",
    ),
    claimed_by_exhausting(),
)

card(
    "Durin's Helm",
    constant(
        gets(BEARER, defense=+1),
        gets(BEARER.with_trait("Dwarf"), hit_points=+2),
        en="+1 defense; for a Dwarf, +2 hit points too.",
        fr="+1 en défense ; pour un Nain, +2 points de vie aussi.",
    ),
    claimed_by_exhausting(),
)

card(
    "Drowned Treasury",
    passive(
        when=end_of("quest"),
        while_in="active",
        do=each_player(discard(one(characters.yours))),
        en="If a quest phase ends with it active, everyone loses a character.",
        fr="Si une phase de quête finit alors qu’il est actif, chacun perd un personnage.",
    ),
    passive(
        after=is_explored(THIS),
        do=each_player(
            may(
                choose_one(
                    alternative(draw(2), en="Draw 2 cards", fr="Piocher 2 cartes"),
                    alternative(
                        attach(one(objectives.unclaimed), to=one(heroes.yours)),
                        en="Claim an objective",
                        fr="Récupérer un objectif",
                    ),
                ),
                en="Take a share",
                fr="Prendre sa part",
            )
        ),
        en="Once explored, everyone may draw 2 cards or claim an objective.",
        fr="Une fois exploré, chacun peut piocher 2 cartes ou récupérer un objectif.",
    ),
)

card(
    "Mithril Lode",
    action(
        while_in="active",
        phase="refresh",
        any_player=True,
        limit=ONCE_A_ROUND,
        choose=characters.yours,
        cost=exhaust(CHOSEN),
        do=place_progress(stat_of(CHOSEN, "willpower"), on=QUEST, bypassing=True),
        timely=("refreshed",),
        en="While active, once at each refresh, exhaust a character: its willpower goes straight to the quest "
        "as progress.",
        fr="Tant qu’il est actif, une fois par restauration, inclinez un personnage : sa volonté va droit à la "
        "quête en progression.",
    ),
)

card(
    "Deep Deep Dark",
    when_revealed(
        attach_as(top_of_deck(1), SWALLOWED, to=enemies.with_trait("Nameless"), face_up=True),
        en="Each Nameless enemy swallows the first player's top card.",
        fr="Chaque ennemi Sans Nom avale la première carte du premier joueur.",
    ),
    _shadow_of_the_nameless(),
)

card(
    "Lost and Alone",
    when_revealed(
        each_player(
            shuffle_into_deck(one(heroes.yours), even_heroes=True).and_so(
                later(exists(_lost_heroes), put_into_play(topmost(_lost_heroes)), within="game")
            )
        ),
        en="A hero of each player's is lost in their deck, until drawn.",
        fr="Un héros de chaque joueur se perd dans son deck, jusqu’à ce qu’il soit pioché.",
    ),
    _shadow_of_the_nameless(),
)

card("Nameless Thing", *_nameless(meal=2, fasting=3))

card("Elder Nameless Thing", *_nameless(meal=3, fasting=4))

card(
    "Moria Bats",
    fought_only_by(
        characters.with_keyword("Ranged"),
        en="It takes Ranged to fight them.",
        fr="Il faut À distance pour les combattre.",
    ),
    constant(
        gets(THIS, attack=count(enemies.engaged_with(FACING_PLAYER).other_than(THIS))),
        while_in="engaged",
        en="Their player's other enemies each add 1 to their attack.",
        fr="Les autres ennemis de leur joueur ajoutent chacun 1 à leur attaque.",
    ),
)
