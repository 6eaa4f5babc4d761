import pytest
from websockets import ConnectionClosed

from tests.bots.orchard import APPLE, GATHER, PEAR, REST, TRIP


@pytest.fixture
def table_id(site, orchard):
    return site.post_table("orchard", {"players": 2}, bots=[None, None]).json["id"]


@pytest.fixture
def tab(site, table_id):
    with site.tab(table_id) as opened:
        yield opened


def assert_turned_away(tab, refusal):
    assert refusal["id"] == "server-unknown-table"
    with pytest.raises(ConnectionClosed) as closed:
        tab.receive()
    assert closed.value.rcvd.code == 4404


def test_tabs_stay_in_step_through_every_command(site, table_id, tab):
    with site.tab(table_id) as other:
        for command, fields, turn, picked in [
            ("choose", {"option": GATHER}, 1, 0),
            ("choose", {"option": APPLE}, 1, 1),
            ("choose", {"option": PEAR}, 1, 2),
            ("unpick", {"option": APPLE}, 1, 1),
            ("back", {}, 1, 0),
            ("choose", {"option": REST}, 2, 0),
            ("settings", {"hold": True, "undo_past_reveals": False}, 2, 0),
            ("undo", {}, 1, 0),
        ]:
            assert tab.send(command, **fields) == other.receive()
            assert (tab.snapshot["view"]["table"]["turn"], len(tab.decision["picked"])) == (turn, picked)
            tab, other = other, tab
        assert tab.snapshot["settings"] == {"hold": True, "undo_past_reveals": False, "beat_ms": 800, "hints": None}


def test_a_repeated_command_changes_nothing_and_gets_the_current_snapshot(tab):
    current = tab.send("choose", option=REST)
    assert tab.send("choose", option=REST, version=tab.first["version"]) == current


def test_looking_changes_one_tab_until_the_table_changes(site, table_id, tab):
    with site.tab(table_id) as other:
        assert tab.send("look", seat=1)["view"]["seat"] == 1
        assert other.send("choose", option=GATHER)["drafting"]
        assert tab.receive()["view"]["seat"] == 0


def test_a_fault_is_logged_but_only_a_refusal_reaches_the_player(tab, caplog):
    refusal = tab.send("choose", option=TRIP)
    assert (refusal["id"], "secret" in str(refusal), "a secret root" in caplog.text) == (
        "server-game-fault",
        False,
        True,
    )
    assert tab.send("choose", option=REST)["view"]["table"]["turn"] == 2


def test_an_unreadable_message_is_refused_and_the_socket_goes_on(tab):
    deep = '{"type": "choose", "option": {"verb": "rest", "x": ' + "[" * 30_000
    for message in ["", "{", "[]", b"\xff", '{"type": "cheat", "version": 1}', '{"type": "undo"}', deep]:
        tab.socket.send(message)
        assert tab.receive()["id"] == "server-bad-message"
    assert tab.send("choose", option=REST)["can_undo"]


def test_a_message_over_the_limit_closes_the_socket(tab):
    tab.socket.send(" " * 64_001)
    with pytest.raises(ConnectionClosed) as closed:
        tab.receive()
    assert closed.value.rcvd.code == 1009


def test_an_unknown_table_is_refused(site):
    with site.tab("nothing") as tab:
        assert_turned_away(tab, tab.first)


def test_deleting_a_table_closes_its_tabs(site, table_id, tab):
    assert site.request("DELETE", f"/api/tables/{table_id}").status == 204
    assert_turned_away(tab, tab.receive())
    assert site.request("GET", "/api/tables").json == []
    assert site.request("DELETE", f"/api/tables/{table_id}").refusal == (404, "server-unknown-table")
