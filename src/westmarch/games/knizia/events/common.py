"""What several events ask for."""

from westmarch.games.knizia.components import CARDS
from westmarch.games.knizia.rules.cards import discard_revealed, reveal
from westmarch.games.knizia.rules.costs import pays
from westmarch.games.knizia.rules.hooks import Play
from westmarch.games.knizia.state import Cost


def matches_a_revealed_card(g: Play, seat: int, symbols: int) -> bool:
    """The top Hobbit card is revealed. Whether the player then pays that many of its symbol."""
    revealed = reveal(g, 1)
    symbol = CARDS[revealed[0]].symbol if revealed else None  # none if all 60 are in hands
    paid = pays(g, seat, Cost(symbols=(symbol or "wild",) * symbols))
    discard_revealed(g)
    return paid
