import pytest

from tests.games.lcg.scenarios.dwarrowdelf_openings import STRIDER, opening
from tests.kit.lcg import table

HALL, BRIDGE = "First Hall", "Bridge of Khazad-dûm"


@pytest.mark.parametrize("mode", ["standard", "easy"])
def test_the_opening(shared, mode):
    t = opening(shared, "into-the-pit", "Q02.1", mode, players=2)
    assert (t.quest.name, t.zone("active"), t["Cave Torch"].place) == ("Entering the Mines", ["East-gate"], "attached")
    assert not t["Cave Torch"].exhausted


def test_the_way_to_victory():
    deck = ["East-gate", HALL, BRIDGE, "Cave Torch"]
    t = table(
        allies=[STRIDER], at="setup", quest="Entering the Mines", encounter=deck, encounter_discard=["Patrol Leader"]
    )
    for location in (HALL, BRIDGE):
        t.commit(STRIDER).travel(location)
        assert t.quest.name == "Entering the Mines"
    t.commit(STRIDER).to("quest-resolved")
    assert (t.quest.name, t.staging) == ("Goblin Patrol", ["Patrol Leader"])
    assert t.commit(STRIDER).to("quest-resolved").quest.name == "A Way Up"
    assert t.commit(STRIDER).proceed().result.winners == (0,)
    assert t.state.scores[0].victory_points == 4
