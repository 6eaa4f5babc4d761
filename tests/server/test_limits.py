"""A full disk, and each stated limit: a clear refusal, after which play goes on."""

import asyncio
import json
from contextlib import ExitStack, closing

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode

from tests.bots.orchard import REST
from tests.server.site import Site
from westmarch.server import chat, limits, wire
from westmarch.server import store as storing
from westmarch.server.messages import Chat, Say
from westmarch.server.store import Store
from westmarch.server.tabs import Tab

pytestmark = pytest.mark.usefixtures("orchard")


@pytest.fixture
def table(site):
    return site.post_table("orchard", {}, online=True).json


@pytest.fixture
def tab(site, table):
    with site.tab(table["id"], table["key"]) as opened:
        yield opened


@pytest.fixture
def clock(monkeypatch):
    """It stands still, so that no allowance refills unless the test says so."""
    now = [0.0]
    monkeypatch.setattr(limits, "monotonic", lambda: now[0])
    return now


def limit_pages(store, most):
    """SQLite then answers as it does on a full disk. It takes no limit below the present size."""
    with store.transaction() as db:
        db.execute(f"PRAGMA max_page_count = {most}")


def test_a_full_disk_is_named_and_leaves_the_game_at_its_last_choice(tmp_path, monkeypatch):
    store = Store(tmp_path / "data")
    monkeypatch.setattr("tests.server.site.Store", lambda folder: store)
    with Site.running(tmp_path) as site:
        table_id = site.post_table("knizia", {"players": 2}, bots=(None, None), seed=1).json["id"]
        limit_pages(store, 1)
        with site.tab(table_id) as tab:
            while (reply := tab.send("choose", option=(option := tab.decision["options"][-1])))["type"] == "snapshot":
                pass
            assert reply["id"] == "server-store-failed"
            assert "disk is full" in reply["sentence"]["en"]
            last = tab.snapshot
            assert tab.send("back", version=0) == last
            assert site.post_table("knizia", {"players": 2}, bots=(None, None)).refusal == (500, reply["id"])
            assert [entry["id"] for entry in site.request("GET", "/api/tables").json] == [table_id]

            limit_pages(store, 10_000)
            assert tab.send("choose", option=option)["view"] != last["view"]
            assert tab.send("undo")["view"] == last["view"]
        with site.tab(table_id) as again:
            assert again.snapshot["view"] == last["view"]


def test_a_message_of_the_largest_size_is_read_and_a_larger_one_closes_the_socket(tab):
    tab.socket.send(json.dumps({"type": "back", "version": 0}).ljust(wire.MESSAGE_LIMIT))
    assert tab.receive()["type"] == "snapshot"
    tab.socket.send(" " * (wire.MESSAGE_LIMIT + 1))
    with pytest.raises(ConnectionClosed, match="message too big"):
        tab.receive()


@pytest.mark.parametrize(
    ("path", "limit"),
    [
        ("/api/tables", wire.MESSAGE_LIMIT),
        ("/api/host", wire.MESSAGE_LIMIT),
        ("/api/games/lcg/decks", wire.UPLOAD_LIMIT),
        ("/api/tables/{id}/seats", wire.UPLOAD_LIMIT),
    ],
)
def test_a_body_over_its_limit_is_refused_without_waiting_for_it(site, table, path, limit):
    path, key = path.format(**table), {"Authorization": f"Bearer {table['invitation']}"}
    assert site.request("POST", path, b" " * limit, **key).status == 400
    assert site.request("POST", path, iter([b" " * limit, b" "]), **key).refusal == (413, "server-too-large")
    announced = site.request("POST", path, **key, **{"Content-Length": str(limit + 1)})
    assert f"{limit // 1000:,} kB" in announced.json["sentence"]["en"]


@pytest.mark.parametrize("depth", [limits.DEEPEST_NESTING + 1, wire.MESSAGE_LIMIT])
def test_deep_nesting_is_refused(site, tab, depth):
    tab.socket.send("[" * depth)
    assert "nested more than" in tab.receive()["sentence"]["en"]
    assert "nested more than" in site.request("POST", "/api/tables", b"[" * depth).json["sentence"]["en"]


def test_brackets_in_a_string_are_not_nesting():
    assert wire.decode(json.dumps('\\"' + "[" * 100), str).endswith("[[[")


def test_a_table_too_many_is_refused_until_one_is_deleted(site, table, monkeypatch):
    monkeypatch.setattr(storing, "MOST_TABLES", 1)
    assert site.post_table("orchard", {}).refusal == (429, "server-too-many-tables")
    site.request("DELETE", f"/api/tables/{table['id']}")
    assert site.post_table("orchard", {}).status == 201


def test_spectators_cannot_keep_a_player_out(site, table, monkeypatch):
    monkeypatch.setattr(limits, "MOST_TABS", 2)
    with ExitStack() as tabs:
        keys = [table["invitation"]] * 3 + [table["key"]] * 3
        answers = [tabs.enter_context(site.tab(table["id"], key)).first.get("id", "in") for key in keys]
    assert answers == ["in", "in", "server-table-full"] * 2


def test_a_flood_of_commands_is_refused_until_it_slows(clock, tab):
    allowance = limits.commands()
    for _ in iter(allowance.take, False):
        tab.socket.send("?")
        assert tab.receive()["id"] == "server-bad-message"
    assert tab.send("choose", option=REST)["id"] == "server-too-fast"
    clock[0] += 1
    assert tab.send("choose", option=REST)["type"] == "snapshot"


def test_a_flood_of_chat_is_refused_and_play_goes_on(clock, tab):
    allowance = limits.remarks()
    for number, _ in enumerate(iter(allowance.take, False)):
        tab.socket.send(json.dumps({"type": "say", "version": 0, "text": "Ho!", "nonce": str(number)}))
    assert tab.send("say", text="Ho!", nonce="last")["id"] == "server-too-fast"
    assert tab.send("choose", option=REST)["type"] == "snapshot"


def test_a_flood_of_requests_is_refused_until_it_slows(clock, start_site, monkeypatch):
    monkeypatch.setattr(limits, "requests", lambda: limits.Allowance(3, 1))
    site = start_site()
    assert [site.request("GET", "/api/games").status for _ in range(2)] == [200, 200]
    assert site.request("GET", "/api/games").refusal == (429, "server-too-fast")
    clock[0] += 1
    assert site.request("GET", "/api/games").status == 200


def test_only_the_latest_remarks_are_kept(table, tmp_path, monkeypatch):
    monkeypatch.setattr(chat, "REMARKS_KEPT", 2)
    with closing(Store(tmp_path / "data")) as store:
        for text in "abc":
            chat.add_remark(store, table["id"], 0, Say(0, text, nonce=text))
        assert [remark.text for remark in chat.remarks_at(store, table["id"])] == ["b", "c"]


def test_a_tab_that_falls_too_far_behind_is_told_to_connect_again():
    class Socket:
        def __init__(self):
            self.headers, self.scope, self.received = {}, {}, []

        async def send_text(self, text):
            self.received.append(text)

        close = send_text

    tab = Tab(Socket())
    for _ in range(2 * limits.MOST_UNSENT):
        tab.send(Chat(()))
    asyncio.run(tab.deliver())
    assert tab.socket.received[limits.MOST_UNSENT :] == [CloseCode.TRY_AGAIN_LATER]
