from westmarch.games.lcg.vocabulary import (
    END_OF_ROUND,
    THIS,
    CardsOf,
    alternative,
    choose_one,
    damage,
    discard,
    draw,
    enemies,
    enters_play,
    lower_threat,
    one,
    passive,
    response,
)

card = CardsOf("core-set")

card(
    "Gandalf",
    passive(
        when=END_OF_ROUND,
        do=discard(THIS),
        en="He is discarded when the round ends.",
        fr="Il est défaussé à la fin du tour.",
    ),
    response(
        after=enters_play(THIS),
        do=choose_one(
            alternative(draw(3), en="Draw 3 cards", fr="Piocher 3 cartes"),
            alternative(damage(4, to=one(enemies)), en="4 damage to an enemy", fr="4 dégâts à un ennemi"),
            alternative(lower_threat(5), en="−5 threat", fr="−5 de menace"),
        ),
        en="When he enters play, pick one: 3 cards, 4 damage to an enemy, or 5 less threat.",
        fr="Quand il entre en jeu, au choix : 3 cartes, 4 dégâts à un ennemi, ou 5 de menace en moins.",
    ),
)
