"""The four parts of a deck."""

from collections import Counter
from collections.abc import Callable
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
    """A reprint counts as its first printing."""
    counts: Counter[Facts] = Counter()
    for entry in deck.cards:
        if entry.section in sections and (card := catalogue.by_id(entry.id)):
            counts[first_printing(card)] += entry.count
    return counts


def first_printing(card: Facts) -> Facts:
    return card if card.same_as is None else catalogue.all_cards()[card.same_as]


def default_sites(is_playable: Callable[[str], bool], minion: bool = False) -> list[str]:
    """The location deck of a player who lists none: one of each site of his side that can be played."""
    cards, side = catalogue.all_cards().values(), "minion" if minion else "hero"
    return [card.id for card in cards if card.site and card.alignment == side and is_playable(card.id)]
