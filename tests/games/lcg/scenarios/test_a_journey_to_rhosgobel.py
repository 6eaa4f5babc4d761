import pytest

from tests.games.lcg.scenarios.mirkwood_openings import (
    WAYFARER,
    codes_in,
    each_opening,
    opening,
    quest,
)
from tests.kit.lcg import card, seat, table


@each_opening
def test_it_opens_on_rhosgobel_and_a_wounded_wilyador(shared, mode, players):
    t, listed = opening(shared, "a-journey-to-rhosgobel", "Q01.6", mode, players)
    assert (t.quest.name, t.quest.quest_points, codes_in(t, "staging")) == (
        "The Wounded Eagle",
        8,
        listed["staging_area"],
    )
    assert (t["Wilyador"].controller, t["Wilyador"].damage, t.staging_threat) == (0, 2, players)
    assert len(t.encounter.deck) == listed["encounter_deck"].total()


@pytest.mark.parametrize(("visits", "reason"), [(True, "lcg-victory"), (False, "lcg-defeat-uncured")])
def test_it_is_won_with_athelas_but_only_by_way_of_rhosgobel(visits, reason):
    t = table(
        quest="The Wounded Eagle",
        allies=[WAYFARER],
        staging=["Athelas"],
        encounter=["Rhosgobel", "Wilyador"],
        at="setup",
    )
    assert quest(t.use("Athelas")).quest.name == "Radagast's Request"
    if visits:
        t.travel("Rhosgobel")
    quest(t.to("response").decline())
    assert (t.result.reason.id, bool(t.result.winners)) == (reason, visits)


def test_it_is_lost_when_wilyador_dies():
    t = table(staging=[card("Wilyador", damage=18)], quest="The Wounded Eagle", at="refresh").close_window()
    assert (t.result.winners, t.result.reason.id) == ((), "lcg-defeat-charge")


def test_it_is_lost_when_wilyadors_player_is_eliminated():
    t = table(seat(threat=49), seat(["Gimli"]), staging=["Wilyador"], quest="The Wounded Eagle", at="refresh")
    assert (t.result.winners, t.result.reason.id) == ((), "lcg-defeat-charge")
