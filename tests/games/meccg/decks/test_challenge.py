from collections import Counter
from pathlib import Path

import pytest
from msgspec.structs import replace

from westmarch import WestmarchError, dumps, new_game
from westmarch.games.meccg.catalogue import all_cards, challenge_decks
from westmarch.games.meccg.decks import CHALLENGE_DECKS, check_deck, find_deck, published, require_playable
from westmarch.games.protocol import Deck, DeckCard, DeckReport
from westmarch.locale import Text

A = CHALLENGE_DECKS["challenge-a"]
KNOWN = ", ".join(f"challenge-{letter}" for letter in "abcdefghij")
ALATAR, SARUMAN, RIVENDELL = "TW-001", "TW-005", "TW-414"


def every_card(card_id):
    return True


def mine(*cards):
    return Deck(Text("Mine", "Le mien"), cards)


def refusal(deck, is_playable=every_card):
    with pytest.raises(WestmarchError) as raised:
        require_playable(deck, is_playable)
    report = check_deck(deck, is_playable)
    assert not report.playable
    assert report.problems[0] == Text(raised.value.sentence("en"), raised.value.sentence("fr"))
    return report.problems[0].en


@pytest.mark.parametrize("deck_id", KNOWN.split(", "))
def test_a_challenge_deck_is_legal_as_listed(deck_id):
    deck, listed = find_deck(deck_id), challenge_decks()[deck_id]
    sizes = Counter(entry.section for entry in deck.cards for _ in range(entry.count))
    assert (sizes.keys(), sizes.total(), sizes["sideboard"]) == ({"pool", "deck", "sideboard", "sites"}, 110, 20)
    assert check_deck(deck, every_card) == DeckReport(legal=True, playable=True, problems=())
    assert published(deck) is listed


@pytest.mark.parametrize("letter", "abcde")
def test_a_hero_deck_needs_its_exemption_only_for_its_fourth_wizard(letter):
    cards = CHALLENGE_DECKS[f"challenge-{letter}"].cards
    breaches = check_deck(mine(*cards, DeckCard(RIVENDELL, "Rivendell", 1, "sites")), every_card).problems
    assert ["4 Wizards" in breach.en for breach in breaches] == [True]


def test_a_deck_is_published_whatever_its_name_and_the_order_of_its_cards():
    singles = [replace(entry, count=1) for entry in reversed(A.cards) for _ in range(entry.count)]
    assert published(mine(*singles)).id == "challenge-a"
    assert published(mine(*singles[1:])) is None
    assert published(mine(replace(singles[0], section="deck"), *singles[1:])) is None


def test_a_deck_is_published_without_its_spare_wizard_and_is_played_with_him():
    circulated = mine(*(entry for entry in A.cards if entry.id != ALATAR))
    games = [new_game("meccg", decks=[deck, "challenge-b"], seed=1) for deck in (circulated, "challenge-a")]
    assert dumps(games[0]) == dumps(games[1])


def test_a_deck_is_found_as_it_is():
    assert find_deck(A) is A


@pytest.mark.parametrize("source", ["challenge-k", "", "two\nlines", Path("challenge-a"), None, ["challenge-a"]])
def test_anything_else_is_refused_with_the_known_ids(source):
    with pytest.raises(WestmarchError, match=f"^There is no deck or file called .*{KNOWN}") as raised:
        find_deck(source)
    assert KNOWN in raised.value.sentence("fr")


def test_a_legal_deck_is_refused_by_the_names_of_its_unplayable_cards_even_in_the_sideboard():
    start = "The deck “Stewards of Gondor” holds"
    assert refusal(A, lambda card: card != ALATAR) == f"{start} a card that is not playable yet: Alatar (TW-001)."
    assert refusal(A, lambda card: card not in ("TD-013", RIVENDELL)) == (
        f"{start} 2 cards that are not playable yet: Cram, Rivendell (TW-414)."
    )
    assert check_deck(A, lambda card: False).legal


def test_an_altered_deck_is_playable_if_its_cards_are():
    altered = mine(*(entry for entry in A.cards if entry.id != "TD-013"), DeckCard("TW-157", "Sting", 1, "sideboard"))
    assert check_deck(altered, every_card).playable
    assert refusal(altered, lambda card: card != "TW-157").endswith("not playable yet: Sting.")


def test_what_else_stops_a_deck_from_being_played():
    def without(unwanted):
        return mine(*(entry for entry in A.cards if not unwanted(entry)))

    assert "no character to start with" in refusal(without(lambda entry: entry.section == "pool"))
    assert "lack Rivendell" in refusal(without(lambda entry: entry.id == RIVENDELL))
    assert "needs at least 30" in refusal(without(lambda entry: entry.section == "deck"))
    assert "at most 400" in refusal(mine(*A.cards * 4))
    assert "not a site: Cram" in refusal(mine(*A.cards, DeckCard("TD-013", "Cram", 1, "sites")))
    fallen = [replace(entry, id="WH-002") if entry.id == SARUMAN else entry for entry in A.cards]
    assert "is for a Fallen-wizard" in refusal(mine(*fallen))


@pytest.mark.ruling("meccg-rule-146")
def test_a_ringwraith_deck_is_playable_with_the_minion_version_of_a_starting_site():
    cards = [entry for entry in CHALLENGE_DECKS["challenge-f"].cards if entry.section != "sites"]
    hero, minion = [
        mine(*cards, DeckCard(card.id, card.name, 1, "sites"))
        for side in ("hero", "minion")
        for card in all_cards().values()
        if (card.name, card.alignment, card.same_as) == ("Dol Guldur", side, None)
    ]
    assert check_deck(minion, every_card) == DeckReport(legal=True, playable=True, problems=())
    assert "lack the Darkhavens" in refusal(hero)
    assert "a Ringwraith player may not use: Dol Guldur" in check_deck(hero, every_card).problems[1].en


@pytest.mark.ruling("meccg-rule-354")
@pytest.mark.parametrize("letter", "gj")
def test_the_arkenstone_is_in_the_play_decks_of_dwar_and_indur(letter):
    cards = CHALLENGE_DECKS[f"challenge-{letter}"].cards
    assert [entry.section for entry in cards if entry.name == "The Arkenstone"] == ["deck"]


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        (DeckCard("home-made", "Tom", 1, "deck"), "the id “home-made”"),
        (DeckCard(SARUMAN, "Saruman", 0, "deck"), "0 times"),
        (DeckCard(SARUMAN, "Saruman", 1, "heroes"), "in “heroes”"),
    ],
)
def test_a_malformed_deck_is_neither_legal_nor_playable(entry, cause):
    assert cause in refusal(mine(*A.cards, entry))
    assert not check_deck(mine(*A.cards, entry), every_card).legal
