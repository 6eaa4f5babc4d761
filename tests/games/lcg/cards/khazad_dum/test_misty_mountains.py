import pytest

from tests.games.lcg.cards.scenes import BRUTE, shadowed, staging
from tests.kit.lcg import CALM, FILLER, card, seat, table

WARG, LAIR, KNEES, WATERS = "Mountain Warg", "Warg Lair", "Knees of the Mountain", "Turbulent Waters"


def test_the_uruks_take_an_attachment_from_any_quester():
    seats = seat([card("Aragorn", attachments=["Citadel Plate"])]), seat([card("Gimli", attachments=["Dwarven Axe"])])
    t = staging(["Black Uruks"], *seats, questing=["Gimli"])
    assert (t["Aragorn"].attachments, t["Gimli"].attachments) == (["Citadel Plate"], [])


@pytest.mark.parametrize(("defender", "shadows", "attack"), [("Aragorn", 1, 2), (None, 3, 4)])
def test_the_uruks_shadow_brings_two_more_if_undefended(defender, shadows, attack):
    t = shadowed(["Black Uruks", CALM, "Burning Low"], defender=defender)
    assert (len(t[BRUTE].shadows), t[BRUTE].attack) == (shadows, attack)


@pytest.mark.parametrize(("shadow", "place"), [(CALM, "staging"), ("Bitter Wind", "engaged")])
def test_the_warg_withdraws_after_a_shadow_with_no_effect(shadow, place):
    t = shadowed([shadow], by=WARG, defender="Aragorn").to("enemy-attack-resolved")
    assert (t[WARG].place, t["Aragorn"].damage) == (place, 2)


@pytest.mark.parametrize("shadow", [WARG, "Mountain Goblin", "Mountain Troll"])
@pytest.mark.parametrize(("active", "attack"), [("Upper Hall", 3), (LAIR, 4)])
def test_these_shadows_are_worse_on_a_mountain(shadow, active, attack):
    assert shadowed([shadow], defender="Aragorn", position={"active": active})[BRUTE].attack == attack


@pytest.mark.ruling("lcg-qa-27")
def test_the_bitter_wind_takes_as_many_of_three_resources_as_there_are():
    t = staging(
        ["Bitter Wind"], seat([card("Aragorn", resources=4), card("Éowyn", resources=2)]), seat(["Gimli"], resources=3)
    )
    assert [t[hero].resources for hero in ("Aragorn", "Éowyn", "Gimli")] == [1, 0, 3]


def test_the_winds_shadow_takes_two_from_the_attacked_players_heroes():
    t = shadowed(
        ["Bitter Wind"], seat(["Gimli"], resources=3), defender="Aragorn", heroes=["Aragorn", "Éowyn"], resources=3
    )
    assert [t[hero].resources for hero in ("Aragorn", "Éowyn", "Gimli")] == [1, 1, 3]


def test_the_staged_knees_strengthen_an_engaging_enemy_for_the_round():
    t = table(staging=[KNEES, BRUTE], at="encounter").engage(BRUTE)
    assert t[BRUTE].attack == 3
    assert t.defend("Aragorn").to("planning")[BRUTE].attack == 2
    assert table(active=KNEES, staging=[BRUTE], at="encounter").engage(BRUTE)[BRUTE].attack == 2


def test_the_active_waters_leave_only_engagement_checks():
    t = table(active=WATERS, staging=[BRUTE, WARG], threat=30, at="encounter").proceed()
    assert (t.prompt, t.you.engaged) == ("defender", [WARG])
    assert table(staging=[WATERS, BRUTE], at="encounter").to("engage").offers == {BRUTE}


@pytest.mark.ruling("lcg-errata-21")
@pytest.mark.parametrize(("deck", "pile"), [([WARG, WARG], []), ([], [WARG])])
def test_the_lair_fetches_one_warg_and_no_other_lair(deck, pile):
    t = staging([LAIR, LAIR, *deck], encounter_discard=pile)
    assert sorted(t.staging) == [WARG, LAIR]
    assert t.encounter.deck[0] != LAIR


def test_the_explored_lair_gives_everyone_a_card():
    t = staging([], seat(["Éowyn"]), seat(["Gimli"]), questing=["Éowyn"], active=LAIR).proceed().use(LAIR)
    assert [player.hand for player in t.players] == [[FILLER], [FILLER]]
