"""The ten Challenge Decks, and how another deck compares with them."""

from collections import Counter
from collections.abc import Mapping
from typing import Final

from westmarch.games.meccg import catalogue
from westmarch.games.meccg.catalogue import ChallengeDeck
from westmarch.games.meccg.decks.sections import DECK, POOL, SIDEBOARD, SITES
from westmarch.games.protocol import Deck, DeckCard


def _as_deck(listed: ChallengeDeck) -> Deck:
    parts = (
        (POOL, listed.pool),
        (DECK, listed.characters),
        (DECK, listed.resources),
        (DECK, listed.hazards),
        (SIDEBOARD, listed.sideboard),
        (SITES, listed.sites),
    )
    cards = [
        DeckCard(card_id, catalogue.all_cards()[card_id].name, count, section)
        for section, counts in parts
        for card_id, count in counts.items()
    ]
    return Deck(listed.title, tuple(cards))


CHALLENGE_DECKS: Final[Mapping[str, Deck]] = {
    deck_id: _as_deck(listed) for deck_id, listed in catalogue.challenge_decks().items()
}


def published(deck: Deck) -> ChallengeDeck | None:
    """The Challenge Deck with the same cards in each section, whatever their order and the deck's name."""
    contents = _contents(deck)
    same = (deck_id for deck_id, listed in _CONTENTS.items() if listed == contents)
    return next((catalogue.challenge_decks()[deck_id] for deck_id in same), None)


def nearest(deck: Deck) -> tuple[ChallengeDeck, list[str]]:
    """The Challenge Deck most like this one, and the ids of the cards by which they differ."""
    contents = _contents(deck)
    differences = {deck_id: (contents - listed) + (listed - contents) for deck_id, listed in _CONTENTS.items()}
    deck_id = min(differences, key=lambda other: differences[other].total())
    return catalogue.challenge_decks()[deck_id], list(dict.fromkeys(card for card, _ in differences[deck_id]))


def _contents(deck: Deck) -> Counter[tuple[str, str]]:
    counts: Counter[tuple[str, str]] = Counter()
    for entry in deck.cards:
        counts[entry.id, entry.section] += entry.count
    return counts


_CONTENTS: Final = {deck_id: _contents(deck) for deck_id, deck in CHALLENGE_DECKS.items()}
