from westmarch.games.lcg.vocabulary import (
    THOSE,
    CardsOf,
    action,
    any_number_of,
    characters,
    count,
    lower_threat,
    ready,
    remove_from_quest,
    with_those,
)

card = CardsOf("the-thing-in-the-depths")


card(
    "Elevenses",
    action(
        only_at=("staged",),
        do=with_those(
            any_number_of(characters.yours.questing.with_trait("Hobbit").targeted),
            [ready(THOSE), remove_from_quest(THOSE), lower_threat(count(THOSE))],
            purpose="uncommit",
        ),
        en="Just after staging, Hobbits of your choice leave the quest and ready; you shed 1 threat for each.",
        fr="Juste après le renforcement, les Hobbits de votre choix quittent la quête et se redressent ; vous "
        "perdez 1 de menace pour chacun.",
    ),
)
