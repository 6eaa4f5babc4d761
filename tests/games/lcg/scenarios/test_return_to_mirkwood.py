from tests.games.lcg.scenarios.mirkwood_openings import (
    CHAMPION,
    WAYFARER,
    codes_in,
    each_opening,
    opening,
    quest,
    reveals_called_for,
)
from tests.kit.lcg import seat, table

GOLLUM = "Gollum (02130)"


@each_opening
def test_it_opens_on_a_guard_for_gollum_and_a_card_for_each_player(shared, mode, players):
    t, listed = opening(shared, "return-to-mirkwood", "Q01.9", mode, players)
    assert (t.quest.name, t.quest.quest_points, reveals_called_for(t)) == ("Through the Forest", 12, players)
    assert (t["Gollum"].type, t["Gollum"].place) == ("Ally", "play")
    assert codes_in(t, "play") >= listed["staging_area"]


def test_any_player_may_be_the_first_guard():
    t = table(seat(), seat(["Gimli"]), quest="Through the Forest", encounter=[GOLLUM], at="setup")
    assert t.choose(1)["Gollum"].controller == 1


def test_it_is_won_through_all_four_stages():
    side = {"heroes": ["Éowyn"], "allies": [WAYFARER, CHAMPION, "Beorn"]}
    t = table(quest="Through the Forest", staging=["Marsh Adder"], encounter=[GOLLUM], at="setup", **side)
    for stage in ("Escape Attempt", "To the Elvin King's Halls", "Ambush"):
        assert quest(t).quest.name == stage
    assert t.defend("Beorn").attack("Marsh Adder", using=[CHAMPION]).result is None
    assert quest(t).result.winners == (0,)


def test_it_is_lost_by_failing_the_quest_of_the_escape_attempt():
    t = table(allies=[GOLLUM], staging=["Wargs"], quest="Escape Attempt", at="quest").to("staged").close_window()
    assert (t.result.winners, t.result.reason.id) == ((), "lcg-defeat-escaped")


def test_it_is_lost_when_gollum_dies():
    t = table(allies=[GOLLUM], engaged=["Attercop, Attercop"], quest="Through the Forest", at="combat")
    t.defend(None).proceed()
    assert (t.result.winners, t.result.reason.id) == ((), "lcg-defeat-charge")


def test_it_is_lost_when_the_guard_is_eliminated():
    t = table(seat(), seat(["Gimli"], allies=[GOLLUM], threat=46), quest="Through the Forest", at="refresh")
    assert (t.close_window().result.winners, t.result.reason.id) == ((), "lcg-defeat-charge")
