"""The routes, with the Card Game."""

from urllib.parse import quote

import pytest

from tests.server.deck_files import o8d, unplayable_ally

DECKS = "/api/games/lcg/decks"


def mirkwood(*decks):
    return {"scenario": "passage-through-mirkwood", "decks": list(decks)}


def test_the_page_can_fetch_all_that_it_needs(site):
    assert {"id": "lcg"} in site.request("GET", "/api/games").json
    assert "Aucun jeu" in site.request("GET", "/api/locale/fr").body.decode()
    assert site.request("GET", "/api/games/lcg/glossary").json["terms"]["passage-through-mirkwood"]["fr"]
    assert "passage-through-mirkwood" in [each["id"] for each in site.request("GET", "/api/games/lcg/scenarios").json]
    assert site.request("GET", "/api/locale/de").refusal == (404, "server-unknown-route")
    assert site.request("GET", "/api/games/chess/decks").refusal == (400, "error-unknown-game")


def test_an_uploaded_deck_is_kept_once_played_and_deleted(site, start_site):
    name = "<b>Éowyn'; --"
    entry = site.request("POST", f"{DECKS}?name={quote(name)}.o8d", o8d("core-spirit")).json
    assert (entry["name"]["en"], entry["report"]["playable"], entry["report"]["legal"]) == (name, True, False)
    assert site.request("POST", f"{DECKS}?name={quote(name)}.o8d", o8d("core-spirit")).json == entry
    assert [deck for deck in start_site().request("GET", DECKS).json if deck["uploaded"]] == [entry]

    table_id = site.post_table("lcg", mirkwood(entry["id"])).json["id"]
    assert site.request("DELETE", f"{DECKS}/{entry['id']}").status == 204
    assert site.post_table("lcg", mirkwood(entry["id"])).refusal == (400, "server-unknown-deck")
    with site.tab(table_id) as tab:
        assert tab.snapshot["view"]["table"]["players"][0]["deck_name"]["en"] == name


def test_a_bad_upload_is_refused_and_not_kept(site):
    assert site.request("POST", DECKS, b"three Gandalfs").refusal == (400, "decklist-not-a-deck")
    assert site.request("POST", DECKS, b" " * 1_000_001).refusal == (413, "server-too-large")
    assert site.request("DELETE", f"{DECKS}/core-lore").refusal == (404, "server-not-uploaded")
    assert not any(deck["uploaded"] for deck in site.request("GET", DECKS).json)


def test_a_deck_that_is_not_playable_is_refused_by_its_problem(site):
    ally = unplayable_ally()
    entry = site.request("POST", DECKS, o8d("core-lore", ally)).json
    refusal = site.post_table("lcg", mirkwood(entry["id"])).json
    assert refusal["sentence"] == entry["report"]["problems"][0]
    assert ally.name in refusal["sentence"]["en"]


def test_a_browser_can_name_a_deck_by_its_id_alone(site, tmp_path):
    path = tmp_path / "mine.o8d"
    path.write_bytes(o8d("core-lore"))
    assert site.post_table("lcg", mirkwood(str(path))).refusal == (400, "server-unknown-deck")
    for decks in [str(path), {str(path): 1}, [[str(path)]], [{"name": "x", "cards": []}], None]:
        assert site.post_table("lcg", {**mirkwood(), "decks": decks}).refusal == (400, "server-decks-are-ids")


@pytest.mark.parametrize(
    ("options", "fields", "cause"),
    [
        ({**mirkwood("core-lore"), "scenario": "moria"}, {}, "moria"),
        ({**mirkwood("core-lore"), "scenario": ["moria"]}, {}, "scenario"),
        ({**mirkwood("core-lore"), "mode": {}}, {}, "mode"),
        ({**mirkwood("core-lore"), "luck": 1}, {}, "luck"),
        (mirkwood("core-lore", "core-lore"), {"bots": [None, None]}, "Denethor"),
        (mirkwood("core-lore", "core-spirit"), {}, "number of seats"),
        (mirkwood("core-lore"), {"bots": ["oracle"]}, "oracle"),
        (mirkwood("core-lore"), {"seed": "one"}, "seed"),
    ],
)
def test_a_bad_table_is_refused_by_its_cause(site, options, fields, cause):
    answer = site.post_table("lcg", options, **fields)
    assert (answer.status, site.request("GET", "/api/tables").json) == (400, [])
    assert cause in answer.json["sentence"]["en"]


def test_tables_are_listed_with_the_latest_played_first(site):
    older, newer = (site.post_table("lcg", mirkwood("core-lore")).json for _ in range(2))
    assert site.request("GET", "/api/tables").json == [newer, older]
    with site.tab(older["id"]) as tab:
        tab.send("choose", option=tab.decision["options"][0])
    assert [entry["id"] for entry in site.request("GET", "/api/tables").json] == [older["id"], newer["id"]]
