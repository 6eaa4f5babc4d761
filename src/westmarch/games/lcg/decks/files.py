"""From a deck's id, path or bytes to the deck, and back. The readers are imported on first use, being slow to load."""

from msgspec.structs import replace

from westmarch.games.decklists.sources import read_file
from westmarch.games.lcg import catalogue
from westmarch.games.lcg.decks.ready_made import ready_made
from westmarch.games.lcg.decks.starters import STARTERS
from westmarch.games.protocol import Deck, ExportFormat


def find_deck(wanted: object) -> Deck:
    """A Deck, a ready-made one by its id, or the deck in a file; always with first printings."""
    if isinstance(wanted, Deck):
        return _without_reprints(wanted)
    if isinstance(wanted, str) and wanted in STARTERS:
        return STARTERS[wanted]
    if isinstance(wanted, str) and wanted in ready_made():
        return ready_made()[wanted]
    return read_deck(*read_file(wanted, ready_made()))


def read_deck(data: bytes, name: str) -> Deck:
    """The deck in a file of any format. A line that is not understood is refused."""
    from westmarch.games.decklists.reader import read_strictly
    from westmarch.games.lcg.decks.dialect import DIALECT

    return read_strictly(data, name, DIALECT)


def export_deck(deck: Deck, export_format: ExportFormat) -> bytes:
    from westmarch.games.lcg.decks.exports import export

    return export(_without_reprints(deck), export_format)


def _without_reprints(deck: Deck) -> Deck:
    if all(catalogue.first_printing(card.id) == card.id for card in deck.cards):
        return deck
    return replace(deck, cards=tuple(replace(card, id=catalogue.first_printing(card.id)) for card in deck.cards))
