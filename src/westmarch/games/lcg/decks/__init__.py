"""Players' decks: the printed ones, deck files, and what makes a deck legal and playable."""

from westmarch.games.lcg.decks.files import export_deck, find_deck, read_deck
from westmarch.games.lcg.decks.legality import check_deck, is_tournament_legal, require_playable, review_deck
from westmarch.games.lcg.decks.starters import STARTERS

__all__ = [
    "STARTERS",
    "check_deck",
    "export_deck",
    "find_deck",
    "is_tournament_legal",
    "read_deck",
    "require_playable",
    "review_deck",
]
