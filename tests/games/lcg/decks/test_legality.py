import pytest

from westmarch import WestmarchError
from westmarch.games.lcg.catalogue import all_cards
from westmarch.games.lcg.decks import check_deck, require_playable
from westmarch.games.protocol import Deck, DeckCard
from westmarch.locale import Text

ARAGORN, THEODRED, GLOIN, GIMLI, GANDALF, KING_SPIDER = "01001", "01002", "01003", "01004", "01073", "01074"
FORTY_EIGHT = {f"010{number}": 3 for number in range(13, 29)}
FIFTY = {**FORTY_EIGHT, GANDALF: 2}


def deck(heroes=(ARAGORN,), cards=FIFTY, sideboard=()):
    entries = [
        *((code, 1, "heroes") for code in heroes),
        *((code, count, "deck") for code, count in cards.items()),
        *((code, 4, "sideboard") for code in sideboard),
    ]
    return Deck(Text("Mine", "Le mien"), tuple(DeckCard(code, "?", count, part) for code, count, part in entries))


def verdict(deck):
    report = check_deck(deck)
    return report.legal, report.playable, [problem.en for problem in report.problems]


def later_card(**facts):
    """The last, so that it stays unplayable for as long as any card does."""
    matches = [c for c in all_cards().values() if all(getattr(c, fact) == value for fact, value in facts.items())]
    return max(matches, key=lambda card: card.code)


@pytest.mark.ruling("lcg-rb-65")
def test_a_tournament_deck_has_at_least_50_cards():
    assert verdict(deck()) == (True, True, [])
    short = deck(cards={**FORTY_EIGHT, GANDALF: 1})
    assert verdict(short) == (False, True, ["A tournament deck needs at least 50 cards, and “Mine” has 49."])
    require_playable(short)


@pytest.mark.ruling("lcg-rb-07", "lcg-rb-65")
def test_a_tournament_allows_three_copies_of_a_title():
    problem = "The deck “Mine” has 4 copies of Gandalf; a tournament allows 3."
    assert verdict(deck(cards={**FORTY_EIGHT, GANDALF: 3})) == (True, True, [])
    assert verdict(deck(cards={**FORTY_EIGHT, GANDALF: 4})) == (False, True, [problem])
    legal, _, problems = verdict(deck(cards={**FIFTY, later_card(name="Gandalf", type="Ally").code: 2}))
    assert not legal
    assert problem in problems


def test_a_card_may_set_a_lower_limit():
    card = later_card(type="Event", subtype=None, deck_limit=1)
    assert check_deck(deck(cards={**FIFTY, card.code: 1})).legal
    assert f"2 copies of {card.name}; a tournament allows 1" in verdict(deck(cards={**FIFTY, card.code: 2}))[2][-1]


@pytest.mark.ruling("lcg-rb-65")
@pytest.mark.parametrize("count", range(5))
def test_a_player_has_one_to_three_heroes(count):
    report = check_deck(deck(heroes=[ARAGORN, THEODRED, GLOIN, GIMLI][:count]))
    assert report.legal == report.playable == (1 <= count <= 3)


@pytest.mark.ruling("lcg-qa-05")
def test_a_deck_may_hold_cards_of_a_sphere_that_none_of_its_heroes_has():
    assert verdict(deck(heroes=[GIMLI])) == (True, True, [])


@pytest.mark.ruling("lcg-rb-07")
@pytest.mark.parametrize(("code", "name"), [(GIMLI, "Gimli"), (KING_SPIDER, "King Spider")])
def test_neither_a_hero_nor_an_encounter_card_is_shuffled_into_a_deck(code, name):
    problem = f"The deck “Mine” holds what cannot be shuffled into a player’s deck: {name}."
    assert verdict(deck(cards={**FIFTY, code: 1})) == (False, False, [problem])


def test_a_legal_deck_is_refused_by_the_names_of_its_unplayable_cards_unless_they_are_in_the_sideboard():
    hero, ally = later_card(type="Hero"), later_card(type="Ally")
    problem = f"The deck “Mine” holds 2 cards that are not playable yet: {hero.name}, {ally.name}."
    assert verdict(deck(heroes=[hero.code], cards={**FIFTY, ally.code: 1})) == (True, False, [problem])
    assert verdict(deck(sideboard=[hero.code, ally.code, GANDALF])) == (True, True, [])


def test_two_versions_of_a_hero_are_the_same_unique_hero():
    twice = deck(heroes=[ARAGORN, later_card(name="Aragorn", type="Hero").code])
    assert "The deck “Mine” has the unique hero Aragorn more than once." in verdict(twice)[2]


@pytest.mark.parametrize(
    ("faulty", "cause"),
    [
        (deck(heroes=[]), "has no hero"),
        (deck(heroes=[ARAGORN, THEODRED, GLOIN, GIMLI]), "has 4 heroes"),
        (deck(heroes=[ARAGORN, ARAGORN]), "unique hero Aragorn more than once"),
        (deck(heroes=[ARAGORN, GANDALF]), "not a hero: Gandalf"),
        (deck(cards={}), "has 0 cards"),
        (deck(cards={GANDALF: 301}), "has 301 cards"),
        (deck(cards={"home-made": 1}), "code “home-made”"),
        (deck(cards={**FIFTY, GANDALF: -2}), "-2 times"),
        (Deck(Text("Mine", "Le mien"), (DeckCard(GANDALF, "Gandalf", 1, "pool"),)), "in “pool”"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_game_refuses_a_deck_for_the_first_problem_of_its_report(faulty, cause):
    with pytest.raises(WestmarchError, match=cause) as refusal:
        require_playable(faulty)
    report = check_deck(faulty)
    assert not report.playable
    assert report.problems[0] == Text(refusal.value.sentence("en"), refusal.value.sentence("fr"))
    assert "Le mien" in report.problems[0].fr
