import pytest

from tests.games.lcg.scenarios.dwarrowdelf_openings import STRIDER, opening
from tests.kit.lcg import table

DOORS, WATCHER = "Doors of Durin", "The Watcher"


@pytest.mark.parametrize(("mode", "players"), [("standard", 3), ("easy", 1)])
def test_the_opening(shared, mode, players):
    t = opening(shared, "the-watcher-in-the-water", "Q02.6", mode, players, reveals=1)
    assert (t.quest.name, t.quest.quest_points, t.zone("active")) == ("To the West-door", 13, [])
    assert t.staging_threat >= 2 * players


def at_the_doors(**side):
    t = table(allies=[STRIDER], quest="To the West-door", aside=[WATCHER, DOORS], **side)
    assert t.commit(STRIDER).to("quest-resolved").quest.name == "The Seething Lake"
    t.to("combat-over").close_window().choose(STRIDER).commit(STRIDER).to("quest-resolved")
    assert (t.quest.progress, t.result) == (36, None)
    return t


def test_it_is_won_by_the_password():
    assert at_the_doors(hand=["Citadel Plate"]).use(DOORS, "Citadel Plate").decline().result.winners == (0,)


def test_it_is_won_by_slaying_the_watcher():
    t = table(allies=[STRIDER] * 3, quest="To the West-door", aside=[WATCHER, DOORS])
    t.commit(STRIDER).engage(WATCHER).defend(t.all(STRIDER)[2])
    t.attack(WATCHER, using=[t.all(STRIDER)[1]])
    assert (t[WATCHER].place, t.result) == ("victory", None)
    assert t.commit(STRIDER).proceed().result.winners == (0,)


def test_a_lone_hero_left_wrapped_loses_the_game():
    t = table(quest="To the West-door", encounter=["Wrapped!"]).to("refreshed").close_window()
    assert (t.result.winners, t.you.discard) == ((), ["Aragorn"])
