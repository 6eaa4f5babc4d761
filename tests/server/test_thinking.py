from types import SimpleNamespace

import pytest

from tests.bots.orchard import APPLE, DRAW, GATHER, KEEP, PEAR, REST, SHOUT, TRIP
from tests.server.gate import Gate
from tests.server.party import claim
from tests.server.site import Site
from westmarch.kernel.records import DONE, PASS
from westmarch.server import room, thinking
from westmarch.server.errors import Fault
from westmarch.server.messages import NewTable, Seat, Settings
from westmarch.server.store import Store
from westmarch.server.table import Table, create_table

pytestmark = pytest.mark.usefixtures("orchard")


@pytest.fixture
def search(monkeypatch):
    gate, real = Gate(), thinking.new_bot
    gate.made = []

    def new_bot(name, definition, seed):
        gate.made.append((name, seed))
        return real(name, definition, seed) if name == "heuristic" else SimpleNamespace(choose=gate)

    monkeypatch.setattr(thinking, "new_bot", new_bot)
    yield gate
    gate.answer(REST, REST)  # lets go any search that the test has left waiting


def against_a_bot(site):
    return site.post_table("orchard", {"players": 2}, [None, "search"], settings={"beat_ms": 0}).json["id"]


@pytest.fixture
def waiting(site, search):
    """A person who has rested, and whose partner has begun to think."""
    with site.tab(against_a_bot(site)) as tab:
        tab.send("choose", option=REST)
        search.wait()
        yield tab


def log(tab):
    return [entry["id"] for entry in tab.snapshot["view"]["log"]]


def sit(store, *bots, **settings):
    seats, options = tuple(Seat("", bot) for bot in bots), {"players": len(bots)}
    return Table(store, create_table(store, NewTable("orchard", options, seats, 1, Settings(**settings)), options).id)


def test_a_choice_shows_at_once_and_then_each_move_of_the_bot(waiting, search):
    assert (log(waiting), waiting.snapshot["thinking"]) == (["rest"], True)
    assert (waiting.decision["seat"], waiting.decision["options"]) == (1, [])
    search.answer(DRAW)
    assert (waiting.receive()["thinking"], log(waiting)) == (True, ["rest", "draw"])
    search.answer(KEEP)
    assert (waiting.receive()["thinking"], waiting.decision["seat"]) == (False, 0)


def test_a_run_of_picks_is_one_move_by_one_bot(waiting, search):
    search.answer(GATHER, PEAR, APPLE, DONE)
    waiting.receive()
    assert (log(waiting)[:4], len(search.made)) == (["rest", "gather", "picked-2", "picked-0"], 1)


def test_nobody_chooses_for_a_thinking_bot(waiting):
    assert waiting.send("choose", option=REST)["id"] == "server-not-your-decision"


def test_an_undo_does_not_wait_for_the_bot_whose_move_is_dropped(waiting, search):
    assert (waiting.send("undo")["thinking"], log(waiting)) == (False, [])
    waiting.send("choose", option=REST)
    search.answer(DRAW)
    search.wait()
    search.answer(REST)
    waiting.receive()
    assert "draw" not in log(waiting)


@pytest.mark.parametrize("command", ["undo", "concede"])
def test_a_command_that_crosses_a_bots_move_is_obeyed_once(waiting, search, command):
    seen = waiting.snapshot["version"]
    search.answer(DRAW)
    waiting.receive()
    after = waiting.send(command, version=seen)
    assert (after["thinking"], bool(after["view"]["result"])) == (False, command == "concede")
    assert waiting.send(command, version=seen) == after


def test_a_choice_that_crosses_a_bots_move_is_stale(waiting, search):
    seen = waiting.snapshot["version"]
    search.answer(REST)
    now = waiting.receive()
    assert waiting.send("choose", option=DRAW, version=seen) == now


def test_a_restart_keeps_what_was_shown_and_the_bot_goes_on_as_it_would_have(tmp_path, search):
    with Site.running(tmp_path) as site, site.tab(table := against_a_bot(site)) as tab:
        search.answer(DRAW)
        tab.send("choose", option=REST)
        shown = tab.receive()["view"]
        search.wait(), search.wait()
    with Site.running(tmp_path) as site, site.tab(table) as tab:
        assert (tab.snapshot["view"], tab.snapshot["thinking"]) == (shown, True)
        search.answer(KEEP, KEEP)
        assert (tab.receive()["view"]["decision"]["seat"], search.made[-1]) == (0, search.made[-2])
        assert tab.send("undo")["view"]["log"] == []


def test_leaving_and_coming_back_starts_no_second_search_beside_the_first(site, search):
    with site.tab(table := against_a_bot(site)) as tab:
        tab.send("choose", option=REST)
        search.wait()
    for _ in range(3):
        with site.tab(table) as tab:
            tab.send("look", seat=0), tab.send("look", seat=0)
    assert search.passages == 1


def test_partners_talk_while_a_bot_thinks_and_it_waits_for_their_proposal(site, search):
    seats = [{"name": "Host"}, {"name": "", "bot": "search"}, {"name": "", "open": True}]
    body = {"game": "orchard", "options": {"players": 3}, "seats": seats, "online": True, "settings": {"beat_ms": 0}}
    entry = site.request("POST", "/api/tables", body).json
    key = claim(site, entry, 2).json["key"]
    with site.tab(entry["id"], entry["key"]) as host, site.tab(entry["id"], key) as guest:
        host.send("choose", option=REST), guest.receive(), search.wait()
        guest.post("say", text="Wait!", nonce="1")
        assert host.receive(asides=True)["remarks"][0]["text"] == "Wait!"
        assert host.send("undo")["thinking"] is False
        search.answer(DRAW)
        assert guest.receive()["proposal"]["kind"] == "undo"
        assert guest.send("answer", accept=True)["view"]["log"] == []


