import pytest

from tests.games.lcg.scenarios.dwarrowdelf_openings import STRIDER, opening
from tests.kit.lcg import CALM, FILLER, table


@pytest.mark.parametrize(("mode", "players"), [("standard", 3), ("easy", 1)])
def test_the_opening(shared, mode, players):
    t = opening(shared, "the-long-dark", "Q02.7", mode, players, reveals=0)
    assert (t.quest.name, t.quest.quest_points, t.encounter.discard) == ("Journey in the Black Pit", 13, [])
    assert [t[name].type for name in t.staging] == ["Location"] * max(1, players - 1)
    assert t[t["Cave Torch"].host].type == "Hero"


def test_it_is_won_past_a_locate_test():
    deck = [CALM, "Abandoned Mine"]
    t = table(allies=[STRIDER], hand=[FILLER], quest="Journey in the Black Pit", encounter=deck)
    t.commit(STRIDER).to("locate").choose(FILLER)
    assert (t.quest.name, t.quest.quest_points, t.staging) == ("Continuing Eastward", 17, [])
    assert t.commit(STRIDER).proceed().result.winners == (0,)
