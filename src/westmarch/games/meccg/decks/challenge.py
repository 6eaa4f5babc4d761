"""The ten Challenge Decks, and whether another deck is one of them."""

from collections import Counter
from collections.abc import Mapping
from typing import Final

from westmarch.games.meccg import catalogue
from westmarch.games.meccg.catalogue import ChallengeDeck
from westmarch.games.meccg.decks.sections import DECK, POOL, SECTIONS, SIDEBOARD, SITES, cards_in, first_printing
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
        DeckCard(card.id, card.name, count, section)
        for section, counts in parts
        for card_id, count in counts.items()
        for card in [first_printing(catalogue.all_cards()[card_id])]
    ]
    return Deck(listed.title, tuple(cards))


CHALLENGE_DECKS: Final[Mapping[str, Deck]] = {
    deck_id: _as_deck(listed) for deck_id, listed in catalogue.challenge_decks().items()
}


def published(deck: Deck) -> ChallengeDeck | None:
    """The Challenge Deck with the same cards in each section, whatever their order and the deck's name.

    The files in circulation leave out the sideboard's spare Wizard, and are that deck all the same.
    """
    contents = _contents(deck)
    same = (deck_id for deck_id, forms in _FORMS.items() if contents in forms)
    return next((catalogue.challenge_decks()[deck_id] for deck_id in same), None)


def _without_spare_wizard(contents: Counter[tuple[str, str]]) -> Counter[tuple[str, str]]:
    cards = catalogue.all_cards()
    return contents - Counter([(card, part) for card, part in contents if part == SIDEBOARD and cards[card].avatar])


def _contents(deck: Deck) -> Counter[tuple[str, str]]:
    return Counter({(card.id, part): count for part in SECTIONS for card, count in cards_in(deck, part).items()})


_FORMS: Final = {
    deck_id: (_contents(deck), _without_spare_wizard(_contents(deck))) for deck_id, deck in CHALLENGE_DECKS.items()
}