@pytest.mark.parametrize("found", [KeyError("imagined"), SHOUT])
def test_a_failed_search_gives_way_to_the_rules_of_thumb(waiting, search, found):
    search.answer(found)
    assert (waiting.receive()["fault"], log(waiting)[:2]) == (False, ["rest", "rest"])


def test_a_fault_in_the_bots_real_move_is_reported_and_can_be_undone(waiting, search):
    search.answer(TRIP)
    assert waiting.receive()["id"] == "server-game-fault"
    assert waiting.send("undo")["view"]["log"] == []


def test_a_bot_that_finds_no_legal_move_is_reported_and_thinks_again_after_an_undo(waiting, search, orchard):
    orchard.heuristic = lambda table, decision: SHOUT
    search.answer(SHOUT)
    assert waiting.receive()["id"] == "server-game-fault"
    del orchard.heuristic
    waiting.send("undo"), waiting.send("choose", option=REST)
    search.answer(REST)
    assert waiting.receive()["view"]["decision"]["seat"] == 0


def test_a_move_that_could_not_be_stored_is_tried_again(waiting, search, monkeypatch):
    def fail_once(*_):
        monkeypatch.setattr(Store, "update_table", real)
        raise Fault("server-store-failed", {"reason": "full"})

    real = Store.update_table
    monkeypatch.setattr(room, "_BEFORE_TRYING_AGAIN", 0)
    monkeypatch.setattr(Store, "update_table", fail_once)
    search.answer(REST, REST)
    assert (waiting.receive()["id"], waiting.receive()["view"]["decision"]["seat"]) == ("server-store-failed", 0)


def test_a_window_passed_before_the_bots_moves_reopens_until_one_reveals(store):
    table = sit(store, None, "search", "search")
    table.choose(REST)
    table.play_thought([GATHER, PEAR, DONE])
    assert (table.record.position, len(table.snapshot().passed)) == (1, 1)
    table.reopen(0)
    assert (SHOUT in table.game.decision.options, len(table.game.run.state.log)) == (True, 1)
    table.undo()
    table.play_thought([DRAW])
    assert table.snapshot().passed == ()


def test_a_reveal_by_the_bot_still_makes_a_choice_final(store):
    table = sit(store, None, "search", undo_past_reveals=False)
    table.choose(REST)
    assert table.snapshot().can_undo
    table.play_thought([DRAW])
    table.play_thought([KEEP])
    assert [each.snapshot().can_undo for each in (table, Table(store, table.record.id))] == [False, False]


def test_the_screen_stays_with_whoever_chose_last(store):
    table = sit(store, None, None, "search")
    table.choose(REST)
    table.choose(REST)
    assert (table.is_thinking, table.snapshot().view.seat) == (True, 1)


@pytest.mark.parametrize(("rivals", "beat_ms", "stops"), [(True, 800, True), (True, 0, False), (False, 800, False)])
def test_an_opponent_is_seen_to_think_wherever_haste_would_tell(store, orchard, monkeypatch, rivals, beat_ms, stops):
    monkeypatch.setattr(orchard, "competitive", rivals)
    table = sit(store, "search", None, beat_ms=beat_ms)
    table.play_thought([REST])
    assert table.is_thinking is stops


@pytest.mark.parametrize(
    ("rivals", "others", "thinks"), [(False, [(PASS,)], True), (False, [], False), (True, [(PASS,)], False)]
)
def test_a_partner_weighs_a_window_that_would_be_passed_for_a_person(store, orchard, rivals, others, thinks):
    orchard.competitive = rivals
    orchard.guide = SimpleNamespace(is_weighty=lambda decision: True, alternatives=lambda *_: others)
    table = sit(store, "search", None, beat_ms=0)
    table.play_thought([REST])
    assert table.is_thinking is thinks


def test_a_window_that_is_not_weighed_is_answered_by_the_searchs_own_rules_of_thumb(store, orchard):
    asked = []
    orchard.guide.counsel = lambda table, decision: asked.append(decision.prompt.id) or PASS
    sit(store, "search", None).play_thought([REST])
    assert asked == ["window"]


def test_a_feint_lasts_as_long_as_real_thoughts_have(store, orchard, monkeypatch):
    monkeypatch.setattr(orchard, "competitive", True)
    table, thinker = sit(store, "search", None), thinking.Thinker()
    assert thinker.least_time(table.game, table.record) == 0
    table.play_thought([REST])
    feints = []
    for thought in (0.001, 1.5, 0.001, 60):
        thinker.note(thought)
        feints.append(thinker.least_time(table.game, table.record))
    assert feints == [0.8, 1.5, 1.5, 2]


def test_the_real_search_plays_its_turn_and_shows_nothing_of_its_options(site, caplog):
    table = site.post_table("knizia", {"players": 2}, ["search-quick", None], seed=1, settings={"beat_ms": 0})
    with site.tab(table.json["id"]) as tab:
        while not tab.snapshot["thinking"]:
            tab.send("choose", option=tab.decision["options"][0])
        while tab.snapshot["thinking"]:
            assert (tab.snapshot["view"]["seat"], tab.decision["options"]) == (1, [])
            tab.receive()
        assert (tab.snapshot["fault"], tab.decision["seat"], caplog.text) == (False, 1, "")
