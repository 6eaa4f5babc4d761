import pytest

from tests.games.lcg.cards.scenes import BRUTE, shadowed, staging
from tests.kit.lcg import FILLER, card, seat

GAP, WELL, DREAD = "Dreadful Gap", "Fouled Well", "Dark and Dreadful"


def test_cave_in_clears_the_quest_and_the_active_location_only():
    begun = {"quest": card("Long Road", progress=5), "active": card("Upper Hall", progress=2)}
    t = staging(["Cave In", BRUTE], staging=[card(WELL, progress=1)], **begun)
    assert (t.quest.progress, t["Upper Hall"].progress, t[WELL].progress, t.staging) == (0, 0, 1, [WELL])


def test_cave_in_surges_if_it_removes_nothing():
    t = staging(["Cave In", BRUTE], active=card("East-gate", progress=2))
    assert (t["East-gate"].progress, t.staging) == (2, [BRUTE])


@pytest.mark.parametrize(("wounds", "place"), [(0, "play"), (1, "discard")])
def test_crumbling_ruin_weighs_the_cost_against_the_hit_points_left(wounds, place):
    heroes = [card("Aragorn", damage=wounds), "Gimli", "Éowyn"]
    t = staging(["Crumbling Ruin"], heroes=heroes, questing=["Éowyn"], deck=["Faramir"])
    assert t.offers == {"Aragorn", "Gimli"}
    t.choose("Aragorn")
    assert (t["Aragorn"].place, t["Faramir"].place, len(t.you.deck)) == (place, "discard", 12)


def test_crumbling_ruin_takes_a_card_even_from_a_player_with_nobody_to_exhaust():
    t = staging(["Crumbling Ruin"], seat(["Éowyn"], deck=["Beorn"]), seat(["Gimli"]), questing=["Éowyn"])
    assert ([player.discard for player in t.players], t["Gimli"].exhausted) == ([["Beorn"], [FILLER]], True)


@pytest.mark.parametrize(("active", "damage"), [("Upper Hall", 1), (WELL, 2)])
def test_dark_and_dreadful_hurts_the_exhausted(active, damage):
    t = staging([DREAD], heroes=["Éowyn", "Gimli"], questing=["Éowyn"], active=active)
    assert (t["Éowyn"].damage, t["Gimli"].damage) == (damage, 0)


@pytest.mark.parametrize(("defender", "damage", "attack"), [("Aragorn", 1, 2), (None, 0, 4)])
def test_the_shadow_of_dark_and_dreadful(defender, damage, attack):
    t = shadowed([DREAD], defender=defender)
    assert (t["Aragorn"].damage, t[BRUTE].attack) == (damage, attack)


def test_the_pitfall_takes_a_quester_of_the_first_player_and_cannot_be_cancelled():
    seats = seat(["Éowyn", "Eleanor"], hand=["A Test of Will"], resources=1), seat(["Gimli"])
    t = staging(["Sudden Pitfall"], *seats, questing=["Éowyn", "Gimli"])
    assert (t.moment, [player.characters for player in t.players]) == ("staged", [["Eleanor"], ["Gimli"]])


def test_the_pitfalls_shadow_discards_the_defender():
    assert shadowed(["Sudden Pitfall"], defender="Gimli", heroes=["Aragorn", "Gimli"]).you.characters == ["Aragorn"]


def test_the_gap_displaces_the_active_location_and_counts_the_characters():
    t = staging([GAP], seat(allies=["Beorn"]), seat(["Gimli"]), active=card("Upper Hall", progress=1))
    assert (t.zone("active"), t.staging, t["Upper Hall"].progress, t[GAP].quest_points) == ([GAP], ["Upper Hall"], 1, 3)


def test_the_gap_cannot_displace_the_east_gate():
    t = staging([GAP], active="East-gate")
    assert (t.zone("active"), t.staging) == (["East-gate"], [GAP])


@pytest.mark.parametrize(("second", "enemies"), [("Discard a card at random", 1), ("pass", 2)])
def test_the_well_surges_unless_everyone_discards(second, enemies):
    t = staging([WELL, BRUTE, BRUTE], seat(hand=[FILLER]), seat(["Gimli"], hand=[FILLER]))
    t.choose("Discard a card at random", second)
    assert (t.staging, t.you.hand) == ([WELL, *[BRUTE] * enemies], [])


def test_the_well_surges_for_an_empty_hand():
    assert staging([WELL, BRUTE]).staging == [WELL, BRUTE]
