from westmarch.games.lcg.vocabulary import (
    ONCE_A_GAME,
    THIS,
    CardsOf,
    action,
    count,
    discard,
    exists,
    heroes,
    one,
    put_into_play,
    repeat,
    your_discard_pile,
)

card = CardsOf("the-blood-of-gondor")

_kindred = heroes.yours.of_printed_sphere("Spirit").other_than(THIS)

card(
    "Caldara",
    action(
        limit=ONCE_A_GAME,
        if_=exists(_kindred),
        cost=discard(THIS),
        do=repeat(count(_kindred), put_into_play(one(your_discard_pile.of_type("Ally").of_sphere("Spirit")))),
        en="Once a game, give her up: each of your other heroes who prints Spirit brings a discarded Spirit ally "
        "into play.",
        fr="Une fois par partie, sacrifiez-la : chacun de vos autres héros à l’icône Énergie imprimée remet en jeu "
        "un allié Énergie défaussé.",
    ),
)
