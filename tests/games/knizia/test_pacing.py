import pytest

from tests.games.knizia.scenes import (
    facing,
    rolling,
)
from tests.kit.knizia import hobbit, table
from westmarch.games import definition
from westmarch.games.protocol import Stops
from westmarch.kernel.records import PASS

BOARD_GAME = definition("knizia")


def next_stop(t):
    """Pass all that a table would pass unasked."""
    while (choice := BOARD_GAME.routine_choice(t.game)) is not None:
        t.take(choice)
    return t


def stop_for(t, power, moment):
    """Decline everything, until the table stops at that moment for a seat that has the power."""
    while not (next_stop(t).moment == moment and power in t.offers):
        t.expect(t.result is None and not t.logged("eliminated"), f"the table never stopped for {power} at {moment}")
        t.decline()
    return t


def all_stand(t):
    return not t.logged("eliminated") and (t.result is None or bool(t.result.winners))


@pytest.mark.parametrize("active", ["frodo", "sam", "pippin"])
def test_a_quiet_turn_stops_only_for_the_active_players_moves(active):
    t = table(
        active=active,
        tiles=["ring-bearer", "travelling", "travelling"],
        frodo=hobbit("athelas", "belt", "elessar", "gimli", "bow", shields=5),
        sam=hobbit("lembas", "miruvor", "mithril", "boromir", "anduril", shields=5),
        pippin=hobbit("phial", "staff", "legolas", "boat", shields=5, corruption=2),
    )
    for card in getattr(t, active).hand[-2:]:
        assert (next_stop(t).prompt, t.asked) == ("move", active)
        t.choose(card)
    assert (next_stop(t).prompt, t.turn) == ("move", 2)


def test_no_real_choice_is_made_unasked():
    t = facing("moria", 1, frodo=hobbit("aragorn"))
    assert next_stop(t).prompt == "offer"


def test_a_finished_game_has_no_routine_choice():
    assert BOARD_GAME.routine_choice(facing("mordor", 6).proceed().game) is None


@pytest.mark.parametrize(
    ("card", "tile", "moment"),
    [("belt", "fighting", "before-roll"), ("mithril", "fighting", "rolled"), ("staff", "sundial-cards", "tile-turned")],
)
def test_it_stops_for_a_card_whose_moment_has_come(card, tile, moment):
    t = table(markers={"fighting": 6}, tiles=[tile], dice=["corruption-1"], sam=hobbit(card))
    assert stop_for(t, card, moment).asked == "sam"


def test_it_stops_for_magic_and_for_athelas():
    assert next_stop(facing("moria", 1, sam=hobbit(shields=5))).moment == "event"
    assert next_stop(table(at="board-ends", sam=hobbit("athelas"))).moment == "missing-tokens"


@pytest.mark.parametrize(
    ("face", "power", "use"),
    [
        ("corruption-1", "elessar", ["elessar"]),
        ("sauron", "elessar", ["elessar"]),
        ("corruption-2", "gandalf", ["gandalf", "healing"]),
        ("discard-2", "lembas", [("lembas", "frodo")]),
        ("discard-2", "gandalf", ["gandalf", "persistence", "frodo"]),
    ],
)
def test_it_stops_before_a_fatal_roll_takes_effect(face, power, use):
    t = rolling(face, frodo=hobbit(corruption=14), sam=hobbit("elessar", "lembas", shields=5))
    assert all_stand(stop_for(t, power, "rolled").choose(*use).proceed())


@pytest.mark.parametrize("tile", ["ring-bearer", "sauron", "sundial"])
def test_it_stops_for_elessar_before_a_fatal_tile_or_event(tile):
    t = table(tiles=[tile], frodo=hobbit(corruption=14), sam=hobbit("elessar"))
    assert all_stand(stop_for(t, "elessar", "peril").choose("elessar").proceed())


def test_it_stops_before_missing_tokens_eliminate():
    t = table("helms-deep", at="board-ends", frodo=hobbit("elessar"), sam=hobbit(corruption=12))
    stop_for(t, "elessar", "missing-tokens")
    assert all_stand(t.choose(("elessar", "sam")).proceed())


def test_it_stops_before_the_dead_take_a_hobbit_who_cannot_pay():
    t = facing("shelobs-lair", 2, sam=hobbit("miruvor", "sting", shields=3))
    assert all_stand(stop_for(t, "miruvor", "before-paying").choose("miruvor").pay("sting").pay(3))


def test_it_stops_before_pelennors_discard_eliminates():
    t = facing("mordor", 3, sam=hobbit("lembas", tokens=["heart"]), dice=["blank"])
    assert all_stand(stop_for(t, "lembas", "before-paying").choose(("lembas", "frodo")).proceed())


