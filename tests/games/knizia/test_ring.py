import pytest

from tests.games.knizia.scenes import (
    acting,
    ending,
    facing,
    rollers,
)
from tests.kit.knizia import hobbit, table


@pytest.mark.ruling("knizia-65")
@pytest.mark.parametrize(
    ("face", "steps", "corruption", "sauron"),
    [
        ("blank", 4, 0, 15),
        ("sauron", 3, 0, 14),
        ("corruption-1", 3, 1, 15),
        ("corruption-2", 2, 2, 15),
        ("corruption-3", 1, 3, 15),
        ("discard-2", 2, 0, 15),
    ],
)
def test_the_die_harms_the_bearer_and_then_a_marker_moves_four_less_its_symbols(face, steps, corruption, sauron):
    t = acting(frodo=hobbit("grey-hiding", "grey-hiding"), dice=[face]).use("the-ring")
    assert (t.frodo.corruption, t.sauron, len(t.frodo.hand)) == (corruption, sauron, 0 if face == "discard-2" else 2)
    assert (t.choose("hiding").markers, t.prompt) == ({"fighting": 0, "hiding": steps, "travelling": 1}, "move")


@pytest.mark.ruling("knizia-65", "knizia-36")
@pytest.mark.parametrize(("face", "steps", "corruption", "cards"), [("corruption-3", 1, 1, 2), ("discard-2", 2, 0, 1)])
def test_sam_suffers_less_but_moves_no_further(face, steps, corruption, cards):
    t = acting(bearer="sam", sam=hobbit("grey-hiding", "grey-hiding"), dice=[face]).use("the-ring", "fighting")
    assert (t.markers["fighting"], t.sam.corruption, len(t.sam.hand)) == (steps, corruption, cards)


@pytest.mark.ruling("knizia-65")
@pytest.mark.parametrize(("track", "start", "end"), [("fighting", 5, 9), ("hiding", 0, 4), ("travelling", 7, 10)])
def test_the_ring_ignores_every_space_and_stops_at_the_tracks_end(track, start, end):
    t = facing("shelobs-lair", 1, markers={track: start}, frodo=hobbit(corruption=2), dice=["blank"]).use(
        "the-ring", track
    )
    assert (t.markers[track], rollers(t)) == (end, ["frodo"])
    assert (t.frodo.hand, t.frodo.shields, t.frodo.tokens, t.frodo.corruption) == ([], 0, (), 2)


@pytest.mark.ruling("knizia-65")
def test_only_the_bearer_wears_it_in_anyones_turn_and_the_turn_goes_on():
    t = facing("moria", 1, active="sam", dice=["blank"])
    assert not t.can_use("the-ring", by="sam")
    t.use("the-ring", "hiding", by="frodo").proceed()
    assert (t.event, t.sauron, t.active) == (1, 14, "sam")


@pytest.mark.ruling("knizia-65")
def test_it_serves_once_a_board():
    t = acting(dice=["blank"]).use("the-ring", "hiding")
    assert not t.can_use("the-ring")
    assert table("helms-deep", at="board-ends", ring_used=True).turn_tile().can_use("the-ring")


@pytest.mark.ruling("knizia-65")
def test_it_may_come_between_two_cards_and_after_both():
    t = acting(frodo=hobbit("gimli", "boat"))
    assert t.play("gimli").can_use("the-ring")
    assert t.play("boat").can_use("the-ring")


@pytest.mark.ruling("knizia-65", "knizia-51")
def test_the_belt_cannot_spare_the_rings_roll():
    t = acting(frodo=hobbit("belt"), dice=["corruption-1"]).use("the-ring")
    assert (t.prompt, t.frodo.corruption) == ("track", 1)


@pytest.mark.ruling("knizia-65", "knizia-13")
def test_a_track_finished_with_the_ring_counts_for_the_event_just_turned():
    t = (
        facing("moria", 4, markers={"hiding": 7, "travelling": 3}, dice=["blank"])
        .use("the-ring", "travelling")
        .proceed()
    )
    assert (t.event, t.sauron) == (4, 15)


@pytest.mark.ruling("knizia-65", "knizia-59", "knizia-66")
def test_ending_a_board_with_the_ring_skips_the_event_the_cards_and_the_large_shield():
    t = facing("helms-deep", 6, markers={"fighting": 6}, frodo=hobbit("gimli"), dice=["blank"]).use(
        "the-ring", "fighting"
    )
    assert (t.place, t.logged("event"), t.frodo.shields, t.frodo.hand) == ("shelobs-lair", [], 0, ["gimli"])


@pytest.mark.ruling("knizia-65", "knizia-33", "knizia-72")
@pytest.mark.parametrize("face", ["blank", "sauron", "corruption-1"])
def test_from_57_three_faces_outrun_the_last_event_with_no_roll_on_sixty(face):
    t = facing("mordor", 6, markers={"travelling": 10}, dice=[face, "blank"]).use("the-ring", "travelling")
    assert (ending(t)[0], len(rollers(t))) == ("victory", 2)


@pytest.mark.ruling("knizia-65", "knizia-33")
@pytest.mark.parametrize(("face", "score"), [("corruption-2", 59), ("discard-2", 59), ("corruption-3", 58)])
def test_from_57_the_other_faces_lose_on_58_or_59(face, score):
    t = facing("mordor", 6, markers={"travelling": 10}, frodo=hobbit("grey-hiding", "grey-hiding"), dice=[face])
    assert ending(t.use("the-ring", "travelling").proceed()) == ("defeat-ring", score)


@pytest.mark.ruling("knizia-65")
def test_a_bearer_who_falls_to_the_rings_roll_moves_no_marker():
    t = facing("mordor", 6, markers={"travelling": 10}, frodo=hobbit(corruption=14), dice=["corruption-1"])
    assert ending(t.use("the-ring")) == ("defeat-bearer", 57)
