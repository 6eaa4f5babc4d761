import pytest

from tests.games.lcg.scenarios.dwarrowdelf_openings import STRIDER, opening
from tests.kit.lcg import CALM, seat, table


@pytest.mark.parametrize(("mode", "players"), [("standard", 3), ("easy", 1)])
def test_the_opening(shared, mode, players):
    t = opening(shared, "foundations-of-stone", "Q02.8", mode, players)
    assert (t.quest.name, t.quest.quest_points, t[t["Cave Torch"].host].type) == ("The Dripping Walls", 9, "Hero")


@pytest.mark.parametrize("heroes", [["Aragorn"], ["Éowyn", "Gimli"]])
def test_it_is_won_after_parting_and_meeting_again(heroes):
    t = table(*[seat([hero], allies=[STRIDER]) for hero in heroes], quest="The Dripping Walls", aside=[CALM] * 12)
    assert t.commit(STRIDER).to("quest-resolved").quest.name == "The Water's Edge"
    assert len(t.commit(STRIDER, seat=0).to("quest-resolved").state.apart) == len(heroes) - 1
    for _ in heroes:
        t.commit(STRIDER)
    assert (t.to("travelled").quest.name, t.state.apart) == ("Out of the Depths", ())
    t.commit(heroes[0], STRIDER, seat=0)
    while t.result is None:
        t.decline()
    assert (t.result.winners, t.state.round) == (tuple(range(len(heroes))), 4)
