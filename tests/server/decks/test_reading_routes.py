import pytest

from tests.server.decks.calls import file, read
from tests.server.decks.ringsdb import LINK, MISSING_LINK
from tests.server.party import bearer, claim, invite

PICKS = "/api/games/lcg/picks"
LIST = "Héros\nEleanor\nAlliés\n3x Gandalf (Core)\n2x Le Guetteur Oublié\n"


def counts(answer):
    return {card["id"]: card["count"] for card in answer.json["reading"]["deck"]["cards"]}


def doubt(answer):
    return next(problem for problem in answer.json["reading"]["problems"] if problem["kind"] == "unknown")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "latin-1", "utf-16"])
def test_a_file_reads_as_its_pasted_text_does_and_nothing_is_saved(site, encoding):
    uploaded = read(site, file(LIST.replace("\n", "\r\n").encode(encoding)))
    assert uploaded.json == read(site, uploaded.json["text"], name="mine").json
    assert (uploaded.json["text"], counts(uploaded), doubt(uploaded)["line"]) == (LIST, {"01008": 1, "01073": 3}, 5)
    assert all(deck["ready_made"] for deck in site.request("GET", "/api/decks").json)


def test_the_game_is_recognised_and_another_may_be_refused(site):
    text = site.request("GET", "/api/games/meccg/decks/challenge-b/export/text").body.decode()
    assert (read(site, text).json["reading"]["game"], read(site, LIST).json["reading"]["game"]) == ("meccg", "lcg")
    assert read(site, text, game="lcg").refusal == (400, "decklist-other-game")
    assert read(site, text, game="knizia").refusal == (400, "error-no-decks")
    assert read(site, " \n").refusal == (400, "decklist-empty")
    assert read(site, "x" * 300_000).refusal == (400, "decklist-too-large")


def test_a_pick_is_remembered_listed_changed_and_forgotten(site):
    key = doubt(read(site, LIST))["key"]
    assert counts(read(site, LIST, picks={key: "01044"}))["01044"] == 2
    assert site.request("GET", PICKS).json == []
    assert site.request("POST", "/api/games/lcg/decks", LIST.encode()).refusal == (400, "decklist-refused")

    site.request("PUT", PICKS, {"key": key, "card": ""})
    assert len(counts(read(site, LIST))) == 2
    (pick,) = site.request("PUT", PICKS, {"key": key, "card": "01045"}).json
    assert (pick["name"]["en"], counts(read(site, LIST))["01045"]) == ("Northern Tracker", 2)
    assert len(site.request("POST", "/api/games/lcg/decks", LIST.encode()).json["cards"]) == 3
    assert site.request("GET", "/api/games/meccg/picks").json == []

    assert site.request("DELETE", f"{PICKS}?key={key.replace(' ', '+')}").json == []
    assert doubt(read(site, LIST))["key"] == key


def test_a_pick_needs_a_card_of_the_game_and_room(site, monkeypatch):
    monkeypatch.setattr("westmarch.server.limits.MOST_PICKS", 1)
    assert site.request("PUT", PICKS, {"key": "one", "card": "TW-001"}).refusal == (400, "server-unknown-card")
    kept = site.request("PUT", PICKS, {"key": "one", "card": "01001"}).json
    assert site.request("PUT", PICKS, {"key": "two", "card": ""}).refusal == (429, "server-too-many-picks")
    assert site.request("GET", PICKS).json == kept


def test_a_link_is_fetched_only_when_it_is_all_that_the_host_typed(site, ringsdb):
    read(site, f"{LIST}{LINK}")
    read(site, file(LINK.encode()))
    assert ringsdb == []
    assert counts(read(site, f" {LINK}\n")) == {"01001": 1, "01073": 3}
    assert read(site, MISSING_LINK).refusal == (400, "lcg-deck-link-failed")
    assert len(ringsdb) == 2


def test_a_guest_reads_with_neither_the_network_nor_the_hosts_picks(site, ringsdb):
    key = doubt(read(site, LIST))["key"]
    hosts = site.request("PUT", PICKS, {"key": key, "card": "01045"}).json
    entry = invite(site, "lcg", {"decks": ["core-leadership", None]}).json

    def preview(source, key=entry["invitation"]):
        return site.request("POST", f"/api/tables/{entry['id']}/reading", {"source": source}, **bearer(key))

    assert preview(LIST, "guess").refusal == (404, "server-unknown-table")
    assert preview(LINK).refusal == (400, "server-guest-link")
    assert claim(site, entry, deck=LINK).status == claim(site, entry, deck=file(LINK.encode())).status == 400
    assert doubt(preview(LIST))["key"] == key
    assert claim(site, entry, deck=file(LIST.encode())).refusal == (400, "decklist-refused")
    assert claim(site, entry, deck=file(LIST.encode()), picks={key: "01044"}).status == 201
    assert preview(LIST).refusal == (400, "server-seat-taken")
    assert (ringsdb, site.request("GET", PICKS).json) == ([], hosts)
