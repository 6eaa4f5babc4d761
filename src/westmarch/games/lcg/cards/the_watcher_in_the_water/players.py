from westmarch.games.lcg.cards.common import ON_A_DWARF_HERO, ON_A_HERO, gives_icon, goes_or_you_discard, without
from westmarch.games.lcg.vocabulary import (
    BEARER,
    CHOSEN,
    IT,
    ONCE_A_GAME,
    STARTING_THREAT,
    THAT,
    THIS,
    YOU,
    YOUR_THREAT,
    CardsOf,
    action,
    attach_to,
    characters,
    constant,
    draw,
    enters_play,
    exhaust,
    exhausts,
    exists,
    for_each,
    gains_keyword,
    gets,
    has_defended,
    heroes,
    is_played,
    leaves_play,
    locations,
    lower_threat,
    one,
    response,
    reveal_encounter_cards,
    rule,
    shuffle_into_deck,
    stat_of,
    until,
)

card = CardsOf("the-watcher-in-the-water")

_great_noldor = characters.yours.unique.with_trait("Noldor")

card(
    "Aragorn",
    action(
        phase="refresh",
        limit=ONCE_A_GAME,
        do=lower_threat(YOUR_THREAT - STARTING_THREAT),
        timely=("refreshed",),
        en="Once a game, at refresh, your threat goes back to where it began.",
        fr="Une fois par partie, à la restauration, votre menace revient à son point de départ.",
    ),
)

card(
    "Grave Cairn",
    response(
        after=leaves_play(characters),
        if_=stat_of(THAT, "attack") > 0,
        choose=characters.other_than(THAT),
        do=until("round", gets(CHOSEN, attack=stat_of(THAT, "attack"))),
        en="A character that leaves play bequeaths its attack to another for the round.",
        fr="Un personnage qui quitte le jeu lègue son attaque à un autre pour le tour.",
    ),
)

card(
    "Sword that was Broken",
    ON_A_HERO,
    gives_icon("Leadership"),
    constant(
        gets(characters.yours, willpower=+1, while_=exists(BEARER.named("Aragorn"))),
        en="On Aragorn, your characters have +1 willpower.",
        fr="Sur Aragorn, vos personnages ont +1 en volonté.",
    ),
)

card(
    "Watcher of the Bruinen",
    constant(
        rule("defends-without-exhausting", for_=THIS),
        en="He stays ready when defending.",
        fr="Il reste redressé quand il défend.",
    ),
    goes_or_you_discard(
        has_defended(THIS),
        en="Afterwards, discard him or a card.",
        fr="Ensuite, défaussez-le ou défaussez une carte.",
    ),
)

card(
    "Rivendell Bow",
    attach_to(
        without("Rivendell Bow", characters.with_trait("Noldor", "Silvan") | characters.named("Aragorn")),
        en="Goes on a Noldor, a Silvan or Aragorn; one each.",
        fr="Se joue sur un Noldor, un Sylvain ou Aragorn ; un chacun.",
    ),
    constant(
        gains_keyword(BEARER, "Ranged"),
        gets(BEARER.printing(lambda facts: "Ranged" in facts.keywords).at_range, attack=+1),
        en="Gives Ranged; to one who prints it, +1 attack at range.",
        fr="Donne À distance ; à qui l’a d’imprimé, +1 en attaque à distance.",
    ),
)

card(
    "Arwen Undómiel",
    response(
        after=exhausts(THIS),
        choose=characters,
        do=until("round", gets(CHOSEN, defense=+1), gains_keyword(CHOSEN, "Sentinel")),
        en="When she exhausts, a character has Sentinel and +1 defense for the round.",
        fr="Quand elle s’incline, un personnage a Sentinelle et +1 en défense pour le tour.",
    ),
)

card(
    "Elrond's Counsel",
    action(
        if_=exists(_great_noldor),
        do=[
            for_each(
                one(characters.such_that(exists(_great_noldor.other_than(IT)))),
                until("phase", gets(CHOSEN, willpower=+1)),
            ),
            lower_threat(3),
        ],
        timely=("staged",),
        en="With a unique Noldor: shed 3 threat, and someone else has +1 willpower this phase.",
        fr="Avec un Noldor unique : perdez 3 de menace, et quelqu’un d’autre a +1 en volonté pour la phase.",
    ),
)

card(
    "Short Cut",
    response(
        after=enters_play(locations),
        cost=exhaust(one(characters.yours.with_trait("Hobbit"))),
        do=shuffle_into_deck(THAT.in_play).then(reveal_encounter_cards(1)),
        en="Exhaust a Hobbit: a location just arrived is shuffled away, and another card revealed.",
        fr="Inclinez un Hobbit : un lieu qui vient d’arriver retourne dans le deck, et l’on révèle une autre carte.",
    ),
)

card(
    "Legacy of Durin",
    ON_A_DWARF_HERO,
    response(
        after=is_played(characters.with_trait("Dwarf")).in_manner("from-hand").involving(YOU),
        cost=exhaust(THIS),
        do=draw(1),
        en="When you play a Dwarf from hand, exhaust it: draw a card.",
        fr="Quand vous jouez un Nain de votre main, inclinez-le : piochez une carte.",
    ),
)

card(
    "Resourceful",
    attach_to(
        heroes.yours,
        en="Goes on a hero of yours.",
        fr="Se joue sur un de vos héros.",
    ),
    constant(
        rule("extra-resources", for_=BEARER),
        en="The hero's income is 1 larger.",
        fr="Le revenu du héros augmente de 1.",
    ),
)
