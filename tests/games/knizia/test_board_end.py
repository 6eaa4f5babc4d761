import pytest

from tests.games.knizia.scenes import (
    ALL_TOKENS,
    acting,
    corruptions,
    draws,
    on_sixty,
)
from tests.kit.knizia import hobbit, table
from westmarch.games.knizia.components import HOBBITS


@pytest.mark.ruling("knizia-66")
@pytest.mark.parametrize(("place", "start"), [("moria", 9), ("helms-deep", 9), ("shelobs-lair", 7)])
def test_the_large_shields_lie_on_20_40_and_48(place, start):
    t = table(place, markers={"fighting": start}, tiles=["fighting"], big_shields=[3], sam=hobbit("athelas", "lembas"))
    t.turn_tile().close_window()
    assert t.frodo.shields == 3


@pytest.mark.ruling("knizia-66")
def test_the_ring_token_on_fifty_counts_and_no_second_card_follows():
    t = acting("shelobs-lair", markers={"fighting": 9}, frodo=hobbit("gimli", "boat")).play("gimli")
    assert (t.place, t.bearer, corruptions(t), t.discard) == ("mordor", "frodo", [2, 3], ["gimli"])


@pytest.mark.ruling("knizia-66", "knizia-60")
def test_a_tile_that_ends_the_main_track_leaves_no_time_for_cards():
    t = table("helms-deep", markers={"fighting": 9}, tiles=["fighting"], frodo=hobbit("gimli")).turn_tile().proceed()
    assert (t.place, t.moment, t.frodo.hand) == ("shelobs-lair", "before-tile", ["gimli"])


@pytest.mark.ruling("knizia-66")
def test_mordor_ends_without_tokens_a_new_bearer_or_fattys_cards():
    t = on_sixty("blank", "blank", players=5).proceed()
    assert (corruptions(t), draws(t), t.logged("new-bearer")) == ([0] * 5, [], [])


@pytest.mark.ruling("knizia-67", "knizia-38", "knizia-50")
@pytest.mark.parametrize(("answer", "frodos"), [("pass", 3), ("athelas", 0)])
def test_each_missing_kind_of_token_is_a_step(answer, frodos):
    t = table(
        "helms-deep",
        at="board-ends",
        sam=hobbit("athelas", tokens=ALL_TOKENS),
        pippin=hobbit(tokens=["heart", "heart", "ring"]),
        merry=hobbit(tokens=["sun", "ring"]),
    )
    assert corruptions(t.choose(answer).proceed()) == [frodos, 0, 1, 0]


@pytest.mark.ruling("knizia-68")
@pytest.mark.parametrize(
    ("rings", "bearer"),
    [
        ((1, 0, 1, 1), "pippin"),
        ((2, 1, 1, 1), "frodo"),
        ((0, 0, 0, 0), "sam"),
        ((1, 1, 0, 2), "merry"),
        ((2, 0, 0, 2), "merry"),
    ],
)
def test_the_ring_goes_to_the_most_ring_tokens_and_ties_go_clockwise(rings, bearer):
    hobbits = {name: hobbit(tokens=["ring"] * count) for name, count in zip(HOBBITS, rings, strict=False)}
    t = table("helms-deep", at="board-ends", **hobbits)
    assert (t.bearer, draws(t)) == (bearer, [(bearer, 2)])


@pytest.mark.ruling("knizia-68")
def test_a_tie_is_broken_from_the_bearer_and_not_from_the_active_player():
    t = table(
        "helms-deep",
        at="board-ends",
        bearer="pippin",
        active="frodo",
        frodo=hobbit(tokens=["ring"]),
        sam=hobbit(tokens=["ring"]),
    )
    assert t.bearer == "frodo"


@pytest.mark.ruling("knizia-67", "knizia-68")
def test_a_hobbit_who_falls_for_want_of_tokens_does_not_get_the_ring():
    t = table("helms-deep", at="board-ends", players=3, sam=hobbit(tokens=["ring"], corruption=13))
    assert (t.sam.eliminated, t.bearer) == (True, "pippin")


@pytest.mark.ruling("knizia-68")
def test_a_lone_survivor_keeps_the_ring_and_draws_two():
    t = table("helms-deep", at="board-ends", sam=hobbit(eliminated=True))
    assert (t.bearer, draws(t)) == ("frodo", [("frodo", 2)])


@pytest.mark.ruling("knizia-70", "knizia-67")
@pytest.mark.parametrize(("place", "next_place"), [("helms-deep", "shelobs-lair"), ("shelobs-lair", "mordor")])
def test_the_next_board_starts_afresh_with_the_new_bearer(place, next_place):
    t = table(
        place, markers={"fighting": 9}, event=3, tiles=["fighting"], sam=hobbit(tokens=[*ALL_TOKENS, "ring"], shields=2)
    )
    before = t.tiles
    t.turn_tile().proceed()
    assert (t.place, t.event, set(t.markers.values()), t.active, t.moment) == (next_place, 0, {0}, "sam", "before-tile")
    assert (t.frodo.tokens, t.sam.tokens, t.sam.shields) == ((), (), 2)
    assert sorted(t.tiles) == sorted(before)
    assert t.tiles[:22] != before[1:]


@pytest.mark.ruling("knizia-70", "knizia-08")
def test_lothlorien_follows_moria_and_the_new_bearer_is_active_there():
    t = table("moria", at="board-ends", frodo=hobbit(shields=2), pippin=hobbit(tokens=["ring"], shields=2))
    assert (t.place, t.active, t.asked) == ("lothlorien", "pippin", "pippin")
