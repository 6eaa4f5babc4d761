from westmarch.games.lcg.cards.common import REVEAL_ONE_EACH, last_stage, shadow_joins_staging
from westmarch.games.lcg.cards.khazad_dum.twists_and_turns import TAKE_THE_TORCH
from westmarch.games.lcg.vocabulary import (
    ALL,
    BEARER,
    GAIN_SURGE,
    IT,
    NEXT_PLAYER,
    PLAYER_COUNT,
    PREVENT,
    QUEST_FAILS,
    THIS,
    THOSE,
    TRIGGER_LOST_EFFECTS,
    UNDEFENDED,
    CardsOf,
    Printed,
    add_to_staging_area,
    allies,
    any_card,
    any_of,
    attach,
    cannot,
    characters,
    constant,
    count,
    damage,
    discard,
    discard_encounter_cards,
    draw,
    each,
    each_player,
    encounter_discard_pile,
    enemies,
    engage,
    engages,
    exhaust,
    exists,
    forced,
    gains_keyword,
    gains_trait,
    gets,
    heroes,
    if_,
    is_damaged,
    locate_test,
    locations,
    lost,
    one,
    passive,
    players,
    progress_on,
    raise_threat,
    remember,
    remove_progress,
    repeat_while,
    setup,
    shadow,
    shuffle_into_deck,
    some,
    stat_of,
    times_remembered,
    topmost,
    when_revealed,
    would_receive_progress,
    your_hand,
)

card = CardsOf("the-long-dark")

_worst_ground = locations.staged.with_most(stat_of(IT, "threat") + (stat_of(IT, "quest_points") - progress_on(IT)))


def _lost_on_failure() -> Printed:
    return passive(
        after=QUEST_FAILS,
        do=TRIGGER_LOST_EFFECTS,
        en="A failed quest leaves you Lost.",
        fr="Un échec de quête vous laisse Perdus.",
    )


card(
    "Journey in the Black Pit",
    setup(
        TAKE_THE_TORCH,
        en="A hero takes the Cave Torch.",
        fr="Un héros prend la Torche.",
    ),
    when_revealed(
        [
            repeat_while(
                count(locations.staged) < (PLAYER_COUNT - 1).at_least(1),
                discard_encounter_cards(then=add_to_staging_area(THOSE.of_type("Location"))),
            ),
            shuffle_into_deck(encounter_discard_pile),
        ],
        en="Random locations are staged: one fewer than there are players, and at least one.",
        fr="Des lieux au hasard entrent en zone de cheminement : un de moins que de joueurs, et au moins un.",
    ),
    constant(
        gets(locations, threat=+1),
        en="Locations have +1 threat.",
        fr="Les lieux ont +1 en menace.",
    ),
    _lost_on_failure(),
)

card(
    "Continuing Eastward",
    when_revealed(
        locate_test(failed=[REVEAL_ONE_EACH, TRIGGER_LOST_EFFECTS]),
        en="First player's locate test. If it fails, one card a player is revealed, and you are Lost.",
        fr="Test d’orientation du premier joueur. S’il échoue, on révèle une carte par joueur, et vous êtes Perdus.",
    ),
    _lost_on_failure(),
    last_stage(),
)

card(
    "Durin's Greaves",
    when_revealed(
        attach(THIS, to=one(heroes)),
        en="The first player gives them to a hero.",
        fr="Le premier joueur les donne à un héros.",
    ),
    constant(
        gets(BEARER, defense=+1),
        en="+1 defense.",
        fr="+1 en défense.",
    ),
)

card(
    "Abandoned Mine",
    lost(
        add_to_staging_area(topmost(encounter_discard_pile.of_type("Enemy").with_trait("Goblin"), 2)),
        en="The last 2 Goblins discarded are staged.",
        fr="Les 2 derniers Gobelins défaussés entrent en zone de cheminement.",
    ),
)

card(
    "Dwarven Forge",
    lost(
        each_player(discard(one(your_hand))),
        en="Everyone gives up a card.",
        fr="Chacun sacrifie une carte.",
    ),
)

card(
    "Silent Caverns",
    lost(
        exhaust(characters),
        en="Every character exhausts.",
        fr="Tous les personnages s’inclinent.",
    ),
)

