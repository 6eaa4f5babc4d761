from contextlib import closing

import pytest
from msgspec.structs import replace

from tests.bots.orchard import APPLE, DRAW, GATHER, KEEP, OTHER_APPLE, PEAR, REST, SHOUT, TRIP, WIN
from westmarch import IllegalChoice, WestmarchError
from westmarch.kernel.records import DONE, PASS, Message
from westmarch.server import autoplay
from westmarch.server.messages import NewTable, Seat, Settings, Window
from westmarch.server.store import Store
from westmarch.server.table import Table, create_table

pytestmark = pytest.mark.usefixtures("orchard")


@pytest.fixture
def sit(store):
    def sit(*bots, verbs="rest gather draw win lose trip", **settings):
        seats = tuple(Seat("Sam", bot) for bot in bots or [None])
        options = {"players": len(seats), "verbs": verbs}
        return Table(
            store, create_table(store, NewTable("orchard", options, seats, 1, Settings(**settings)), options).id
        )

    return sit


@pytest.fixture
def restarted(tmp_path):
    """The latest table, as a server that starts now would find it."""
    with closing(Store(tmp_path)) as store:
        yield lambda: Table(store, store.tables()[0].id)


def play(table, *options):
    for option in options:
        table.choose(option)
    return table


def where(table):
    view = table.snapshot().view
    return view.table.turn, view.decision.prompt.id


def log(table):
    return [entry.id for entry in table.snapshot().view.log]


def assert_refused(table, message_id, action, *args):
    before = table.snapshot()
    with pytest.raises(WestmarchError) as refused:
        action(*args)
    assert (refused.value.message_id, table.snapshot()) == (message_id, before)


class TestSeats:
    def test_the_deciding_person_is_shown_and_may_look_at_another(self, sit):
        table = play(sit(None, None), REST)
        assert (table.snapshot().view.seat, table.snapshot(0).view.seat) == (1, 0)
        assert table.snapshot(0).view.decision.options == ()

    @pytest.mark.parametrize("seat", [1, 2, -1])
    def test_only_a_persons_seat_can_be_looked_at(self, sit, seat):
        table = sit(None, "heuristic")
        assert_refused(table, "server-not-your-seat", table.snapshot, seat)

    def test_bots_play_from_the_start_and_after_each_choice(self, sit):
        table = sit("heuristic", None)
        assert (where(table), table.snapshot().can_undo) == ((2, "action"), False)
        assert log(play(table, REST)) == ["rest", "shout", "rest", "rest", "shout"]

    def test_a_game_that_a_bot_ends_is_shown_from_a_persons_seat(self, sit, store):
        view = sit("heuristic", None, verbs="win lose").snapshot().view
        assert (view.seat, view.result.winners, store.tables()[0].finished) == (1, (0,), True)

    def test_a_table_needs_a_person(self, sit, store):
        with pytest.raises(WestmarchError, match="At least one seat"):
            sit("random", "heuristic")
        assert store.tables() == []


