"""From what a user names to the deck."""

from westmarch.games.decklists.sources import read_file
from westmarch.games.meccg.decks.challenge import CHALLENGE_DECKS
from westmarch.games.protocol import Deck


def find_deck(source: object) -> Deck:
    """A Deck as it is, a Challenge Deck by its id, or the deck in a file."""
    if isinstance(source, Deck):
        return source
    if isinstance(source, str) and source in CHALLENGE_DECKS:
        return CHALLENGE_DECKS[source]
    return read_deck(*read_file(source, CHALLENGE_DECKS))


def read_deck(data: bytes, name: str) -> Deck:
    # The reader's libraries are slow to load, and most games need no file.
    from westmarch.games.decklists.reader import read_strictly
    from westmarch.games.meccg.decks.dialect import DIALECT

    return read_strictly(data, name, DIALECT)
