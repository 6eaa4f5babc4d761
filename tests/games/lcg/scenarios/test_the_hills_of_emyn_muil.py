from tests.games.lcg.scenarios.mirkwood_openings import (
    WAYFARER,
    codes_in,
    each_opening,
    opening,
    quest,
)
from tests.kit.lcg import table

HILLS = "The Hills of Emyn Muil"


@each_opening
def test_it_opens_on_the_two_amons(shared, mode, players):
    t, listed = opening(shared, "the-hills-of-emyn-muil", "Q01.7", mode, players)
    assert (t.quest.name, t.quest.quest_points, codes_in(t, "staging")) == (HILLS, 1, listed["staging_area"])
    assert (t.staging_threat, len(t.encounter.deck)) == (4 * players, listed["encounter_deck"].total())


def test_it_is_won_by_exploring_20_points_of_hills():
    others = ["The East Wall of Rohan"] * 2 + ["The Outer Ridge"] * 2
    t = table(quest=HILLS, allies=[WAYFARER], staging=others, encounter=["Amon Hen", "Amon Lhaw"], at="setup")
    for location in ["Amon Hen", "Amon Lhaw", *others]:
        assert quest(t).result is None
        t.travel(location)
    assert quest(t).result.winners == (0,)
