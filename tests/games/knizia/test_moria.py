import pytest

from tests.games.knizia.scenes import (
    corruptions,
    facing,
    hand_sizes,
    rollers,
)
from tests.kit.knizia import hobbit


@pytest.mark.ruling("knizia-10")
@pytest.mark.parametrize(
    "cards", [["aragorn"], ["glamdring"], ["white-wild", "sting"], ["grey-friendship", "sting"], ["sting", "pipe"]]
)
def test_the_doors_open_to_a_friendship_and_a_wild_or_to_two_wilds(cards):
    t = facing("moria", 1, sam=hobbit(*cards)).pay(*cards, by="sam")
    assert (t.sauron, t.discard) == (15, cards)


@pytest.mark.ruling("knizia-10")
def test_two_players_share_the_cost_of_the_doors_and_keep_aragorn():
    t = facing("moria", 1, frodo=hobbit("white-hiding"), sam=hobbit("aragorn"), pippin=hobbit("grey-friendship"))
    t.pay("white-hiding", by="frodo").pay("grey-friendship", by="pippin")
    assert (t.sauron, t.discard, t.sam.hand) == (15, ["white-hiding", "grey-friendship"], ["aragorn"])


@pytest.mark.ruling("knizia-10")
@pytest.mark.parametrize(
    "cards", [[], ["pipe"], ["grey-friendship", "white-friendship"], ["white-wild", "grey-hiding"]]
)
def test_doors_that_cannot_be_opened_bring_sauron_one_nearer(cards):
    t = facing("moria", 1, sam=hobbit(*cards)).proceed()
    assert (t.sauron, t.sam.hand) == (14, cards)


@pytest.mark.ruling("knizia-11")
def test_each_hides_from_the_watcher_or_rolls_in_turn_from_the_active_player():
    t = facing(
        "moria",
        2,
        active="sam",
        dice=["corruption-1", "corruption-2"],
        frodo=hobbit("grey-hiding"),
        sam=hobbit("grey-hiding"),
        pippin=hobbit("grey-fighting"),
        merry=hobbit("white-wild"),
    )
    t.refuse().proceed()
    assert (t.asked, corruptions(t)) == ("merry", [0, 1, 2, 0])
    t.pay("white-wild").pay("grey-hiding")
    assert (rollers(t), hand_sizes(t)) == (["sam", "pippin"], [0, 1, 1, 0])


@pytest.mark.ruling("knizia-12")
@pytest.mark.parametrize(
    ("revealed", "cards"),
    [
        ("grey-fighting", ["white-fighting", "grey-fighting"]),
        ("grey-fighting", ["white-wild", "white-fighting"]),
        ("grey-fighting", ["white-wild", "sting"]),
        ("grey-fighting", ["gimli"]),
        ("white-wild", ["white-wild", "sting"]),
        ("white-wild", ["aragorn"]),
    ],
)
def test_matching_the_stone_twice_wins_the_pipe(revealed, cards):
    t = facing("moria", 3, active="sam", sam=hobbit(*cards), deck=[revealed]).proceed()
    assert t.revealed == [revealed]
    t.pay(*cards)
    assert (t.sauron, t.event, t.sam.hand, t.discard) == (15, 3, ["pipe"], [*cards, revealed])


@pytest.mark.ruling("knizia-12")
def test_only_the_active_players_wilds_match_a_revealed_wild():
    t = facing(
        "moria",
        3,
        active="sam",
        frodo=hobbit("aragorn"),
        sam=hobbit("gimli", "sting"),
        deck=["white-wild"],
        dice=["blank"],
    )
    assert (t.proceed().event, hand_sizes(t)) == (4, [1, 2])


@pytest.mark.ruling("knizia-12", "knizia-13")
def test_an_unpaid_stone_moves_sauron_and_brings_trapped_without_a_tile():
    t = facing("moria", 3, frodo=hobbit("aragorn"), deck=["grey-hiding"], dice=["blank"]).refuse().proceed()
    assert [line["amount"] for line in t.logged("sauron-advances")] == [1, 2]
    assert (t.event, len(t.logged("tile")), t.discard, t.frodo.hand) == (4, 1, ["grey-hiding"], ["aragorn"])


@pytest.mark.ruling("knizia-13")
@pytest.mark.parametrize(
    ("travelling", "hiding", "sauron", "rolled"), [(7, 7, 15, []), (7, 6, 13, ["frodo"]), (6, 7, 13, ["frodo"])]
)
def test_trapped_unless_both_tracks_are_complete(travelling, hiding, sauron, rolled):
    t = facing("moria", 4, active="sam", markers={"travelling": travelling, "hiding": hiding}, dice=["blank"]).proceed()
    assert (t.sauron, rollers(t)) == (sauron, rolled)


@pytest.mark.ruling("knizia-14")
def test_boromir_and_aragorn_count_twice_against_the_orcs():
    t = facing("moria", 5, frodo=hobbit("boromir"), sam=hobbit("aragorn", "grey-fighting"))
    t.pay("boromir").pay("aragorn", "grey-fighting")
    assert (t.sauron, hand_sizes(t)) == (15, [0, 0])


@pytest.mark.ruling("knizia-14")
def test_four_fighting_do_not_stop_the_orcs():
    t = facing("moria", 5, frodo=hobbit("boromir"), sam=hobbit("aragorn", "grey-hiding")).proceed()
    assert (t.sauron, hand_sizes(t)) == (13, [1, 2])


@pytest.mark.ruling("knizia-15", "knizia-36")
def test_sam_takes_all_three_steps_when_he_volunteers():
    t = facing("moria", 6, sam=hobbit("athelas")).to("volunteer").decline().choose("volunteer").to("missing-tokens")
    assert (corruptions(t), rollers(t)) == ([0, 3], [])


@pytest.mark.ruling("knizia-15")
def test_without_a_volunteer_everyone_rolls_from_the_active_player():
    t = facing("moria", 6, active="sam", pippin=hobbit("athelas"), dice=["blank", "corruption-2", "corruption-3"])
    t.refuse().to("missing-tokens")
    assert (rollers(t), corruptions(t)) == (["sam", "pippin", "frodo"], [3, 0, 2])
