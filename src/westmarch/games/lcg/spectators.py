"""What someone with no seat may see."""

from westmarch.games.lcg.rules.places import every_piece
from westmarch.games.lcg.state import State
from westmarch.games.lcg.view import table_for
from westmarch.games.lcg.view_types import LcgTable
from westmarch.kernel.secrets import as_seen_by_the_public


def public_table(s: State) -> LcgTable:
    """Hands, decks and unturned shadow cards stay hidden even if every player knows them, as a lone player does."""
    held = [card for piles in (s.encounter, *s.players) for card in (*piles.hand, *piles.deck)]
    shadows = [card for piece in every_piece(s) for card in piece.shadows[piece.shadows_turned :]]
    return table_for(as_seen_by_the_public(s, held + shadows), 0, None)
