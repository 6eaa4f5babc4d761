from tests.games.lcg.scenarios.mirkwood_openings import (
    WAYFARER,
    each_opening,
    opening,
    quest,
    reveals_called_for,
)
from tests.kit.lcg import table

SIGNS = "Signs of Gollum"


@each_opening
def test_it_opens_on_a_card_for_each_player(shared, mode, players):
    t, _ = opening(shared, "the-hunt-for-gollum", "Q01.4", mode, players)
    assert (t.quest.name, t.quest.quest_points, t.zone("aside")) == ("The Hunt Begins", 8, [])
    assert reveals_called_for(t) == players


def test_it_is_won_with_a_clue_in_hand():
    t = table(quest="The Hunt Begins", heroes=["Gimli"], allies=[WAYFARER], encounter=[SIGNS], at="setup")
    assert quest(t).decline().quest.name == "A New Terror Abroad"
    assert quest(t, "Gimli").use(SIGNS).quest.name == "On the Trail"
    assert quest(t).result.winners == (0,)


def test_the_trail_cannot_be_taken_up_without_a_clue():
    t = quest(table(quest="A New Terror Abroad", allies=[WAYFARER], at="quest"))
    assert [line["card"] for line in t.logged("stage")] == ["02013", "02012"]
    assert (t.quest.progress, t.result) == (0, None)
