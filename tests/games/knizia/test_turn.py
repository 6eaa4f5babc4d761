import pytest

from tests.games.knizia.scenes import (
    ALL_TOKENS,
    acting,
    corruptions,
    hand_sizes,
    rolling,
)
from tests.kit.knizia import hobbit, table
from westmarch.games.knizia.components import CARDS


@pytest.mark.ruling("knizia-58", "knizia-59")
def test_a_turn_starts_by_turning_the_top_tile_face_up():
    t = table(tiles=["hiding", "sundial"]).turn_tile()
    assert (t.moment, t.markers["hiding"], t.tiles[0]) == ("tile-turned", 0, "tile-sundial")
    assert [tile["code"] for tile in t.game.view(1)["table"]["turned_tiles"]] == ["tile-hiding"]


@pytest.mark.ruling("knizia-60", "knizia-63")
def test_tiles_are_turned_until_an_activity_and_stay_face_up():
    t = table(tiles=["ring-bearer", "sundial", "hiding", "sundial"]).turn_tile().turn_tile().turn_tile().proceed()
    assert (t.prompt, t.event, t.markers["hiding"], t.frodo.hand) == ("move", 1, 1, ["book"])
    t.play("book").decline().proceed()
    assert (t.active, len(t.turned_tiles), len(t.tiles), t.discard) == ("sam", 3, 20, ["book"])


@pytest.mark.ruling("knizia-60")
def test_the_ring_tile_corrupts_the_bearer_whoever_is_active():
    t = table(active="sam", tiles=["ring-bearer"]).turn_tile().proceed()
    assert (corruptions(t), t.active, t.moment) == ([1, 0], "sam", "before-tile")


@pytest.mark.ruling("knizia-60")
def test_a_volunteer_takes_two_for_the_eye_tile():
    t = table(tiles=["sauron"]).turn_tile().to("volunteer").decline().choose("volunteer")
    assert (corruptions(t), t.sauron, t.moment) == ([0, 2], 15, "before-tile")


@pytest.mark.ruling("knizia-60")
def test_without_a_volunteer_sauron_advances_one():
    t = table(tiles=["sauron"]).turn_tile().refuse()
    assert (corruptions(t), t.sauron) == ([0, 0], 14)


@pytest.mark.ruling("knizia-60")
def test_three_cards_from_the_group_hold_back_their_sundial():
    t = table(tiles=["sundial-cards"], frodo=hobbit("gimli"), sam=hobbit("bow", "belt")).turn_tile()
    t.pay("gimli").pay("bow", "belt")
    assert (t.event, hand_sizes(t), t.moment) == (0, [0, 0], "before-tile")


@pytest.mark.ruling("knizia-60")
@pytest.mark.parametrize("token", ALL_TOKENS)
def test_a_card_a_token_and_a_shield_hold_back_theirs(token):
    t = table(tiles=["sundial-items"], frodo=hobbit("gimli"), sam=hobbit(tokens=[token]), pippin=hobbit(shields=2))
    t.turn_tile().pay("gimli").pay(token).pay(1)
    assert (t.event, t.frodo.hand, t.sam.tokens, t.pippin.shields) == (0, [], (), 1)


@pytest.mark.ruling("knizia-60")
@pytest.mark.parametrize("tile", ["sundial-cards", "sundial-items"])
def test_an_unpaid_sundial_brings_the_next_event(tile):
    t = table(tiles=[tile], frodo=hobbit("gimli", "bow", shields=1)).turn_tile().proceed()
    assert (t.event, hand_sizes(t), t.frodo.shields) == (1, [2, 0], 1)


@pytest.mark.ruling("knizia-61")
@pytest.mark.parametrize(
    ("tile", "hiding", "tracks"),
    [("friendship", 0, {"fighting", "hiding", "travelling"}), ("hiding", 7, {"fighting", "travelling"})],
)
def test_a_tile_for_an_absent_or_finished_track_must_move_another(tile, hiding, tracks):
    t = table(tiles=[tile], markers={"hiding": hiding}).turn_tile().to("track")
    assert t.offers == tracks
    assert (t.choose("fighting").markers["fighting"], t.frodo.shields) == (1, 1)


@pytest.mark.ruling("knizia-61", "knizia-47")
def test_a_grey_hiding_then_gimli():
    t = acting(active="sam", sam=hobbit("grey-hiding", "gimli")).play("grey-hiding")
    assert t.sam.hand == ["gimli", "book"]
    t.play("gimli").proceed()
    assert (t.markers["hiding"], t.markers["fighting"], t.sam.shields) == (1, 2, 3)
    assert (t.discard, t.active) == (["grey-hiding", "gimli"], "frodo")


@pytest.mark.ruling("knizia-61")
def test_the_book_is_won_with_a_white_card_and_played_at_once():
    t = acting(active="sam", sam=hobbit("white-hiding")).play("white-hiding").play("book")
    assert (t.markers["hiding"], t.sam.tokens) == (2, ("ring",))


