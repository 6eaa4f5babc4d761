from westmarch.games.lcg.vocabulary import (
    IT,
    THAT,
    THAT_OTHER_CARD,
    CardsOf,
    add_resources,
    attacks_and_destroys,
    characters,
    exists,
    heroes,
    one,
    printed_stat,
    response,
)

card = CardsOf("race-across-harad")

_rangers = characters.yours.unique.with_trait("Ranger")
_NOBLE_AND_RANGER = exists(characters.yours.unique.with_trait("Noble").such_that(exists(_rangers.other_than(IT))))

card(
    "Proud Hunters",
    response(
        after=attacks_and_destroys(heroes.yours),
        if_=_NOBLE_AND_RANGER,
        do=add_resources(printed_stat(THAT_OTHER_CARD, "threat"), to=one(heroes.yours.among(THAT))),
        en="With a unique Noble and another unique Ranger: a hero of yours who helped slay an enemy gains its "
        "printed threat in resources.",
        fr="Avec un Noble unique et un autre Rôdeur unique : un de vos héros qui a aidé à tuer un ennemi gagne "
        "sa menace imprimée en ressources.",
    ),
)
