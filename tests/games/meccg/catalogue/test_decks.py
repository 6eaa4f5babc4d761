from collections import Counter

import pytest

from westmarch.games.meccg.catalogue import by_id, challenge_decks

TYPES = {
    "pool": {"character", "resource"},
    "characters": {"character"},
    "resources": {"resource"},
    "hazards": {"hazard"},
    "sites": {"site"},
    "sideboard": {"character", "resource", "hazard"},
}

each_deck = pytest.mark.parametrize("deck", challenge_decks().values(), ids=challenge_decks())


def test_there_are_five_hero_decks_and_five_minion_decks():
    assert [(key, deck.id, deck.alignment) for key, deck in challenge_decks().items()] == [
        (f"challenge-{letter}", f"challenge-{letter}", "hero" if letter < "f" else "minion") for letter in "abcdefghij"
    ]


@each_deck
def test_a_deck_has_110_known_cards_each_in_its_section(deck):
    copies = {section: sum(getattr(deck, section).values()) for section in TYPES}
    assert (sum(copies.values()), copies["resources"], copies["hazards"], copies["sideboard"]) == (110, 30, 30, 20)
    for section, types in TYPES.items():
        for card in map(by_id, getattr(deck, section)):
            assert (card.type in types, card.alignment in (deck.alignment, "neutral")) == (True, True), card.id
    assert by_id(deck.avatar).avatar
    assert deck.avatar in deck.characters


@each_deck
def test_the_starting_companies_are_the_pool_at_a_haven_of_the_deck(deck):
    used = Counter()
    for company in deck.starting_companies:
        assert company.site in deck.sites
        assert by_id(company.site).site.type == "haven"
        leaders = [character.id for character in company.characters if not character.follower_of]
        for character in company.characters:
            used.update([character.id, *character.items])
            assert leaders.count(character.follower_of or character.id) == 1
    assert used == deck.pool
