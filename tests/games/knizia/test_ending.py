import pytest

from tests.games.knizia.scenes import (
    ALL_TOKENS,
    ending,
    facing,
    on_sixty,
    rollers,
    rolling,
    shields,
)
from tests.kit.knizia import hobbit, table


@pytest.mark.ruling("knizia-71")
@pytest.mark.parametrize("face", ["corruption-2", "corruption-3"])
def test_meeting_or_passing_sauron_costs_cards_tokens_and_turn_but_not_shields(face):
    t = rolling(face, active="pippin", pippin=hobbit("gimli", corruption=13, shields=4, tokens=["sun"])).proceed()
    assert (t.pippin.eliminated, t.pippin.hand, t.pippin.tokens, t.pippin.shields) == (True, [], (), 4)
    assert (t.discard, t.active, t.moment, t.result) == (["gimli"], "frodo", "before-tile", None)


@pytest.mark.ruling("knizia-71")
def test_sauron_takes_every_hobbit_he_reaches_or_passes():
    t = facing("helms-deep", 3, frodo=hobbit(corruption=12), sam=hobbit(corruption=13), pippin=hobbit(corruption=14))
    assert [h.eliminated for h in t.proceed().state.hobbits] == [False, True, True]


@pytest.mark.ruling("knizia-71")
@pytest.mark.parametrize(
    ("name", "hand", "falls"), [("pippin", ["bow"], True), ("sam", ["bow"], False), ("sam", [], True)]
)
def test_too_few_cards_for_the_die_eliminate(name, hand, falls):
    t = rolling("discard-2", active=name, **{name: hobbit(*hand)}).proceed()
    assert getattr(t, name).eliminated == falls


@pytest.mark.ruling("knizia-71")
def test_the_eliminated_take_no_turn_and_suffer_no_event():
    t = facing("moria", 2, players=3, then=["hiding"], sam=hobbit(eliminated=True), dice=["blank"] * 2)
    t.turn_tile().to("move").decline().proceed()
    assert (rollers(t), t.active) == (["frodo", "pippin"], "pippin")


@pytest.mark.ruling("knizia-71")
def test_their_shields_neither_call_gandalf_nor_pay():
    t = facing("shelobs-lair", 1, sam=hobbit(eliminated=True, shields=9))
    assert not t.can_use("gandalf")
    assert ("gollum" in t.proceed().gone, t.sam.shields) == (True, 9)


def gollum_from_57(corruption, *dice):
    t = table(
        "mordor",
        active="pippin",
        markers={"travelling": 10},
        tiles=["hiding"],
        pippin=hobbit("gollum", corruption=corruption),
        dice=dice,
    )
    return t.turn_tile().play("gollum", on="travelling").proceed()


@pytest.mark.ruling("knizia-71", "knizia-48", "knizia-66")
def test_gollum_from_57_to_60_is_three_rolls_before_mount_doom():
    t = gollum_from_57(0, "corruption-1", "corruption-1", "corruption-1", "blank")
    assert (rollers(t), t.pippin.corruption, ending(t)[0]) == (["pippin"] * 4, 3, "victory")


@pytest.mark.ruling("knizia-71", "knizia-73")
def test_who_falls_to_the_first_of_them_rolls_no_more_and_the_next_player_tries_at_mount_doom():
    t = gollum_from_57(14, "corruption-1", "blank")
    assert (rollers(t), ending(t)[0]) == (["pippin", "frodo"], "victory")


@pytest.mark.ruling("knizia-72", "knizia-73")
def test_the_next_living_player_tries_if_the_active_one_falls_on_sixty():
    t = on_sixty(
        "corruption-1", "blank", players=4, active="sam", sam=hobbit(corruption=14), pippin=hobbit(eliminated=True)
    )
    assert (rollers(t.proceed()), ending(t)[0]) == (["sam", "merry"], "victory")


