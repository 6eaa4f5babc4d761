import json
import threading

import pytest

import westmarch
from tests.bots.orchard import APPLE, DRAW, GATHER, REST, SHOUT, TRIP, WIN
from tests.server.party import bearer, claim, invite, seated
from westmarch.kernel.records import PASS

pytestmark = pytest.mark.usefixtures("orchard")


def turn(tab):
    return tab.snapshot["view"]["table"]["turn"]


def everyone(tabs, sender, command, **fields):
    """Sends a command that every tab hears of."""
    assert sender.send(command, **fields)["type"] == "snapshot"
    for tab in tabs:
        assert tab is sender or tab.receive()["type"] == "snapshot"


@pytest.fixture
def pair(site):
    with seated(site) as (_, host, guest):
        yield host, guest


def test_each_seat_sees_its_own_view_and_makes_its_own_choices(pair):
    host, guest = pair
    assert (guest.decision["seat"], guest.decision["options"]) == (0, [])
    for command, fields in [("choose", {"option": REST}), ("back", {}), ("unpick", {"option": APPLE})]:
        assert guest.send(command, **fields)["id"] == "server-not-your-decision"
    assert guest.send("look", seat=0)["id"] == "server-not-your-seat"
    everyone(pair, host, "choose", option=REST)
    assert [(tab.snapshot["view"]["seat"], turn(tab)) for tab in pair] == [(0, 2), (1, 2)]


def test_a_draft_is_its_authors_alone(pair):
    host, guest = pair
    before = guest.snapshot
    host.send("choose", option=GATHER)
    assert host.send("choose", option=APPLE)["drafting"]
    assert guest.send("look", seat=1) == before


def test_stops_are_each_players_own_and_private(pair):
    host, guest = pair
    before = host.snapshot
    assert guest.send("settings", hold=True, undo_past_reveals=False)["settings"]["undo_past_reveals"]
    assert host.send("look", seat=0) == before
    everyone(pair, host, "choose", option=REST)
    everyone(pair, guest, "choose", option=REST)
    assert (guest.decision["prompt"]["id"], guest.decision["seat"]) == ("window", 1)


def test_a_spectator_watches_and_does_nothing(site):
    with seated(site) as (entry, host, guest), site.tab(entry["id"], entry["invitation"]) as watcher:
        assert (watcher.snapshot["mine"], watcher.decision["options"], watcher.snapshot["can_undo"]) == ([], [], False)
        for command, fields in [("choose", {"option": REST}), ("concede", {}), ("say", {"text": "Hi", "nonce": "1"})]:
            assert watcher.send(command, **fields)["id"] == "server-not-seated"
        everyone((host, guest, watcher), host, "choose", option=REST)
        assert turn(watcher) == 2
        assert host.asides[-1] == {"type": "presence", "seats": [0, 1], "spectators": 1}


class TestUndo:
    def test_it_waits_for_every_other_seat_and_goes_back_to_the_askers_own_choice(self, site):
        with seated(site, guests=2) as (_, *tabs):
            host, second, third = tabs
            everyone(tabs, host, "choose", option=REST)
            everyone(tabs, second, "choose", option=REST)
            everyone(tabs, host, "undo")
            everyone(tabs, host, "answer", accept=True)
            everyone(tabs, second, "answer", accept=True)
            assert (turn(host), host.snapshot["proposal"]["waiting"]) == (3, [2])
            everyone(tabs, third, "answer", accept=True)
            assert (turn(host), host.snapshot["proposal"]) == (1, None)

    @pytest.mark.parametrize(("command", "fields"), [("answer", {"accept": False}), ("choose", {"option": REST})])
    def test_a_refusal_or_playing_on_ends_it(self, pair, command, fields):
        host, guest = pair
        everyone(pair, host, "choose", option=REST)
        everyone(pair, host, "undo")
        everyone(pair, guest, command, **fields)
        assert guest.send("answer", accept=True)["id"] == "server-no-proposal"
        assert turn(host) > 1

    def test_one_who_has_not_chosen_has_nothing_to_undo(self, pair):
        host, guest = pair
        everyone(pair, host, "choose", option=REST)
        assert (guest.snapshot["can_undo"], guest.send("undo")["id"]) == (False, "server-nothing-to-undo")

    def test_a_reveal_after_anothers_choice_bars_it_too(self, site):
        with seated(site, settings={"undo_past_reveals": False}) as (_, *pair):
            everyone(pair, pair[0], "choose", option=REST)
            everyone(pair, pair[1], "choose", option=DRAW)
            assert pair[0].send("undo")["id"] == "server-undo-past-reveal"

    def test_a_proposal_outlasts_everyones_leaving(self, site):
        with seated(site) as (entry, *pair):
            everyone(pair, pair[0], "choose", option=REST)
            everyone(pair, pair[0], "undo")
        with site.tab(entry["id"], entry["keys"][1]) as guest:
            assert guest.send("answer", accept=True)["view"]["table"]["turn"] == 1


