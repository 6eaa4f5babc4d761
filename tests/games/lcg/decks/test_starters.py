import json

import pytest

from westmarch.games.lcg.decks import STARTERS, check_deck


def section(deck, name):
    return {card.id: card.count for card in deck.cards if card.section == name}


@pytest.mark.ruling("lcg-rb-10")
@pytest.mark.parametrize(
    ("deck_id", "first_number", "heroes"),
    [
        ("core-leadership", 13, {"Aragorn", "Glóin", "Théodred"}),
        ("core-tactics", 28, {"Legolas", "Gimli", "Thalin"}),
        ("core-spirit", 43, {"Éowyn", "Dúnhere", "Eleanor"}),
        ("core-lore", 58, {"Glorfindel", "Denethor", "Beravor"}),
    ],
)
def test_a_starter_deck_has_its_three_heroes_its_fifteen_titles_and_one_gandalf(deck_id, first_number, heroes):
    deck = STARTERS[deck_id]
    cards = section(deck, "deck")
    assert {card.name for card in deck.cards if card.section == "heroes"} == heroes
    assert cards.pop("01073") == 1
    assert list(cards) == [f"01{number:03}" for number in range(first_number, first_number + 15)]


@pytest.mark.ruling("lcg-rb-07")
@pytest.mark.parametrize("deck_id", STARTERS)
def test_a_starter_deck_has_30_cards_and_plays_but_not_in_a_tournament(deck_id):
    report = check_deck(STARTERS[deck_id])
    assert (report.playable, report.legal) == (True, False)
    assert [problem.en for problem in report.problems] == [
        f"A tournament deck needs at least 50 cards, and “{STARTERS[deck_id].name.en}” has 30."
    ]


@pytest.mark.parametrize("sphere", ["leadership", "tactics", "spirit", "lore"])
def test_a_starter_deck_is_that_of_the_reference(sphere, shared):
    ours = STARTERS[f"core-{sphere}"]
    printed = json.loads((shared / "reference/lcg/starter_decks_and_campaign_pools.json").read_bytes())
    theirs = printed["starter_decks"][f"core{sphere.title()}"]
    assert section(ours, "heroes") == {card["code"]: card["quantity"] for card in theirs["in_play"]}
    assert section(ours, "deck") == {card["code"]: card["quantity"] for card in theirs["deck"]}
