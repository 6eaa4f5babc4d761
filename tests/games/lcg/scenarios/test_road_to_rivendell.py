import pytest

from tests.games.lcg.cards.scenes import BRUTE
from tests.games.lcg.scenarios.dwarrowdelf_openings import STRIDER, opening
from tests.kit.lcg import seat, table

ARWEN, ARWEN_CARD, FIRST_STAGE = "Arwen Undómiel", "Arwen Undómiel (04041)", "Along the Misty Mountains"


@pytest.mark.parametrize("mode", ["standard", "easy"])
def test_the_opening(shared, mode):
    t = opening(shared, "road-to-rivendell", "Q02.5", mode, players=2)
    assert (t.quest.name, t[ARWEN].controller) == (FIRST_STAGE, 0)


def test_the_way_to_victory():
    t = table(
        allies=[STRIDER], at="setup", quest=FIRST_STAGE, encounter=[ARWEN_CARD], encounter_discard=["Goblin Gate"]
    )
    t.commit(STRIDER).to("quest-resolved")
    assert (t.quest.name, t.zone("active")) == ("Orc Outpost", ["Goblin Gate"])
    assert t.commit(STRIDER).to("quest-resolved").quest.name == "Approaching Rivendell"
    assert t.commit(STRIDER).proceed().result.winners == (0,)


def test_a_bear_revealed_in_the_set_up_ambushes_and_attacks():
    t = table(at="setup", quest=FIRST_STAGE, encounter=["Wild Bear"], pad_encounter=False, threat=34)
    assert (t.to("defender").state.phase, t.you.engaged) == ("setup", ["Wild Bear"])
    assert t.defend(None).to("planning")["Aragorn"].damage == 2


def test_arwen_follows_the_first_player_and_gives_a_resource_as_she_exhausts():
    t = table(seat(), seat(["Gimli"]), at="setup", quest=FIRST_STAGE, encounter=[ARWEN_CARD])
    t.commit(ARWEN).use(ARWEN, "Gimli")
    assert (t["Gimli"].resources, t["Aragorn"].resources, t[ARWEN].controller) == (2, 1, 0)
    assert t.to("planning")[ARWEN].controller == 1


def test_all_lose_if_arwen_is_destroyed():
    t = table(at="setup", quest=FIRST_STAGE, encounter=[ARWEN_CARD], engaged=["Mountain Troll"])
    t.defend(ARWEN).decline().proceed()
    assert (t.result.winners, t.result.reason.id) == ((), "lcg-defeat-charge")


def test_all_lose_if_arwen_goes_with_an_eliminated_player():
    t = table(seat(threat=49), seat(["Gimli"]), at="setup", quest=FIRST_STAGE, encounter=[ARWEN_CARD], staging=[BRUTE])
    t.to("commit", seat=1).decline().proceed()
    assert (t.result.winners, t.result.reason.id) == ((), "lcg-defeat-charge")
