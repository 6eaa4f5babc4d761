from westmarch.games.lcg.rules.faces import FACES
from westmarch.games.lcg.state import Piece, State, Use
from westmarch.games.lcg.vocabulary import CANCEL, CardsOf, any_card, is_turned_up, response

card = CardsOf("the-treachery-of-rhudaur")


def _already_defeated(s: State, use: Use, piece: Piece) -> bool:
    return any(FACES[s.codes[card]].facts.name == FACES[piece.code].facts.name for card in s.victory)


card(
    "The Door is Closed!",
    response(
        when=is_turned_up(any_card.where(_already_defeated)),
        do=CANCEL,
        en="Cancel the whole of an encounter card whose title is already in the victory display.",
        fr="Annulez entièrement une carte Rencontre dont le titre est déjà dans la pile de victoire.",
    ),
)
