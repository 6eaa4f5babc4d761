import pytest

from tests.games.knizia.scenes import (
    ALL_TOKENS,
    acting,
    ending,
    facing,
    rollers,
    rolling,
)
from tests.kit.knizia import hobbit, table


@pytest.mark.ruling("knizia-48")
def test_gollum_moves_three_and_his_player_rolls():
    t = acting("mordor", active="sam", sam=hobbit("gollum"), dice=["corruption-1"]).play("gollum", on="hiding")
    assert (t.markers["hiding"], rollers(t), t.sam.corruption) == (3, ["sam"], 1)


@pytest.mark.ruling("knizia-48")
@pytest.mark.parametrize(("event", "more"), [(2, []), (4, []), (6, ["gimli", "boromir"])])
def test_paying_with_gollums_symbols_costs_his_player_a_roll(event, more):
    t = facing(
        "shelobs-lair",
        event,
        bearer="sam",
        active="frodo",
        frodo=hobbit(shields=3),
        sam=hobbit("gollum", *more),
        dice=["blank"],
    )
    if event == 2:
        t.pay(3)
    assert rollers(t.pay("gollum", *more, by="sam").proceed()) == ["sam"]


@pytest.mark.ruling("knizia-48")
@pytest.mark.parametrize("event", [3, 4])
def test_gollum_discarded_for_a_missing_token_adds_no_roll(event):
    t = facing("mordor", event, frodo=hobbit("gollum", "bow", "boat"), sam=hobbit(tokens=ALL_TOKENS), dice=["blank"])
    assert (rollers(t.pay("gollum", "bow")), t.asked) == (["frodo"], "sam")


@pytest.mark.ruling("knizia-48")
@pytest.mark.parametrize(
    ("tile", "others"),
    [
        ("sundial", ["bow", "boat", "gimli", "sting", "arwen", "pipe"]),
        ("sundial-cards", ["bow", "boat"]),
        ("sundial-items", ["sun", 1]),
    ],
)
def test_gollum_paid_as_a_mere_card_brings_no_roll(tile, others):
    frodo = hobbit("gollum", "bow", "boat", "gimli", "sting", "arwen", "pipe", tokens=["sun"], shields=1)
    t = table("mordor", event=4, tiles=[tile], frodo=frodo).turn_tile().pay("gollum", *others)
    assert (rollers(t), t.discard[0], t.sauron) == ([], "gollum", 15)


@pytest.mark.ruling("knizia-48")
def test_gollum_discarded_to_the_die_brings_no_second_roll():
    t = rolling("discard-2", frodo=hobbit("gollum", "bow", "boat")).pay("gollum", "bow")
    assert rollers(t) == ["frodo"]


@pytest.mark.ruling("knizia-48")
def test_gollum_may_be_thrown_away_unused():
    t = acting("mordor", frodo=hobbit("gollum")).choose(("gollum", None))
    assert (rollers(t), t.discard, sum(t.markers.values())) == ([], ["gollum"], 1)


@pytest.mark.ruling("knizia-48", "knizia-51")
def test_only_the_belt_comes_between_gollum_and_his_roll():
    t = acting("mordor", frodo=hobbit("gollum", "belt", "elessar", "lembas", corruption=1, shields=5))
    assert t.play("gollum", on="hiding").offers == {"belt", "pass"}
    assert rollers(t.use("belt")) == []


@pytest.mark.ruling("knizia-48")
def test_the_roll_of_space_53_comes_before_gollums():
    t = acting("mordor", markers={"travelling": 4}, frodo=hobbit("gollum", "belt"), dice=["blank"] * 2)
    t.play("gollum", on="travelling")
    assert (t.moment, t.frodo.shields) == ("before-roll", 1)
    t.close_window()
    assert (t.moment, t.frodo.shields) == ("before-roll", 3)
    assert rollers(t.proceed()) == ["frodo", "frodo"]


@pytest.mark.ruling("knizia-48", "knizia-66")
def test_gollums_roll_comes_before_the_end_of_the_board():
    t = acting("shelobs-lair", markers={"fighting": 7}, frodo=hobbit("gollum", corruption=14), dice=["corruption-1"])
    t.play("gollum", on="fighting")
    assert (ending(t), t.logged("board-ends")) == (("defeat-bearer", 50), [])