@pytest.mark.ruling("knizia-61", "knizia-62")
@pytest.mark.parametrize(
    ("first", "left"), [("grey-hiding", {"white-fighting", "gimli"}), ("gimli", {"grey-hiding", "bow"})]
)
def test_the_second_card_is_of_the_other_colour_and_no_rest_follows_a_card(first, left):
    t = acting(active="sam", sam=hobbit("grey-hiding", "bow", "white-fighting", "gimli", corruption=1)).play(first)
    assert t.to("move").offers == {*left, "pass"}


@pytest.mark.ruling("knizia-61")
def test_a_double_wild_moves_one_marker_all_the_way():
    t = acting(frodo=hobbit("aragorn"))
    assert [o.detail for o in t.options() if o.verb == "play"] == ["fighting", "hiding", "travelling"]
    t.play("aragorn", on="hiding")
    assert (t.markers, t.frodo.hand, t.frodo.tokens) == (
        {"fighting": 0, "hiding": 2, "travelling": 1},
        ["book"],
        ("ring",),
    )


@pytest.mark.ruling("knizia-61")
def test_a_marker_stops_at_the_end_of_its_track():
    t = acting(markers={"hiding": 6}, frodo=hobbit("legolas")).play("legolas")
    assert (t.markers["hiding"], t.frodo.tokens) == (7, ("heart",))


@pytest.mark.ruling("knizia-61")
@pytest.mark.parametrize("card", ["grey-friendship", "grey-hiding"])
def test_a_card_for_an_absent_or_finished_track_is_merely_discarded(card):
    t = acting(markers={"hiding": 7}, frodo=hobbit(card)).play(card)
    assert (t.markers, t.discard) == ({"fighting": 0, "hiding": 7, "travelling": 1}, [card])


@pytest.mark.ruling("knizia-61", "knizia-40", "knizia-49")
def test_yellow_and_gandalf_cards_come_on_top_of_the_two():
    t = acting(frodo=hobbit("elessar", "gimli", "boat", corruption=3, shields=4))
    t.use(("elessar", "frodo")).play("gimli").use("gandalf", "healing").play("boat")
    assert (t.frodo.corruption, t.markers["fighting"], t.markers["travelling"]) == (0, 2, 2)


@pytest.mark.ruling("knizia-62")
@pytest.mark.parametrize(("way", "cards", "corruption"), [("draw", 3, 2), ("heal", 1, 1), ("pass", 1, 2)])
def test_instead_of_playing_draw_two_or_step_back_or_do_nothing(way, cards, corruption):
    t = acting(frodo=hobbit("gimli", corruption=2)).choose(way).proceed()
    assert (len(t.frodo.hand), t.frodo.corruption, t.active) == (cards, corruption, "sam")


@pytest.mark.ruling("knizia-61")
def test_a_healing_space_steps_its_player_back():
    t = acting("shelobs-lair", markers={"travelling": 7}, frodo=hobbit(corruption=2))
    assert t.frodo.corruption == 1


@pytest.mark.ruling("knizia-64")
@pytest.mark.parametrize(
    ("face", "corruption", "sauron"),
    [("blank", 0, 15), ("sauron", 0, 14), ("corruption-1", 1, 15), ("corruption-2", 2, 15), ("corruption-3", 3, 15)],
)
def test_the_die(face, corruption, sauron):
    t = rolling(face).proceed()
    assert (corruptions(t), t.sauron) == ([corruption, 0], sauron)


@pytest.mark.ruling("knizia-64", "knizia-49")
def test_the_die_takes_any_two_cards_and_cannot_be_refused():
    t = rolling("discard-2", frodo=hobbit("gimli", "staff", "bow", shields=5)).to("offer")
    assert t.offers == {"gimli", "staff", "bow"}
    assert t.pay("gimli", "staff").discard == ["gimli", "staff"]


@pytest.mark.ruling("knizia-46")
def test_an_empty_deck_is_rebuilt_from_the_discarded_hobbit_cards_alone():
    t = acting(deck=["grey-hiding"], deck_size=1, discard=["gimli", "staff"]).choose("draw")
    assert (t.frodo.hand[0], len(t.frodo.hand), len(t.deck), t.discard) == ("grey-hiding", 2, 58, [])
    assert all(CARDS[code].place is None for code in t.deck)
    assert {"gimli", "staff"} <= set(t.gone)
    assert t.deck != sorted(t.deck, key=list(CARDS).index)


def test_a_sundial_acts_even_if_the_active_player_falls_before_it_does():
    t = table(sam=hobbit(corruption=9), pippin=hobbit(), active="sam", sauron=10, tiles=["sundial"], dice=["sauron"])
    t.turn_tile().use("the-ring").choose("hiding").proceed()
    assert (t.sam.eliminated, t.event, t.active) == (True, 1, "pippin")
