from westmarch.games.lcg.vocabulary import (
    CHOSEN,
    END_OF_ROUND,
    PINNED,
    THIS,
    CardsOf,
    discard,
    enemies,
    enters_play,
    incidentally,
    later,
    leaves_play,
    locations,
    passive,
    response,
    resume,
    suspend,
)

card = CardsOf("the-voice-of-isengard")

_commoners = (enemies | locations).staged.printing(lambda facts: not facts.unique)

card(
    "Saruman",
    passive(
        when=END_OF_ROUND,
        do=discard(THIS),
        en="He leaves as the round ends.",
        fr="Il s’en va à la fin du tour.",
    ),
    response(
        after=enters_play(THIS),
        choose=_commoners,
        do=[incidentally(later(leaves_play(THIS), resume(PINNED), within="game", to=CHOSEN)), suspend(CHOSEN)],
        en="While he stays, a staged enemy or location, not unique, counts as out of play.",
        fr="Tant qu’il reste, un ennemi ou lieu non unique en zone de cheminement compte comme hors jeu.",
    ),
)
