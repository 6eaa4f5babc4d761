from tests.games.lcg.scenarios.mirkwood_openings import (
    WAYFARER,
    codes_in,
    each_opening,
    opening,
    quest,
    reveals_called_for,
)
from tests.kit.lcg import table


@each_opening
def test_it_opens_on_gollum_and_a_card_for_each_player(shared, mode, players):
    t, listed = opening(shared, "the-dead-marshes", "Q01.8", mode, players)
    assert (t.quest.name, t.quest.quest_points, reveals_called_for(t)) == ("Into the Marshes", 12, players)
    assert codes_in(t, "staging") >= listed["staging_area"]


def test_it_is_won_by_a_capture_at_the_second_try():
    t = table(quest="Into the Marshes", heroes=["Éowyn", "Gimli"], allies=[WAYFARER], encounter=["Gollum"], at="setup")
    for stage in ("The Capture", "Into the Marshes", "The Capture"):
        if quest(t).prompt == "escape":
            t.pick().close_window()
        assert (t.quest.name, t.result) == (stage, None)
        t.to("escape").pick("Éowyn")
    assert quest(t).pick("Éowyn").close_window().result.winners == (0,)
