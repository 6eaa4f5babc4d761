import pytest

from tests.games.lcg.scenarios.dwarrowdelf_openings import STRIDER, opening
from tests.kit.lcg import seat, table

BOOK = "Book of Mazarbul"


@pytest.mark.parametrize("mode", ["standard", "easy"])
def test_the_opening(shared, mode):
    t = opening(shared, "the-seventh-level", "Q02.2", mode, players=2)
    assert (t.quest.name, t[BOOK].place) == ("Search for the Chamber", "attached")


def test_the_way_to_victory():
    t = table(seat(allies=[STRIDER]), seat(["Gimli"]), at="setup", quest="Search for the Chamber", encounter=[BOOK])
    assert (t.seat, t.offers) == (0, {"Aragorn", "Gimli"})
    t.choose("Gimli")
    assert (t[BOOK].controller, t["Gimli"].exhausted, len(t.logged("revealed"))) == (1, False, 2)
    assert t.commit(STRIDER).to("quest-resolved").quest.name == "The Fate of Balin"
    assert t.commit(STRIDER, seat=0).proceed().result.winners == (0, 1)