class TestEnding:
    def test_partners_concede_together(self, pair):
        host, guest = pair
        everyone(pair, guest, "concede")
        assert host.snapshot["view"]["result"] is None
        everyone(pair, host, "answer", accept=True)
        assert host.snapshot["view"]["result"]["winners"] == []
        assert (host.send("undo")["id"], host.send("concede")["id"]) == ("server-undo-after-the-end", "error-game-over")

    def test_an_opponent_concedes_alone(self, pair, orchard, monkeypatch):
        monkeypatch.setattr(orchard, "competitive", True)
        everyone(pair, pair[1], "concede")
        result = pair[0].snapshot["view"]["result"]
        assert (result["winners"], result["reason"]) == ([0], {"id": "result-conceded", "args": {"seat": 1}})

    def test_a_rematch_is_a_new_table_at_which_the_same_keys_hold(self, site):
        with seated(site) as (entry, *pair):
            host, guest = pair
            assert host.send("rematch")["id"] == "server-no-rematch"
            everyone(pair, host, "choose", option=WIN)
            everyone(pair, host, "rematch")
            everyone(pair, guest, "rematch")
            assert host.send("rematch")["id"] == "server-no-rematch"
            with site.tab(guest.snapshot["rematch"], entry["keys"][1]) as again:
                assert (again.snapshot["mine"], again.snapshot["view"]["result"], turn(again)) == ([1], None, 1)


def test_a_remark_is_heard_once_by_all_and_kept_as_it_was_typed(site):
    text = "<b>'); DROP TABLE remarks; --"
    with seated(site) as (entry, host, guest):
        for nonce, words in [("a", text), ("a", text), ("b", "Again")]:
            guest.socket.send(json.dumps({"type": "say", "version": 0, "text": words, "nonce": nonce}))
        heard = []
        while "Again" not in heard:
            heard += [remark["text"] for remark in host.receive(asides=True).get("remarks", ())]
        assert heard == [text, "Again"]
        with site.tab(entry["id"], entry["invitation"]) as late:
            assert [(r["seat"], r["text"]) for r in late.receive(asides=True)["remarks"]] == [(1, text), (1, "Again")]


class TestTheBeat:
    @pytest.fixture(autouse=True)
    def rivals(self, orchard, monkeypatch):
        monkeypatch.setattr(orchard, "competitive", True)

    def test_an_opponent_sees_the_same_frames_whether_or_not_the_player_could_act(self, site):
        def frames(hold):
            with seated(site, settings={"beat_ms": 1}) as (_, host, guest):
                host.send("stops", stops={"hold": hold})
                assert host.send("choose", option=REST)["passing"] != hold
                if hold:
                    host.send("choose", option=PASS)
                return [guest.receive() | {"version": 0} for _ in range(2)]

        passed_for_him = frames(hold=False)
        assert [frame["view"]["decision"]["prompt"]["id"] for frame in passed_for_him] == ["window", "action"]
        assert frames(hold=True) == passed_for_him

    def test_no_window_is_reopened_under_an_opponents_eyes(self, site):
        with seated(site, settings={"beat_ms": 0}) as (_, host, _):
            assert host.send("choose", option=REST)["passed"] == []
            assert host.send("reopen", window=0)["id"] == "server-window-closed"


def test_partners_may_step_back_into_their_own_windows_alone(pair):
    host, guest = pair
    everyone(pair, host, "choose", option=REST)
    assert guest.send("reopen", window=0)["id"] == "server-window-closed"
    everyone(pair, host, "reopen", window=0)
    assert {"record": "Option", "verb": SHOUT.verb} in host.decision["options"]


def test_a_fault_is_told_to_all_and_its_report_hides_what_the_seat_has_not_seen(site, tmp_path):
    with seated(site) as (entry, host, guest):
        route = f"/api/tables/{entry['id']}/report"
        assert site.request("GET", route, **bearer(entry["key"])).refusal == (404, "server-no-fault")
        assert (host.send("choose", option=TRIP)["id"], guest.receive()["id"]) == ("server-game-fault",) * 2
        assert site.request("GET", route, **bearer(entry["invitation"])).refusal == (400, "server-not-seated")
        report = site.request("GET", route, **bearer(entry["keys"][1])).json
        whole = json.loads((tmp_path / "data" / "faults" / f"{report['reference']}.json").read_bytes())
        assert ("a secret root" in whole["traceback"], "secret" in json.dumps(report)) == (True, False)
        for hidden in ("rng", "codes"):
            assert report["save"]["state"][hidden] != whole["save"]["state"][hidden]
        assert westmarch.loads(json.dumps(report["save"]).encode()).view(1) == guest.snapshot["view"]
        assert host.send("choose", option=REST)["fault"] is False


def test_a_thinking_bot_holds_up_no_other_table(site, orchard, monkeypatch):
    thinking, done = threading.Event(), threading.Event()

    def ponder(table, decision):
        thinking.set()
        assert done.wait(30)
        return decision.options[-1] if decision.prompt.id == "window" else REST

    monkeypatch.setattr(orchard, "heuristic", ponder)
    slow = site.post_table("orchard", {"players": 2}, bots=[None, "heuristic"]).json["id"]
    with site.tab(slow) as waiting:
        waiting.socket.send(
            json.dumps(
                {
                    "type": "choose",
                    "version": waiting.snapshot["version"],
                    "option": {"record": "Option", "verb": "rest"},
                }
            )
        )
        assert thinking.wait(30)
        entry = invite(site).json
        claim(site, entry)
        with site.tab(entry["id"], entry["key"]) as other:
            assert other.send("choose", option=REST)["view"]["table"]["turn"] == 2
        done.set()
        assert waiting.receive()["view"]["table"]["turn"] == 3
