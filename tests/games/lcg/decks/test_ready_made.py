import pytest

from westmarch.games.lcg import catalogue
from westmarch.games.lcg.decks import STARTERS, check_deck, find_deck
from westmarch.games.lcg.decks.ready_made import ready_made


@pytest.mark.parametrize("deck_id", sorted(ready_made().keys() - STARTERS.keys()))
def test_our_decks_are_legal_and_playable_and_name_their_cards_rightly(deck_id):
    deck = find_deck(deck_id)
    report = check_deck(deck)
    assert (report.legal, report.playable, report.problems) == (True, True, ())
    assert [card.name for card in deck.cards] == [catalogue.by_code(card.id).name for card in deck.cards]