class TestDrafts:
    def test_a_draft_is_not_stored_until_it_is_complete(self, sit, restarted):
        table = play(sit(), GATHER, APPLE)
        assert (table.snapshot().drafting, log(restarted())) == (True, [])
        table.choose(DONE)
        assert (table.snapshot().drafting, log(restarted())) == (False, ["gather", "picked-0"])

    @pytest.mark.parametrize("drop", [Table.back, Table.undo])
    def test_a_draft_is_dropped_whole(self, sit, drop):
        table = play(sit(), REST, GATHER, APPLE)
        drop(table)
        assert (where(table), log(table), table.snapshot().drafting) == ((2, "action"), ["rest"], False)

    def test_a_complete_draft_is_one_choice_to_undo(self, sit):
        table = play(sit(), GATHER, APPLE, PEAR, DONE)
        table.undo()
        assert (log(table), table.snapshot().can_undo) == ([], False)

    def test_the_last_possible_pick_still_waits_to_be_confirmed(self, sit):
        snapshot = play(sit(), GATHER, APPLE, OTHER_APPLE, PEAR).snapshot()
        assert (snapshot.drafting, snapshot.view.decision.options) == (True, (DONE,))

    def test_unpicking_keeps_a_later_pick_that_thereby_becomes_a_twin(self, sit):
        table = play(sit(), GATHER, APPLE, OTHER_APPLE)
        table.unpick(APPLE)
        assert table.snapshot().view.decision.picked == (OTHER_APPLE,)
        assert log(play(table, DONE)) == ["gather", "picked-1"]

    @pytest.mark.parametrize("option", [OTHER_APPLE, PEAR, GATHER])
    def test_only_a_pick_that_was_made_can_be_unpicked(self, sit, option):
        table = play(sit(), GATHER, APPLE)
        assert_refused(table, "server-cannot-unpick", table.unpick, option)

    def test_a_reveal_cannot_be_backed_out_of(self, sit, restarted):
        table = play(sit(), DRAW)
        table.back()
        assert where(table) == where(restarted()) == (1, "keep")

    def test_changing_settings_keeps_the_draft(self, sit):
        table = play(sit(), GATHER, PEAR)
        table.change_settings(Settings(hold=True))
        assert table.snapshot().view.decision.picked == (PEAR,)


class TestUndo:
    def test_it_goes_past_bots_and_routine_passes(self, sit):
        table = sit(None, "heuristic")
        before = table.snapshot().view
        assert where(play(table, REST)) == (3, "action")
        table.undo()
        assert table.snapshot().view == before
        assert_refused(table, "server-nothing-to-undo", table.undo)

    def test_it_does_not_buy_another_choice_from_a_random_bot(self, sit):
        table = sit(None, "random", "random", verbs="rest gather draw")
        first = log(play(table, REST))
        table.undo()
        assert log(play(table, REST)) == first

    def test_it_survives_a_restart_and_is_itself_stored(self, sit, restarted):
        play(sit(), REST, REST)
        restarted().undo()
        assert log(play(restarted(), GATHER, DONE)) == ["rest", "gather"]

    def test_it_reopens_a_finished_game(self, sit, store):
        play(sit(), WIN).undo()
        assert not store.tables()[0].finished

    def test_the_record_notes_a_reveal_that_was_undone(self, sit, restarted):
        table = play(sit(), DRAW, KEEP)
        table.undo()
        assert not table.snapshot().undid_reveal
        table.undo()
        assert restarted().snapshot().undid_reveal

    def test_a_setting_forbids_crossing_a_reveal(self, sit, restarted):
        play(sit(undo_past_reveals=False), DRAW, KEEP).undo()
        table = restarted()
        assert not table.snapshot().can_undo
        assert_refused(table, "server-undo-past-reveal", table.undo)

    def test_a_bots_reveal_counts(self, sit):
        assert not play(sit(None, "heuristic", verbs="draw rest", undo_past_reveals=False), REST).snapshot().can_undo

    def test_holding_after_an_undo_reaches_the_window_that_was_passed(self, sit):
        table = play(sit(), REST)
        table.undo()
        table.change_settings(Settings(hold=True))
        assert log(play(table, REST, SHOUT)) == ["rest", "shout"]

    def test_a_window_that_undo_returns_to_is_not_passed_again(self, sit, restarted):
        table = play(sit(hold=True), REST, PASS)
        table.change_settings(Settings(hold=False))
        table.undo()
        assert where(table) == where(restarted()) == (1, "window")


