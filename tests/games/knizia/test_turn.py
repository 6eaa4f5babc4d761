import pytest

from tests.kit.knizia import hobbit, table


@pytest.mark.ruling("knizia-35")
def test_frodo_plays_a_white_hobbit_card_as_a_wild():
    t = table(frodo=hobbit("white-friendship", "anduril"), tiles=["travelling"])
    t.turn_tile().play("white-friendship", on="fighting").play("anduril")
    assert t.markers["fighting"] == 3


@pytest.mark.ruling("knizia-10")
def test_two_players_share_the_cost_of_the_doors():
    t = table(frodo=hobbit("white-hiding"), sam=hobbit("grey-friendship"), tiles=["sundial"])
    t.next_event().pay("white-hiding", by="frodo").pay("grey-friendship", by="sam")
    assert (t.sauron, t.discard) == (15, ["white-hiding", "grey-friendship"])


@pytest.mark.ruling("knizia-55")
def test_mithril_stops_the_eye_but_not_the_rings_three_steps():
    t = table(sam=hobbit("mithril"), tiles=["hiding"], dice=["sauron"])
    t.turn_tile().use("the-ring").use("mithril").choose("fighting")
    assert (t.sauron, t.markers["fighting"], t.frodo.shields) == (15, 3, 0)
