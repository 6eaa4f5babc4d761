import pytest

from tests.kit.lcg import PLAYER_ATTACKS, card, seat, table


@pytest.mark.ruling("lcg-qa-03")
def test_legolas_progress_goes_to_the_active_location_first():
    t = table(heroes=["Legolas"], engaged=["Dol Guldur Orcs"], active="Old Forest Road", at=PLAYER_ATTACKS)
    t.attack("Dol Guldur Orcs", using=["Legolas"])
    t.use("Legolas")
    assert (t["Old Forest Road"].progress, t.quest.progress) == (2, 0)


def test_thalin_destroys_the_crows_before_they_surge():
    t = table(heroes=["Thalin", "Gimli"], encounter=["Eastern Crows", "Hill Troll"], at="quest")
    t.commit("Thalin").to("staged")
    assert t.staging == []
    assert t["Eastern Crows"].place == "deck"


def test_feint_spares_another_player():
    t = table(
        seat(heroes=["Aragorn"], engaged=["Hill Troll"]),
        seat(heroes=[card("Gimli", resources=1)], hand=["Feint"]),
        at="encounter",
    )
    assert not t.can_use("Feint")
    t.to("shadows-dealt").play("Feint")
    t.to("combat-over")
    assert t["Aragorn"].damage == 0
