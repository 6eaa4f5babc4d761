import pytest

from tests.games.lcg.cards.scenes import BRUTE
from tests.games.lcg.scenarios.dwarrowdelf_openings import STRIDER, opening
from tests.kit.lcg import seat, table
from westmarch.games.lcg.rules.places import put

ARWEN, ARWEN_CARD, FIRST_STAGE = "Arwen Undómiel", "Arwen Undómiel (04014)", "Up the Pass"


@pytest.mark.parametrize("mode", ["standard", "easy"])
def test_the_opening(shared, mode):
    t = opening(shared, "the-redhorn-gate", "Q02.4", mode, players=2)
    assert (t.quest.name, t["Caradhras"].place, t[ARWEN].controller) == (FIRST_STAGE, "staging", 0)


def test_the_way_to_victory():
    t = table(
        allies=[STRIDER], at="setup", quest=FIRST_STAGE, encounter=[ARWEN_CARD, "Caradhras"], staging=["Celebdil"]
    )
    assert t.commit(STRIDER).travel("Celebdil").quest.name == "Snowdrifts"
    t.commit(STRIDER).to("quest-resolved")
    assert (t.quest.name, t.zone("active")) == ("The Mountains' Peaks", ["Caradhras"])
    assert t.commit(STRIDER).proceed().result.winners == (0,)


def test_all_lose_if_arwen_freezes_on_the_peaks():
    t = table(
        allies=[STRIDER], at="setup", quest=FIRST_STAGE, encounter=[ARWEN_CARD, "Caradhras"], victory=["Snowstorm"]
    )
    for _ in range(2):
        t.commit(STRIDER).to("planning")
    put(t.state, t["Snowstorm"].id, "deck-top")
    t.commit(ARWEN).decline().proceed()
    assert (t.result.winners, t.result.reason.id) == ((), "lcg-defeat-charge")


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
