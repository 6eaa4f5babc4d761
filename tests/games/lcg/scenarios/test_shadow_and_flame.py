import pytest

from tests.games.lcg.scenarios.dwarrowdelf_openings import STRIDER, opening
from tests.kit.lcg import FILLER, table

BANE, PIT = "Durin's Bane", "Dark Pit"


@pytest.mark.parametrize(("mode", "players"), [("standard", 3), ("easy", 1)])
def test_the_opening(shared, mode, players):
    t = opening(shared, "shadow-and-flame", "Q02.9", mode, players, reveals=players - 1)
    assert (t.quest.name, t.quest.quest_points, t.staging[0]) == ("Nearing the Gate", 9, BANE)
    assert {player.threat for player in t.players} == {len(t.logged("doomed"))}


def test_it_is_won_by_casting_the_wounded_bane_into_the_pit():
    side = {
        "heroes": ["Aragorn", "Gimli"],
        "allies": [STRIDER] * 3,
        "deck": [FILLER, FILLER, "Faramir"],
        "threat": 0,
    }
    t = table(quest="Nearing the Gate", staging=[BANE], aside=[PIT], at="resource", **side)
    quester, defender, attacker = t.all(STRIDER)
    assert t.commit(quester).to("quest-resolved").quest.name == "The Rear Guard"
    t.commit(quester).defend(defender).to("quest-resolved")
    assert (t.quest.name, t.staging) == ("Last Lord of Moria", [BANE, PIT])
    t.travel(PIT).defend("Aragorn")
    t.attack(BANE, using=[attacker])
    assert (t[BANE].place, t.result) == ("staging", None)
    assert t.to("refreshed").use(PIT, 1, attacker).result.winners == (0,)
