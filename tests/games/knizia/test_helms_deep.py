import pytest

from tests.games.knizia.scenes import (
    draws,
    facing,
    rollers,
)
from tests.kit.knizia import hobbit

CARDS_HERE = {"theoden", "shadowfax", "eomer", "riders-of-rohan"}


@pytest.mark.ruling("knizia-16")
@pytest.mark.parametrize(
    "cards",
    [
        ["grey-friendship", "grey-fighting"],
        ["white-wild", "gimli"],
        ["white-wild", "sting"],
        ["aragorn", "grey-friendship"],
    ],
)
def test_one_player_unmasks_wormtongue_with_two_cards(cards):
    t = facing("helms-deep", 1, sam=hobbit(*cards)).pay(*cards, by="sam")
    assert t.discard == cards
    assert CARDS_HERE.issubset(t.features)


@pytest.mark.ruling("knizia-16")
@pytest.mark.parametrize(
    ("frodos", "sams"), [([], ["aragorn"]), (["grey-friendship"], ["grey-fighting"]), ([], ["gimli", "grey-fighting"])]
)
def test_neither_a_double_wild_nor_two_players_unmask_wormtongue(frodos, sams):
    t = facing("helms-deep", 1, frodo=hobbit(*frodos), sam=hobbit(*sams)).proceed()
    assert (t.frodo.hand, t.sam.hand, t.sauron) == (frodos, sams, 15)
    assert CARDS_HERE.issubset(t.gone)


@pytest.mark.ruling("knizia-16")
def test_wormtongue_spares_a_card_already_won():
    t = facing("helms-deep", 1, sam=hobbit("theoden")).proceed()
    assert (t.sam.hand, CARDS_HERE.difference(t.gone)) == (["theoden"], {"theoden"})


@pytest.mark.ruling("knizia-16")
def test_after_wormtongue_card_spaces_give_nothing_but_the_others_work():
    t = facing("helms-deep", 1, then=["friendship"], frodo=hobbit("aragorn"), dice=["blank"])
    t.turn_tile().play("aragorn", on="friendship")
    assert (t.markers["friendship"], rollers(t), t.frodo.hand, t.frodo.tokens) == (3, ["frodo"], [], ("ring",))


@pytest.mark.ruling("knizia-17")
@pytest.mark.parametrize(
    ("friendship", "hand", "sauron", "rolled"), [(7, ["riders-of-rohan"], 15, []), (6, [], 14, ["frodo"])]
)
def test_the_riders_come_to_the_active_player_if_friendship_is_complete(friendship, hand, sauron, rolled):
    t = facing("helms-deep", 2, active="sam", markers={"friendship": friendship}, dice=["blank"]).proceed()
    assert (t.sam.hand, t.sauron, rollers(t)) == (hand, sauron, rolled)


@pytest.mark.ruling("knizia-17")
@pytest.mark.parametrize(("friendship", "sauron"), [(7, 15), (6, 14)])
def test_with_the_riders_lost_friendship_must_still_be_complete(friendship, sauron):
    t = facing("helms-deep", 1, then=["sundial"], markers={"friendship": friendship}, dice=["blank"]).next_event()
    assert (t.event, t.frodo.hand, t.sauron) == (2, [], sauron)


@pytest.mark.ruling("knizia-18")
@pytest.mark.parametrize(
    ("travelling", "sauron", "drawn"),
    [(4, 13, []), (5, 15, [("sam", 1), ("frodo", 1)]), (8, 15, [("sam", 1), ("frodo", 1)])],
)
def test_the_gate_holds_from_the_fifth_space_of_travelling(travelling, sauron, drawn):
    t = facing("helms-deep", 3, active="sam", markers={"travelling": travelling}).proceed()
    assert (t.sauron, draws(t)) == (sauron, drawn)


@pytest.mark.ruling("knizia-19")
@pytest.mark.parametrize(
    ("revealed", "cards"),
    [
        ("grey-hiding", ["white-hiding", "grey-hiding"]),
        ("grey-hiding", ["white-wild", "white-hiding"]),
        ("grey-hiding", ["arwen"]),
        ("grey-hiding", ["legolas"]),
        ("white-wild", ["white-wild", "sting"]),
        ("white-wild", ["aragorn"]),
    ],
)
def test_the_fire_is_put_out_by_matching_twice(revealed, cards):
    t = facing("helms-deep", 4, active="sam", sam=hobbit(*cards), deck=[revealed]).pay(*cards)
    assert (rollers(t), t.discard) == ([], [*cards, revealed])


@pytest.mark.ruling("knizia-19")
def test_only_wilds_match_a_wild_and_otherwise_everyone_rolls():
    t = facing(
        "helms-deep",
        4,
        players=3,
        active="sam",
        sam=hobbit("legolas", "sting"),
        deck=["white-wild"],
        dice=["blank"] * 3,
    )
    assert (rollers(t.proceed()), t.discard) == (["sam", "pippin", "frodo"], ["white-wild"])


@pytest.mark.ruling("knizia-20")
def test_sam_and_pippin_give_up_three_tokens_between_them():
    t = facing("helms-deep", 5, sam=hobbit(tokens=["heart", "ring"]), pippin=hobbit(tokens=["sun", "sun"]))
    t.pay("heart", "ring", by="sam").pay("sun", by="pippin")
    assert (t.sauron, t.sam.tokens, t.pippin.tokens) == (15, (), ("sun",))


@pytest.mark.ruling("knizia-20", "knizia-50")
def test_neither_merry_nor_athelas_nor_a_wild_replaces_a_token_against_the_storm():
    t = facing("helms-deep", 5, active="merry", merry=hobbit("athelas", "aragorn", tokens=["heart", "sun", "sun"]))
    while t.moment != "before-tile":
        assert not t.offers & {"athelas", "aragorn"}
        t.decline()
    assert (t.sauron, t.merry.tokens) == (13, ("heart", "sun", "sun"))


@pytest.mark.ruling("knizia-21")
@pytest.mark.parametrize(("travelling", "rolled"), [(10, []), (9, ["frodo", "frodo"])])
def test_the_conquest_moves_sauron_and_the_bearer_rolls_twice_unless_travelling_is_complete(travelling, rolled):
    t = facing("helms-deep", 6, active="sam", markers={"travelling": travelling}, dice=["blank"] * 2).proceed()
    assert (t.sauron, rollers(t), t.place) == (13, rolled, "shelobs-lair")
