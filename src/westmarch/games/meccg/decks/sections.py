"""The four parts of a deck."""

from collections import Counter
from typing import Final

from westmarch.games.meccg import catalogue
from westmarch.games.meccg.catalogue import Facts
from westmarch.games.protocol import Deck

POOL: Final = "pool"
DECK: Final = "deck"
SIDEBOARD: Final = "sideboard"
SITES: Final = "sites"

SECTIONS: Final = (POOL, DECK, SIDEBOARD, SITES)


def cards_in(deck: Deck, *sections: str) -> Counter[Facts]:
    counts: Counter[Facts] = Counter()
    for entry in deck.cards:
        if entry.section in sections and (card := catalogue.by_id(entry.id)):
            counts[card] += entry.count
    return counts
