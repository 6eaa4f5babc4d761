from westmarch.games.lcg.cards.common import ON_A_LOCATION, ON_AN_ELF_HERO, goes_or_you_discard, on_a_hero_of
from westmarch.games.lcg.vocabulary import (
    ALL,
    BEARER,
    CAUSES,
    CHOSEN_PLAYER,
    IT,
    ONCE_A_PHASE,
    QUEST,
    THAT,
    THAT_MUCH,
    THIS,
    CardsOf,
    action,
    characters,
    commits_to_quest,
    constant,
    damage,
    discard,
    draw,
    each,
    either,
    enemies,
    exhaust,
    exists,
    forced,
    gets,
    has_made_an_attack,
    heal,
    heroes,
    highest,
    if_,
    is_damaged,
    locations,
    look_at,
    one,
    place_progress,
    players,
    put_back_in_any_order,
    raise_threat,
    response,
    rule,
    stat_of,
    top_encounter_card,
    top_of_deck,
    until,
    your_hand,
)

card = CardsOf("foundations-of-stone")

_BEARER_IS_ACTIVE = exists(BEARER.active)
_DWARFS_SHARE = THAT_MUCH.at_most(highest(stat_of(IT, "attack"), among=CAUSES.with_trait("Dwarf")))

card(
    "Glorfindel",
    forced(
        after=commits_to_quest(THIS),
        if_=exists(THIS.exhausted),
        do=raise_threat(1),
        en="Exhausting him for a quest costs you 1 threat.",
        fr="L’incliner pour une quête vous coûte 1 de menace.",
    ),
)

card(
    "Longbeard Elder",
    response(
        after=commits_to_quest(THIS),
        do=look_at(top_encounter_card).and_so(
            if_(
                exists(top_encounter_card.of_type("Location")),
                place_progress(1, on=QUEST),
                otherwise=until("phase", gets(THIS, willpower=-1)),
            )
        ),
        en="As he quests, see the next encounter card: a location gives 1 progress, and anything else costs "
        "him 1 willpower this phase.",
        fr="Quand il part en quête, regardez la prochaine carte Rencontre : un lieu donne 1 progression, et "
        "tout le reste lui coûte 1 de volonté pour la phase.",
    ),
)

card(
    "Path of Need",
    ON_A_LOCATION,
    constant(
        rule("quests-without-exhausting", for_=heroes, while_=_BEARER_IS_ACTIVE),
        rule("attacks-without-exhausting", for_=heroes, while_=_BEARER_IS_ACTIVE),
        rule("defends-without-exhausting", for_=heroes, while_=_BEARER_IS_ACTIVE),
        en="While it is active, heroes stay ready as they quest and fight. One in a deck.",
        fr="Tant qu’il est actif, les héros restent redressés en quête et au combat. Un par deck.",
    ),
)

card(
    "Trollshaw Scout",
    constant(
        rule("attacks-without-exhausting", for_=THIS),
        en="He stays ready when attacking.",
        fr="Il reste redressé quand il attaque.",
    ),
    goes_or_you_discard(
        has_made_an_attack(THIS),
        en="Afterwards, discard him or a card.",
        fr="Ensuite, défaussez-le ou défaussez une carte.",
    ),
)

card(
    "Heavy Stroke",
    response(
        after=is_damaged(enemies).in_manner("combat"),
        limit=ONCE_A_PHASE,
        do=damage(_DWARFS_SHARE, to=THAT.in_play),
        en="Once a phase, what a Dwarf's attack has dealt an enemy is dealt again.",
        fr="Une fois par phase, ce que l’attaque d’un Nain a infligé à un ennemi l’est une seconde fois.",
    ),
)

card(
    "Imladris Stargazer",
    action(
        choose=players,
        cost=exhaust(THIS),
        do=each(CHOSEN_PLAYER, put_back_in_any_order(top_of_deck(5))),
        timely=("combat-over",),
        en="Exhaust her: a player sees and orders their top 5 cards.",
        fr="Inclinez-la : un joueur regarde et range ses 5 premières cartes.",
    ),
)

card(
    "Light of Valinor",
    ON_AN_ELF_HERO,
    constant(
        rule("quests-without-exhausting", for_=BEARER),
        en="The hero stays ready on a quest.",
        fr="Le héros reste redressé en partant en quête.",
    ),
)

card(
    "Daeron's Runes",
    action(
        do=draw(2).then(discard(one(your_hand))),
        en="Draw twice, and give up any one card in your hand.",
        fr="Piochez deux fois, et sacrifiez une carte de votre main.",
    ),
)

card(
    "Healing Herbs",
    on_a_hero_of("Lore"),
    action(
        cost=[exhaust(BEARER), discard(THIS)],
        do=heal(ALL, on=one(characters)),
        timely=("combat-over",),
        en="Exhaust the hero and use them up: a character is healed in full.",
        fr="Inclinez le héros et consommez-les : un personnage est entièrement soigné.",
    ),
)

card(
    "Asfaloth",
    ON_AN_ELF_HERO,
    action(
        cost=exhaust(THIS),
        do=place_progress(either(2, if_=exists(BEARER.named("Glorfindel")), otherwise=1), on=one(locations)),
        timely=("staged", "travelled"),
        en="Exhaust him: 1 progress on a location; 2 under Glorfindel.",
        fr="Inclinez-le : 1 progression sur un lieu ; 2 sous Glorfindel.",
    ),
)
