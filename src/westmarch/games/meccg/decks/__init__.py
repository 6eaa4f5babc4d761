"""Players' decks: the Challenge Decks, deck files, and what makes a deck legal and playable."""

from westmarch.games.meccg.decks.challenge import CHALLENGE_DECKS, published
from westmarch.games.meccg.decks.report import check_deck, require_playable, review_deck
from westmarch.games.meccg.decks.sources import find_deck, read_deck

__all__ = ["CHALLENGE_DECKS", "check_deck", "find_deck", "published", "read_deck", "require_playable", "review_deck"]
