import subprocess
import sys
from collections import Counter

import pytest

from westmarch.games.meccg.catalogue import all_cards, by_id, challenge_decks
from westmarch.games.meccg.catalogue.facts import Faction
from westmarch.games.meccg.catalogue.places import Attack
from westmarch.locale import Text

CARDS = all_cards().values()


def test_each_set_and_each_type_has_its_number_of_cards():
    sets = {"TW": 489, "TD": 181, "DM": 180, "LE": 419, "AS": 170, "WH": 122, "BA": 104}
    types = {"character": 190, "resource": 757, "hazard": 446, "site": 220, "region": 52}
    assert (Counter(card.set for card in CARDS), Counter(card.type for card in CARDS)) == (sets, types)
    assert len({card.octgn_id for card in CARDS}) == 1665


def test_a_card_is_found_by_its_id():
    assert all(by_id(card.id) is card for card in CARDS)


@pytest.mark.parametrize("card_id", ["", "TW", "TW-999", "tw-001", "XX-001", "../regions-1"])
def test_an_unknown_id_finds_nothing(card_id):
    assert by_id(card_id) is None


def test_a_card_has_the_facts_of_its_type():
    for card in CARDS:
        assert (card.site is not None) == (card.type == "site"), card.id
        assert (card.faction is not None) == ("faction" in card.subtypes), card.id
        if card.type == "character":
            assert None not in (card.prowess, card.body, card.direct_influence), card.id
            assert (bool(card.races), card.mind is None) == (True, card.avatar), card.id
            assert bool(card.home_sites) == (card.name != "Thráin II"), card.id
        if "creature" in card.subtypes:
            assert None not in (card.strikes, card.prowess), card.id


def test_a_reprint_has_the_facts_of_its_first_printing():
    for card in CARDS:
        first = by_id(card.same_as or card.id)
        differing = {field for field in card.__struct_fields__ if getattr(card, field) != getattr(first, field)}
        assert differing <= {"id", "octgn_id", "same_as", "has_text"}, card.id


def test_cards_share_a_french_title_when_they_share_an_english_one():
    titles = {}
    assert all(titles.setdefault(card.name, card.title) == card.title for card in CARDS)
    uses = Counter(title.fr for title in titles.values())
    assert {title.en for title in titles.values() if uses[title.fr] > 1} == {"Host of Bats", "Swarm of Bats"}


def test_french_titles():
    assert by_id("TW-414").title == Text("Rivendell", "Fondcombe")
    assert by_id("LE-259").title == Text("Beorning Toll", "Octroi des Beornides")
    assert by_id("DM-089").title.fr == "Les Nains sont sur vous\N{NO-BREAK SPACE}!"
    assert by_id("BA-067").title == Text("Shelob's Brood", "Shelob's Brood")
    assert (by_id("LE-258").unofficial_fr, by_id("LE-259").unofficial_fr) == (False, True)


def test_the_hero_decks_the_surface_sites_and_the_quest_of_the_ring_have_french_titles():
    heroes = [card for card in CARDS if card.alignment == "hero"]
    quest = ("The One Ring", "Precious Gold Ring", "Cracks of Doom", "Gollum's Fate")
    cards = [card for card in heroes if card.name in quest or (card.site and not card.site.under_deeps)]
    for deck in (challenge_decks()[f"challenge-{letter}"] for letter in "abcde"):
        cards += map(by_id, [*deck.pool, *deck.characters, *deck.resources, *deck.hazards, *deck.sideboard])
    assert [card.name for card in cards if not card.name_fr] == []
    assert (by_id("WH-013").name_fr, by_id("WH-013").unofficial_fr) == ("Noble coursier", True)


def test_the_facts_that_errata_changed():
    assassin, slayer, rescue_prisoners, tolfalas = map(by_id, ("TW-256", "TW-294", "TW-221", "TW-426"))
    assert (assassin.marshalling_points, slayer.marshalling_points) == (2, 2)
    assert (rescue_prisoners.marshalling_points, dict(rescue_prisoners.printed)) == (
        None,
        {"marshalling_points": "(2)"},
    )
    assert (tolfalas.site.playable, tolfalas.site.playable_restricted) == (("minor", "major"), ("greater",))
    assert by_id("TW-289").races == ("Pûkel-creature",)


def test_a_faction_is_modified_by_races_or_by_other_factions():
    assert by_id("LE-069").faction == Faction(
        sites=("Cirith Gorgor", "Barad-dûr"),
        check_above=10,
        faction_modifications=(("Morgul-orcs", 2), ("Orcs of Gundabad", -2)),
    )
    factions = [card for card in CARDS if card.faction]
    modifying = {name for card in factions for name, _ in card.faction.faction_modifications}
    assert modifying <= {card.name for card in factions}
    assert all(card.alignment != "hero" for card in factions if card.faction.faction_modifications)
    assert all(card.alignment == "hero" for card in factions if card.faction.race_modifications)


def test_a_rider_printed_as_a_sites_text_is_a_fact_of_its_attack():
    downs = by_id("TW-368")
    assert downs.site.automatic_attacks == (Attack(race="Undead", strikes=1, prowess=8, wound_corruption_check=0),)
    assert not downs.has_text


def test_nothing_is_parsed_before_it_is_needed():
    program = """
import sys
from pathlib import Path
def report(event, arguments):
    if event == "open" and str(arguments[0]).endswith((".json", ".jsonl")):
        print(Path(arguments[0]).stem)
sys.addaudithook(report)
from westmarch.games.meccg import catalogue
print("imported")
catalogue.by_id("TD-013"), catalogue.by_id("TD-014"), catalogue.regions(), catalogue.regions()
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == ["imported", "TD", "regions"]