@pytest.mark.ruling("knizia-72", "knizia-74")
def test_a_bearer_who_falls_on_sixty_loses_the_game():
    t = on_sixty("corruption-1", frodo=hobbit(corruption=14, shields=3)).proceed()
    assert (ending(t), t.logged("mount-doom")) == (("defeat-bearer", 60), [])


@pytest.mark.ruling("knizia-72", "knizia-51")
def test_the_belt_spares_the_roll_on_sixty():
    t = on_sixty("blank", sam=hobbit("belt")).to("before-roll").use("belt")
    assert (rollers(t), ending(t)[0]) == (["frodo"], "victory")


@pytest.mark.ruling("knizia-73")
def test_at_mount_doom_the_former_bearer_may_fall_and_the_next_wins_the_large_shield():
    t = on_sixty("blank", "corruption-1", "corruption-3", frodo=hobbit(corruption=14), big_shields=[2]).proceed()
    assert (t.frodo.eliminated, shields(t), ending(t), t.result.winners) == (True, [0, 2], ("victory", 62), (0, 1))


@pytest.mark.ruling("knizia-73")
def test_the_eye_at_mount_doom_may_take_another_hobbit_and_the_ring_is_still_destroyed():
    t = on_sixty("blank", "sauron", active="sam", frodo=hobbit(corruption=14)).proceed()
    assert (t.frodo.eliminated, ending(t)[0]) == (True, "victory")


@pytest.mark.ruling("knizia-73", "knizia-55")
def test_mithril_at_mount_doom_wins():
    t = on_sixty("blank", "corruption-3", frodo=hobbit("mithril", corruption=14)).to("rolled").use("mithril")
    assert (t.frodo.eliminated, ending(t)[0]) == (False, "victory")


@pytest.mark.ruling("knizia-72", "knizia-73", "knizia-74")
@pytest.mark.parametrize("dice", [["sauron"], ["corruption-1", "corruption-1"]])
def test_all_falling_at_mount_doom_scores_sixty(dice):
    t = on_sixty("blank", *dice, frodo=hobbit(corruption=14, shields=4), sam=hobbit(corruption=14)).proceed()
    assert (ending(t), t.result.winners) == (("defeat-all", 60), ())


@pytest.mark.ruling("knizia-74")
def test_twenty_five_shields_with_those_of_the_fallen_score_85_for_all():
    t = on_sixty(
        "blank",
        "blank",
        frodo=hobbit(shields=10),
        sam=hobbit(shields=8),
        pippin=hobbit(shields=4, eliminated=True),
        big_shields=[3],
    )
    assert (t.proceed().result.scores, t.result.winners) == ((85, 85, 85), (0, 1, 2))


@pytest.mark.ruling("knizia-74", "knizia-72")
@pytest.mark.parametrize(
    ("place", "markers", "score"),
    [("mordor", {"travelling": 4}, 52), ("mordor", {"travelling": 5}, 52), ("moria", {"fighting": 3, "hiding": 7}, 13)],
)
def test_the_bearers_fall_scores_the_main_track_without_shields(place, markers, score):
    t = (
        table(place, markers=markers, tiles=["ring-bearer"], frodo=hobbit(corruption=14, shields=4))
        .turn_tile()
        .proceed()
    )
    assert ending(t) == ("defeat-bearer", score)


@pytest.mark.ruling("knizia-74")
def test_a_fall_before_moria_scores_nothing():
    t = table("bag-end", frodo=hobbit(corruption=14), dice=["corruption-1"]).choose("roll")
    assert ending(t) == ("defeat-bearer", 0)


@pytest.mark.ruling("knizia-74")
def test_a_fall_in_lothlorien_scores_what_moria_reached():
    t = table(
        at="board-ends",
        markers={"fighting": 7},
        frodo=hobbit("white-wild", tokens=ALL_TOKENS, corruption=14, shields=2),
    )
    assert ending(t.rig("corruption-1").decline().refuse().proceed()) == ("defeat-bearer", 17)
