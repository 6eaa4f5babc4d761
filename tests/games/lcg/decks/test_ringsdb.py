import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from westmarch import WestmarchError
from westmarch.games import fetch_deck, is_deck_link, load_deck, read_deck
from westmarch.games.lcg.decks import links

DECK = {"name": "Mine", "heroes": {"01001": 1}, "slots": {"01001": 1, "01073": 3}, "sideslots": []}
CARDS = {("01001", 1, "heroes"), ("01073", 3, "deck")}
API = "/api/public/decklist/{}.json"
REPLIES = {
    1: (200, json.dumps(DECK)),
    2: (302, API.format(1)),
    3: (404, ""),
    4: (500, ""),
    5: (200, ""),
    6: (200, "{" + " " * 300_000),
    7: (200, "<html>Log in</html>"),
    8: (302, API.format(8)),
    9: (302, f"http://localhost:PORT{API.format(1)}"),
    10: (403, ""),
}
SILENT, HANGS_UP = 11, 12


def read(**changes):
    return read_deck(json.dumps(DECK | changes, indent=1).encode(), "deck.json")


def cards(reading):
    return {(card.id, card.count, card.section) for card in reading.deck.cards}


@pytest.fixture(scope="module")
def mock():
    done = threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.server.asked.append(self.path)
            number = int(self.path.rpartition("/")[2].removesuffix(".json"))
            if number == SILENT:
                done.wait(5)
            if number in REPLIES:
                status, body = REPLIES[number]
                self.send_response(status)
                if status == 302:
                    self.send_header("Location", body.replace("PORT", str(self.server.server_port)))
                self.end_headers()
                with suppress(OSError):
                    self.wfile.write(body.encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        done.set()
        server.shutdown()


@pytest.fixture(autouse=True)
def asked(mock, monkeypatch):
    monkeypatch.setattr(links, "SITE", f"http://127.0.0.1:{mock.server_port}")
    monkeypatch.setenv("no_proxy", "*")
    mock.asked = []
    return mock.asked


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"slots": {"01073": "3"}},
        {"heroes": [], "sideslots": None},
        {"slots": {"1073": 3.0, "01014": 0}},
        {"heroes": {"20001": 1}, "slots": {"20001": 1, "31010": 2, "01073": 1}},
    ],
)
def test_each_reading_of_the_format_gives_the_same_deck(changes):
    reading = read(**changes)
    assert (reading.format, reading.deck.name.en, cards(reading), reading.playable) == ("ringsdb", "Mine", CARDS, True)


def test_the_kings_messenger_stands_among_the_heroes_beside_the_contract():
    slots = {f"010{number}": 3 for number in range(15, 31)} | {"01073": 1, "22134": 1}
    reading = read(heroes={"01001": 1, "9901014": 1}, slots=slots)
    assert {("01014", 1, "heroes"), ("22134", 1, "heroes")} < cards(reading)
    assert reading.legal


@pytest.mark.parametrize(
    ("slots", "cause"),
    [
        ({"22091": 1, "01073": 2}, "2 copies of Gandalf; a tournament allows 1"),
        ({"22049": 1, "01073": 2}, "forbids these cards in its deck: Gandalf"),
        ({"40047": 1, "01073": 2}, "at least 100 cards"),
        ({"22074": 1, "01002": 1}, "2 heroes; it may have at most 1"),
        ({"22147": 1, "01073": 2}, "exactly 10 of each"),
        ({"22147": 1, "01002": 1}, "of a different sphere"),
        ({"22147": 1, "22074": 1}, "only one contract"),
    ],
)
def test_a_contract_sets_its_own_terms(slots, cause):
    assert any(cause in problem.message.en for problem in read(slots=slots).problems)


@pytest.mark.parametrize(("slots", "kind"), [({"300001": 3}, "unknown"), ({"01073": -1}, "misread")])
def test_a_bad_slot_is_reported_at_its_line(slots, kind):
    assert [(problem.line, problem.kind) for problem in read(slots=slots).problems] == [(7, kind)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [('{"a": 1}', "not one RingsDB deck"), ('{"slots": [1]}', "not one RingsDB deck"), ('{"slots":\n{', "line 2")],
)
def test_other_json_is_refused(text, cause):
    with pytest.raises(WestmarchError, match=cause):
        read_deck(text.encode(), "deck.json")


@pytest.mark.parametrize("link", ["https://ringsdb.com/decklist/view/1/mine-1.0", "www.ringsdb.com/decklist/view/2"])
def test_a_link_is_fetched(link, asked):
    assert cards(load_deck(link)) == CARDS
    assert asked[-1] == API.format(1)


@pytest.mark.parametrize(
    ("number", "cause"),
    [
        *((3, "no such deck"), (4, "error 500"), (5, "empty reply"), (6, "too large"), (7, "other than a deck")),
        *((8, "not followed"), (9, "not followed"), (10, "does not share")),
        *((SILENT, "in time"), (HANGS_UP, "could not be reached")),
    ],
)
def test_a_failed_fetch_names_its_cause(number, cause, monkeypatch, asked):
    if number == SILENT:
        monkeypatch.setattr(links, "SECONDS", 0.1)
    with pytest.raises(WestmarchError, match=cause) as refusal:
        fetch_deck(f"https://ringsdb.com/decklist/view/{number}")
    assert "RingsDB" in refusal.value.sentence("fr")
    assert API.format(1) not in asked


def test_nothing_is_fetched_for_another_site_or_for_a_link_inside_a_list(asked):
    link = f"{links.SITE}/ringsdb.com/decklist/view/1"
    assert is_deck_link(link)
    with pytest.raises(WestmarchError, match=r"not a link to a deck on ringsdb\.com"):
        load_deck(link)
    assert cards(read_deck(b"https://ringsdb.com/decklist/view/1\nAragorn (Core)\n3 Gandalf", "mine.txt")) == CARDS
    assert asked == []
