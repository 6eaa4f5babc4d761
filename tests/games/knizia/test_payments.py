import pytest

from tests.games.knizia.scenes import (
    acting,
    facing,
    hand_sizes,
    rollers,
)
from tests.kit.knizia import hobbit, table


def belongings(t):
    return [(h.hand, h.shields, h.tokens) for h in t.state.hobbits], t.gandalf


@pytest.mark.parametrize(
    ("place", "event", "offer", "sauron"),
    [
        ("moria", 1, ["grey-friendship"], 14),
        ("moria", 5, ["gimli", "guidance"], 13),
        ("helms-deep", 5, ["heart", "sun"], 13),
        ("shelobs-lair", 1, [5], 15),
        ("mordor", 5, ["gimli", "grey-friendship"], 12),
    ],
)
def test_a_group_cost_that_falls_short_spends_nothing_and_the_penalty_applies(place, event, offer, sauron):
    frodo = hobbit("gimli", "grey-friendship", shields=5, tokens=["heart", "sun"])
    t = facing(
        place, event, frodo=frodo, sam=hobbit("aragorn", "boromir", "bow", "boat", "brooch", shields=2, tokens=["ring"])
    )
    before = belongings(t)
    t.pay(*offer, by="frodo").refuse().proceed()
    assert (belongings(t), t.sauron, t.discard, t.bill) == (before, sauron, [], None)


def test_a_sundial_part_paid_spends_nothing():
    t = table(tiles=["sundial-items"], frodo=hobbit("bow", shields=1), sam=hobbit(tokens=["sun"])).turn_tile()
    before = belongings(t)
    t.pay("bow", 1).refuse().proceed()
    assert (belongings(t), t.event) == (before, 1)


def test_gollum_offered_in_vain_brings_no_roll():
    t = (
        facing("shelobs-lair", 6, frodo=hobbit("gollum"), sam=hobbit("gimli", "boromir"))
        .pay("gollum")
        .refuse()
        .proceed()
    )
    assert (rollers(t), t.frodo.hand, t.sauron) == ([], ["gollum"], 12)


def test_each_offers_only_their_own_and_all_see_the_bill():
    t = facing("moria", 5, frodo=hobbit("gimli", "grey-hiding"), sam=hobbit("aragorn", "bow")).to("offer")
    assert t.offers == {"gimli", "pass"}
    bill = t.pay("gimli").game.view(1)["table"]["bill"]
    assert (bill["owed"], [offer["card"]["code"] for offer in bill["offers"]]) == (3, ["gimli"])
    assert (t.offers, t.frodo.hand) == ({"aragorn", "bow", "pass"}, ["gimli", "grey-hiding"])


def test_a_player_who_offered_nothing_is_asked_again_after_another_does():
    t = facing("moria", 5, frodo=hobbit("gimli"), sam=hobbit("aragorn", "bow")).pay("aragorn", "bow", by="sam")
    assert (t.pay("gimli", by="frodo").sauron, hand_sizes(t)) == (15, [0, 0])


def test_no_more_shields_are_taken_than_are_owed():
    t = facing("shelobs-lair", 1, frodo=hobbit(shields=4), sam=hobbit(shields=40)).pay(4)
    assert t.offers == {1, 2, 3, "pass"}


def test_shields_are_unlimited():
    assert acting(frodo=hobbit(shields=70)).frodo.shields == 71