class TestSteppingIn:
    def test_a_passed_window_is_listed_and_reopened_after_a_restart(self, sit, restarted):
        assert play(sit(None, None), REST).snapshot().passed == (Window(0, Message("window")),)
        restarted().reopen(0)
        table = restarted()
        assert (where(table), table.snapshot().passed) == ((1, "window"), ())
        assert log(play(table, SHOUT)) == ["rest", "shout"]

    def test_it_takes_back_what_bots_did_since_and_is_itself_undone(self, sit):
        table = play(sit(None, "heuristic"), REST)
        before = table.snapshot()
        table.reopen(0)
        assert log(table) == ["rest"]
        table.undo()
        assert replace(table.snapshot(), version=before.version) == before

    def test_a_reveal_closes_the_windows_before_it(self, sit):
        table = play(sit(None, "heuristic", verbs="draw rest"), REST)
        assert table.snapshot().passed == ()
        assert_refused(table, "server-window-closed", table.reopen, 0)

    def test_a_window_after_a_reveal_is_reopened_even_if_undo_may_not_cross_one(self, sit):
        table = play(sit(undo_past_reveals=False), DRAW, KEEP)
        table.reopen(0)
        assert (where(table), table.snapshot().undid_reveal) == ((1, "window"), False)

    @pytest.mark.parametrize("window", [-1, 1])
    def test_only_a_listed_window_is_reopened(self, sit, window):
        table = play(sit(), REST)
        assert_refused(table, "server-window-closed", table.reopen, window)


class TestNothingIsLost:
    def test_an_illegal_choice_changes_nothing(self, sit):
        table = play(sit(), GATHER, APPLE)
        assert_refused(table, "error-illegal-choice", table.choose, APPLE)

    def test_a_script_that_raises_changes_nothing(self, sit, restarted):
        table = play(sit(), REST)
        before = table.snapshot()
        with pytest.raises(KeyError):
            table.choose(TRIP)
        assert (table.snapshot(), restarted().snapshot().view) == (before, before.view)

    def test_a_bots_illegal_choice_is_not_blamed_on_the_player(self, sit, orchard):
        table = sit(None, "heuristic")
        orchard.heuristic = lambda table, decision: PEAR
        with pytest.raises(RuntimeError) as fault:
            table.choose(REST)
        assert (type(fault.value.__cause__), where(table)) == (IllegalChoice, (1, "action"))

    def test_routine_choices_without_end_are_given_up(self, sit, orchard, monkeypatch):
        table = sit()
        monkeypatch.setattr(autoplay, "DECISION_CAP", 100)
        orchard.routine_choice = lambda game: game.decision.options[0]
        with pytest.raises(autoplay.Stalled):
            table.choose(REST)
        assert where(table) == (1, "action")

    def test_a_position_that_cannot_be_shown_is_not_kept(self, sit, orchard, restarted):
        table, show = sit(), orchard.table
        orchard.table = lambda state, *rest: show(state, *rest) if state.turn == 1 else 1 / 0
        with pytest.raises(ZeroDivisionError):
            table.choose(REST)
        assert where(restarted()) == (1, "action")

    def test_a_full_disk_leaves_the_table_at_its_last_choice(self, sit, store, restarted):
        table = sit()
        store._db.execute("PRAGMA max_page_count = 1")  # SQLite then refuses to grow, as on a full disk
        with pytest.raises(WestmarchError, match="disk is full"):
            play(table, *[REST] * 40)
        assert table.snapshot().view == restarted().snapshot().view
        store._db.execute("PRAGMA max_page_count = 1000")
        assert play(table, REST).snapshot().view == restarted().snapshot().view

    def test_a_second_server_cannot_overwrite_the_firsts_choices(self, sit, restarted):
        first = play(sit(), REST)
        second = restarted()
        first.choose(REST)
        assert_refused(second, "server-changed-elsewhere", second.undo)
        assert_refused(second, "server-changed-elsewhere", second.choose, DRAW)
        assert log(restarted()) == ["rest", "rest"]

    def test_a_restart_repeats_no_version(self, sit, restarted):
        before = play(sit(), REST).snapshot()
        after = restarted().snapshot()
        assert after.version > before.version
        assert replace(after, version=before.version) == before
