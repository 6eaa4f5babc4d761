import pytest

from tests.kit.lcg import FILLER, card, seat, table


@pytest.mark.ruling("lcg-rb-26")
def test_the_first_player_chooses_one_location_for_the_group():
    t = table(
        seat(["Gimli"]),
        seat(["Glóin"]),
        staging=["Gladden Fields", "Banks of the Anduin", "Wargs"],
        first_player=1,
        at="travel",
    )
    assert (t.seat, t.offers) == (1, {"Gladden Fields", "Banks of the Anduin"})
    t.travel("Gladden Fields")
    assert (t.zone("active"), t.staging_threat, t.moment) == (["Gladden Fields"], 3, "travelled")


@pytest.mark.ruling("lcg-rb-26")
def test_the_players_need_not_travel():
    t = table(staging=["Gladden Fields"], at="travel").decline()
    assert (t.staging, t.moment) == (["Gladden Fields"], "travelled")


@pytest.mark.ruling("lcg-rb-26")
def test_nobody_travels_while_a_location_is_active():
    t = table(active="Forest Gate", staging=["Gladden Fields"], at="travel")
    assert (t.staging, t.moment) == (["Gladden Fields"], "travelled")


@pytest.mark.ruling("lcg-rb-24", "lcg-rb-26")
def test_the_rulebooks_example_of_exploring():
    t = table(heroes=["Glorfindel"], active="Enchanted Stream", at="quest").commit("Glorfindel").to("quest-resolved")
    assert (t["Enchanted Stream"].place, t.quest.progress) == ("discard", 1)


@pytest.mark.ruling("lcg-errata-16", "lcg-faq-1.18")
def test_a_location_is_explored_in_the_staging_area_too():
    t = table(resources=1, hand=["Snowbourn Scout"], staging=["The Brown Lands"])
    t.play("Snowbourn Scout").use("Snowbourn Scout")
    assert (t["The Brown Lands"].place, t.quest.progress) == ("discard", 0)


@pytest.mark.ruling("lcg-rb-47")
def test_a_travel_cost_is_paid_to_get_there():
    t = table(seat(["Gimli"]), seat(["Glóin"]), staging=["Great Forest Web"], at="travel").travel("Great Forest Web")
    assert (t.zone("active"), t["Gimli"].exhausted, t["Glóin"].exhausted) == (["Great Forest Web"], True, True)


@pytest.mark.ruling("lcg-rb-47")
def test_a_location_whose_cost_cannot_be_paid_in_full_is_out_of_reach():
    t = table(
        seat(["Gimli"], hand=[FILLER]),
        seat([card("Glóin", exhausted=True)], hand=[FILLER] * 2),
        staging=["Great Forest Web", "Necromancer's Pass", "Mountains of Mirkwood", "Forest Gate"],
        pad_encounter=False,
        at="travel",
    )
    assert t.offers == {"Forest Gate"}
