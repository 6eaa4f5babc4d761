import pytest

from tests.games.knizia.scenes import (
    corruptions,
    draws,
    facing,
    hand_sizes,
    rollers,
    shields,
)
from tests.kit.knizia import hobbit

LAIR = "shelobs-lair"


@pytest.mark.ruling("knizia-22")
def test_four_hobbits_find_seven_shields_for_gollum():
    t = facing(
        LAIR,
        1,
        active="sam",
        frodo=hobbit(shields=3),
        sam=hobbit(shields=4),
        pippin=hobbit(shields=7),
        merry=hobbit(shields=6),
    )
    t.pay(1, by="sam").pay(2, by="pippin").pay(1, by="merry").pay(3, by="frodo")
    assert (shields(t), t.sam.hand) == ([0, 3, 5, 5], ["gollum"])
    assert draws(t) == [("pippin", 2), ("merry", 2), ("frodo", 2)]


@pytest.mark.ruling("knizia-22")
def test_gollum_unpaid_leaves_the_game():
    t = facing(LAIR, 1, frodo=hobbit(shields=3), sam=hobbit(shields=4)).refuse()
    assert (shields(t), draws(t), t.sauron) == ([3, 4], [], 15)
    assert "gollum" in t.gone


@pytest.mark.ruling("knizia-23")
def test_the_dead_take_a_wild_or_three_shields_from_each():
    t = facing(LAIR, 2, frodo=hobbit("white-hiding"), sam=hobbit("white-wild", "gimli", shields=4)).pay("white-hiding")
    assert t.to("offer").offers == {"white-wild", 3, "pass"}
    t.pay(3)
    assert (shields(t), hand_sizes(t), t.logged("eliminated")) == ([0, 1], [0, 2], [])


@pytest.mark.ruling("knizia-23", "knizia-71")
def test_an_active_player_who_cannot_pay_the_dead_falls_and_the_others_pay_before_the_next_turn():
    t = facing(LAIR, 2, active="sam", frodo=hobbit(shields=3), sam=hobbit("gimli", shields=2), pippin=hobbit("sting"))
    t.proceed()
    assert (t.sam.eliminated, t.asked, len(t.logged("turn"))) == (True, "pippin", 1)
    t.pay("sting").pay(3).proceed()
    assert (t.active, t.moment, t.sam.shields) == ("pippin", "before-tile", 2)


@pytest.mark.ruling("knizia-23")
def test_refusing_the_dead_eliminates_too():
    t = facing(LAIR, 2, frodo=hobbit(shields=3), sam=hobbit(shields=3)).pay(3).refuse()
    assert t.sam.eliminated


@pytest.mark.ruling("knizia-24")
def test_one_player_pays_five_shields_at_the_pool_and_all_draw():
    t = facing(LAIR, 3, active="sam", frodo=hobbit(shields=6)).pay(5, by="frodo")
    assert (t.frodo.shields, t.sauron, draws(t)) == (1, 15, [("sam", 1), ("frodo", 1)])


@pytest.mark.ruling("knizia-24")
def test_the_pools_shields_cannot_be_pooled():
    t = facing(LAIR, 3, frodo=hobbit(shields=4), sam=hobbit(shields=4)).proceed()
    assert (shields(t), t.sauron, draws(t)) == ([4, 4], 13, [])


@pytest.mark.ruling("knizia-25")
@pytest.mark.parametrize(
    "cards", [["white-fighting", "grey-fighting", "bow"], ["gimli", "white-wild"], ["aragorn", "sting"], ["gollum"]]
)
def test_the_bearer_matches_three_times_and_steps_back(cards):
    t = facing(
        LAIR, 4, bearer="sam", active="frodo", sam=hobbit(*cards, corruption=4), deck=["grey-fighting"], dice=["blank"]
    )
    t.pay(*cards, by="sam").proceed()
    assert (t.sam.corruption, t.discard) == (3, [*cards, "grey-fighting"])


@pytest.mark.ruling("knizia-25", "knizia-35")
def test_frodo_matches_a_wild_with_white_hobbit_cards_but_no_white_feature_card():
    cards = ["white-travelling", "white-hiding", "sting"]
    t = facing(LAIR, 4, frodo=hobbit(*cards, "gimli", "grey-hiding", corruption=1), deck=["white-wild"]).to("offer")
    assert t.offers == {*cards, "pass"}
    assert (t.pay(*cards).frodo.corruption, rollers(t)) == (0, [])


@pytest.mark.ruling("knizia-25")
def test_if_the_bearer_cannot_match_everyone_rolls():
    sam = hobbit("white-travelling", "white-hiding", "sting", corruption=2)
    t = facing(LAIR, 4, bearer="sam", active="pippin", sam=sam, deck=["white-wild"], dice=["blank"] * 3).proceed()
    assert (rollers(t), t.sam.corruption, t.discard) == (["pippin", "frodo", "sam"], 2, ["white-wild"])


@pytest.mark.ruling("knizia-26")
def test_the_active_player_faces_shelob_with_two_rolls():
    t = facing(LAIR, 5, active="pippin", dice=["corruption-1", "corruption-2"]).to("shelob").choose("roll").proceed()
    assert (corruptions(t), t.sauron) == ([0, 0, 3], 15)


@pytest.mark.ruling("knizia-26")
def test_belt_and_mithril_each_answer_one_of_shelobs_rolls():
    t = facing(LAIR, 5, sam=hobbit("belt", "mithril"), dice=["corruption-3"]).to("shelob").choose("roll")
    t.use("belt").use("mithril")
    assert (rollers(t), t.frodo.corruption, t.sauron) == (["frodo"], 0, 15)


@pytest.mark.ruling("knizia-26")
def test_or_else_sauron_advances_two():
    t = facing(LAIR, 5).to("shelob").decline()
    assert (rollers(t), t.sauron) == ([], 13)


@pytest.mark.ruling("knizia-27")
def test_seven_fighting_beat_shelob():
    t = facing(LAIR, 6, frodo=hobbit("boromir", "aragorn"), sam=hobbit("gimli", "bow"))
    t.pay("boromir", "aragorn").pay("gimli", "bow").proceed()
    assert (t.sauron, t.place) == (15, "mordor")


@pytest.mark.ruling("knizia-27")
def test_six_fighting_do_not():
    t = facing(LAIR, 6, frodo=hobbit("boromir", "aragorn"), sam=hobbit("gimli")).proceed()
    assert (t.sauron, t.discard, t.place) == (12, [], "mordor")


@pytest.mark.ruling("knizia-27", "knizia-44")
def test_magic_spares_gollum_and_ends_the_board():
    t = facing(LAIR, 6, frodo=hobbit("boromir", "gimli"), sam=hobbit("gollum"), pippin=hobbit(shields=5))
    t.to("event").use("gandalf", by="pippin")
    assert t.asked == "frodo"
    t.choose("magic").proceed()
    assert (t.sauron, t.discard, t.pippin.shields, t.place) == (15, [], 0, "mordor")
