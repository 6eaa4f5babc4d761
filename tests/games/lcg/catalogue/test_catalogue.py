import subprocess
import sys
from collections import Counter

import pytest

from westmarch.games.lcg.catalogue import all_cards, by_code, by_octgn_id, product, scenarios, trait_title
from westmarch.locale import Text

CORE_SET = product("core-set")


@pytest.mark.ruling("lcg-rb-01")
def test_the_core_set_holds_the_cards_that_its_rulebook_counts():
    copies = Counter()
    for card in CORE_SET:
        kind = card.type if card.type in ("Hero", "Quest") else "Encounter" if card.encounter_set else "Player"
        copies[kind] += card.quantity
    assert copies == {"Hero": 12, "Player": 120, "Encounter": 84, "Quest": 10}
    assert {card.sphere for card in CORE_SET if card.type == "Hero"} == {"Leadership", "Tactics", "Spirit", "Lore"}
    assert sum(scenario.product == "core-set" for scenario in scenarios().values()) == 3


@pytest.mark.ruling("lcg-rb-10")
def test_the_first_scenario_has_four_quest_cards_and_three_encounter_sets():
    passage = scenarios()["passage-through-mirkwood"]
    assert passage.quest_cards == ("01119", "01120", "01121", "01122")
    assert set(passage.encounter_sets) == {"Passage Through Mirkwood", "Spiders of Mirkwood", "Dol Guldur Orcs"}


def test_every_side_of_every_core_set_card_has_a_french_title():
    assert all(side.name_fr for card in CORE_SET for side in (card, card.back) if side)
    assert by_code("01090").title == Text("Chieftain Ufthak", "Chef Ufthak")
    assert by_code("01022").title.fr == "Pour le Gondor\N{NO-BREAK SPACE}!"


def test_a_card_with_no_french_title_keeps_its_english_one():
    assert by_code("02050").title == Text("Prince Imrahil", "Prince Imrahil")


def test_every_core_set_trait_is_translated_unless_it_is_the_same_in_french():
    same = {trait for card in CORE_SET for trait in card.traits if trait_title(trait).fr == trait}
    names = {"Dol Guldur", "Dúnedain", "Gondor", "Hobbit", "Istari", "Nazgûl", "Noldor", "Rohan"}
    assert same == names | {"Archer", "Condition", "Noble", "Troll"}


def test_keywords_and_shadow_effects_are_not_text():
    assert {card.name for card in CORE_SET if not card.has_text} == {
        *("Guard of the Citadel", "Veteran Axehand"),
        *("Silverlode Archer", "Horseback Archer", "Wolf Rider", "Cavern Guardian", "Endless Caverns"),
        "East Bight Patrol",
    }


def test_speaking_of_when_revealed_effects_is_not_having_one():
    cards = {card.name: card for card in CORE_SET}
    assert (cards["King Spider"].has_when_revealed, cards["Eleanor"].has_when_revealed) == (True, False)


def test_a_card_is_found_by_each_of_its_ids_and_by_no_other():
    for code, card in all_cards().items():
        assert by_code(code) is card
        assert all(by_octgn_id(octgn_id.upper()) is card for octgn_id in card.octgn_ids)
    assert (by_code("99999"), by_octgn_id("")) == (None, None)


def test_every_printing_of_a_player_card_has_the_same_deck_limit():
    limits = {}
    for card in all_cards().values():
        if card.deck_limit and not card.subtype:
            assert limits.setdefault((card.name, card.type), card.deck_limit) == card.deck_limit, card.code


def test_a_scenario_names_only_cards_of_the_catalogue():
    assert all(by_code(code) for scenario in scenarios().values() for code in scenario.quest_cards)


def test_a_core_set_game_parses_no_other_product():
    program = """
import westmarch
from westmarch.games.lcg import catalogue
westmarch.new_game("lcg", scenario="passage-through-mirkwood", decks=["core-lore"], seed=1).view(0)
catalogue.by_octgn_id(catalogue.by_code("01001").octgn_ids[0])
print(catalogue.product.cache_info().currsize)
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "1"
