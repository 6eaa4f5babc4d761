"""From what a user names to the deck."""

from westmarch.games.meccg.decks.challenge import CHALLENGE_DECKS
from westmarch.games.protocol import Deck
from westmarch.kernel.errors import WestmarchError


def find_deck(source: object) -> Deck:
    """A Deck as it is, or a Challenge Deck by its id."""
    if isinstance(source, Deck):
        return source
    if isinstance(source, str) and source in CHALLENGE_DECKS:
        return CHALLENGE_DECKS[source]
    raise WestmarchError("meccg-deck-not-found", {"deck": _printable(source), "known": ", ".join(CHALLENGE_DECKS)})


def read_deck(data: bytes, name: str) -> Deck:
    """Always refuses: this game has no format of deck file."""
    raise WestmarchError("meccg-deck-no-files", {"file": _printable(name), "known": ", ".join(CHALLENGE_DECKS)})


def _printable(name: object) -> str:
    """A file's name may hold line breaks, or bytes that no encoding accepts."""
    return "".join(letter if letter.isprintable() else " " for letter in str(name))