card(
    "Twisting Passage",
    forced(
        when=would_receive_progress(THIS),
        do=locate_test(failed=[PREVENT, TRIGGER_LOST_EFFECTS]),
        en="Progress here takes a locate test by the first player. If it fails, none is placed, and you are Lost.",
        fr="Y progresser demande un test d’orientation du premier joueur. S’il échoue, rien n’est placé, et "
        "vous êtes Perdus.",
    ),
)

card(
    "Fatigue",
    when_revealed(
        [
            each_player(exhaust(one(characters.yours))),
            if_(any_of(players.such_that(~exists(characters.yours.ready))), GAIN_SURGE),
        ],
        en="Everyone exhausts a character. Surge if someone then has none ready.",
        fr="Chacun incline un personnage. Renfort si quelqu’un n’en a alors plus de redressé.",
    ),
    shadow(
        exhaust(one(characters.yours)),
        en="Exhaust one of your characters.",
        fr="Inclinez un de vos personnages.",
    ),
)

card(
    "Foul Air",
    when_revealed(
        locate_test(failed=[damage(2, to=characters), TRIGGER_LOST_EFFECTS]),
        en="First player's locate test. If it fails, every character takes 2 damage, and you are Lost.",
        fr="Test d’orientation du premier joueur. S’il échoue, tous les personnages subissent 2 dégâts, et "
        "vous êtes Perdus.",
    ),
)

card(
    "Gathering Ground",
    when_revealed(
        attach(THIS, to=one(_worst_ground)),
        en="It goes on the staged location with most threat and quest points left, added together.",
        fr="Se place sur le lieu en zone de cheminement qui totalise le plus de menace et de points de quête restants.",
    ),
    constant(
        gains_trait(THIS, "Condition"),
        gains_keyword(enemies.other_than(enemies.in_play), "Surge"),
        en="Condition attachment: enemies are revealed with Surge.",
        fr="Attachement Condition : les ennemis sont révélés avec Renfort.",
    ),
)

card(
    "Vast and Intricate",
    when_revealed(
        locate_test(
            failed=[raise_threat(7, of=players), remove_progress(ALL, of=any_card.in_play), TRIGGER_LOST_EFFECTS]
        ),
        en="First player's locate test. If it fails, everyone gains 7 threat, all progress goes, and you are Lost.",
        fr="Test d’orientation du premier joueur. S’il échoue, chacun prend 7 de menace, toute la progression "
        "disparaît, et vous êtes Perdus.",
    ),
)

card(
    "Cave Spider",
    when_revealed(
        draw(1).then(discard(some(4, your_hand))),
        en="The first player draws a card, and gives up 4.",
        fr="Le premier joueur pioche une carte, et en sacrifie 4.",
    ),
    forced(
        after=engages(THIS),
        do=discard(one(your_hand)),
        en="When it engages you, give up a card.",
        fr="Quand elle vous engage, sacrifiez une carte.",
    ),
)

card(
    "Goblin Sneak",
    forced(
        after=engages(THIS),
        do=discard_encounter_cards(
            then=if_(exists(THOSE.of_type("Treachery")), each(NEXT_PLAYER, engage(THIS.in_play)))
        ),
        en="When it engages, an encounter card is discarded: a treachery sends it on to the next player.",
        fr="Quand il engage le combat, on défausse une carte Rencontre : une traîtrise l’envoie au joueur suivant.",
    ),
    shadow_joins_staging(),
)

card(
    "Goblin Warlord",
    lost(
        each_player(discard(one(allies.yours))),
        en="Everyone loses an ally.",
        fr="Chacun perd un allié.",
    ),
    shadow(
        TRIGGER_LOST_EFFECTS,
        en="You are Lost.",
        fr="Vous êtes Perdus.",
    ),
)

card(
    "Rock Adder",
    constant(
        cannot(characters, "attack", against=THIS, while_=times_remembered("bite", "round") < 1),
        en="Nobody attacks it before it has bitten this round.",
        fr="Nul ne l’attaque avant qu’elle ait mordu ce tour-ci.",
    ),
    passive(
        after=is_damaged(any_card).by(THIS),
        do=remember("bite", "round"),
        en="Any damage that it deals is a bite.",
        fr="Tout dégât qu’elle inflige est une morsure.",
    ),
    shadow(
        if_(UNDEFENDED, discard(one(characters.yours))),
        en="If undefended, you lose a character.",
        fr="Si l’attaque est sans défense, vous perdez un personnage.",
    ),
)