@pytest.mark.parametrize(
    ("power", "moment", "tile", "travelling"),
    [
        ("phial", "before-tile", "sundial", 0),
        ("gandalf", "before-tile", "sundial", 0),
        ("staff", "tile-turned", "sundial-cards", 0),
        ("the-ring", "tile-turned", "sundial", 9),
        ("the-ring", "tile-turned", "sundial-items", 9),
        ("the-ring", "tile-turned", "sundial", 7),
        ("gandalf", "tile-turned", "sundial", 7),
        ("gandalf", "tile-turned", "sundial", 11),
    ],
)
def test_it_stops_for_all_that_could_avert_mordors_last_event(power, moment, tile, travelling):
    t = table(
        "mordor", event=5, markers={"travelling": travelling}, tiles=[tile], sam=hobbit("phial", "staff", shields=5)
    )
    assert stop_for(t, power, moment).result is None


def test_it_stops_for_the_ring_when_ending_the_board_would_escape_a_fatal_tile():
    t = table(markers={"fighting": 6}, tiles=["ring-bearer"], frodo=hobbit(corruption=14))
    assert stop_for(t, "the-ring", "tile-turned").result is None


@pytest.mark.parametrize(("power", "use"), [("lembas", [("lembas", "frodo")]), ("gandalf", ["gandalf", "frodo"])])
def test_it_stops_for_the_cards_that_would_pay_off_mordors_last_sundial(power, use):
    t = table("mordor", event=5, tiles=["sundial-cards"], sam=hobbit("lembas", shields=5))
    stop_for(t, power, "before-paying").choose(*use).pay(*["white-fighting"] * 3)
    assert (all_stand(t), t.event) == (True, 5)


def test_it_stops_for_guidance_when_a_track_would_give_what_mordors_last_sundial_asks():
    t = table("mordor", event=5, tiles=["sundial-items"], frodo=hobbit("bow"), sam=hobbit(shields=5))
    stop_for(t, "gandalf", "tile-turned").choose("gandalf", "guidance", "fighting").pay("bow", "heart", 1)
    assert (all_stand(t), t.event) == (True, 5)


def test_it_stops_for_lembas_when_an_unpaid_event_would_be_fatal():
    t = facing("moria", 5, frodo=hobbit(corruption=13), sam=hobbit("lembas"))
    stop_for(t, "lembas", "before-paying").choose(("lembas", "frodo")).pay(*["white-fighting"] * 5)
    assert all_stand(t)


def test_it_stops_for_miruvor_when_a_personal_cost_unpaid_would_be_fatal():
    t = facing("moria", 3, frodo=hobbit(corruption=14), sam=hobbit("miruvor", "gimli"), deck=["grey-fighting"])
    assert all_stand(stop_for(t, "miruvor", "before-paying").choose("miruvor").pay("gimli"))


@pytest.mark.parametrize(
    ("power", "use"), [("the-ring", ["the-ring", "travelling"]), ("gandalf", ["gandalf", "guidance", "travelling"])]
)
@pytest.mark.parametrize(
    ("place", "event", "markers"), [("moria", 4, {"hiding": 7, "travelling": 6}), ("helms-deep", 3, {"travelling": 4})]
)
def test_it_stops_when_a_side_track_would_avert_a_fatal_event(place, event, markers, power, use):
    gandalf = ["guidance", "healing"]
    t = facing(
        place,
        event,
        markers=markers,
        gandalf=gandalf,
        frodo=hobbit(corruption=13),
        sam=hobbit(shields=5),
        dice=["blank"],
    )
    assert all_stand(stop_for(t, power, "tile-turned").choose(*use).proceed())


@pytest.mark.parametrize("power", ["phial", "gandalf"])
@pytest.mark.parametrize(("tile", "corruption"), [("ring-bearer", 14), ("sundial", 13)])
def test_it_stops_for_the_phial_and_foresight_when_the_next_tile_could_be_fatal(tile, corruption, power):
    sam = hobbit("phial", shields=5)
    t = table("helms-deep", event=2, tiles=[tile], gandalf=["foresight"], frodo=hobbit(corruption=corruption), sam=sam)
    assert stop_for(t, power, "before-tile").result is None


def automatic(t, **stops):
    return BOARD_GAME.pacing.automatic_choice(t.game, Stops(**stops))


def test_a_player_may_ask_to_stop_before_each_tile():
    t = table(tiles=["travelling"], sam=hobbit("phial"))
    assert (t.moment, automatic(t), automatic(t, moments=("event",))) == ("before-tile", PASS, PASS)
    assert (automatic(t, moments=("before-tile",)), automatic(t, hold=True)) == (None, None)
    assert "before-tile" in dict(BOARD_GAME.pacing.stop_points())


def test_a_power_may_have_a_standing_answer():
    t = stop_for(rolling("corruption-1", sam=hobbit("mithril")), "mithril", "rolled")
    assert (automatic(t), automatic(t, responses={"mithril": "never"})) == (None, PASS)
    assert automatic(t, responses={"mithril": "always"}) == t.game.decision.options[0]


def test_never_gives_way_when_a_hobbit_is_at_stake():
    t = stop_for(rolling("corruption-1", frodo=hobbit(corruption=14), sam=hobbit("mithril")), "mithril", "rolled")
    assert automatic(t, responses={"mithril": "never"}) is None
