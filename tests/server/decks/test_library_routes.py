import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.server.decks.calls import file, read
from tests.server.nonsense import spoiled
from westmarch import games
from westmarch.server.access import Access
from westmarch.server.decks import endpoints

LCG = "/api/games/lcg"


def cards(gandalfs=3):
    return [{"id": "01008", "count": 1, "section": "heroes"}, {"id": "01073", "count": gandalfs, "section": "deck"}]


def save(site, gandalfs=3, over=None, name="Mine"):
    edited = {"id": over["id"], "revision": over["revision"]} if over else {}
    return site.request("POST", f"{LCG}/saved-decks", {"name": name, "cards": cards(gandalfs), **edited})


def library(site):
    """The name of each saved deck, and its copies of Gandalf."""
    decks = site.request("GET", "/api/decks").json
    return [(deck["name"]["en"], deck["cards"][-1]["count"]) for deck in decks if not deck["ready_made"]]


def test_a_deck_is_saved_edited_in_place_played_and_deleted(site):
    first = save(site).json
    second = save(site, 2, first).json
    assert (second["id"], second["revision"], library(site)) == (first["id"], 1, [("Mine", 2)])
    assert site.request("GET", f"{LCG}/decks/{first['id']}").json == second
    assert site.request("GET", f"{LCG}/decks").json[-1]["id"] == first["id"]
    assert site.post_table("lcg", {"decks": [first["id"]]}).status == 201
    assert site.request("DELETE", f"{LCG}/decks/{first['id']}").status == 204
    assert site.request("GET", f"{LCG}/decks/{first['id']}").refusal == (404, "server-unknown-deck")


def test_a_repeated_save_changes_nothing(site):
    first = save(site).json
    assert save(site).json == first
    assert save(site, 2, first).json == save(site, 2, first).json
    assert library(site) == [("Mine", 2)]


def test_a_stale_save_is_kept_once_beside_the_newer_deck(site):
    first = save(site).json
    save(site, 2, first)
    assert save(site, 1, first).json["id"] == save(site, 1, first).json["id"] != first["id"]
    assert library(site) == [("Mine", 1), ("Mine", 2)]


def test_saving_over_a_deleted_or_ready_made_deck_makes_a_new_one(site):
    first, starter = save(site).json, site.request("GET", f"{LCG}/decks/core-lore").json
    site.request("DELETE", f"{LCG}/decks/{first['id']}")
    save(site, 2, first)
    save(site, 1, starter)
    assert library(site) == [("Mine", 1), ("Mine", 2)]
    assert site.request("GET", f"{LCG}/decks/core-lore").json == starter


def test_uploading_a_file_again_leaves_its_edits_alone(site):
    def upload():
        return site.request("POST", f"{LCG}/decks?name=Mine.txt", b"Eleanor\n3 Gandalf").json

    save(site, 2, {"id": upload()["id"], "revision": 0})
    upload()
    assert library(site) == [("Mine", 3), ("Mine", 2)]


def test_renaming_and_copying(site):
    path = f"{LCG}/decks/{save(site, name=' ').json['id']}"
    assert library(site) == [("Unnamed deck", 3)]
    site.request("PATCH", path, {"name": " <b>Éowyn';\n-- "})
    for _ in range(2):
        assert site.request("POST", f"{path}/copy").status == 201
    assert [name for name, _ in library(site)] == ["<b>Éowyn'; -- (3)", "<b>Éowyn'; -- (2)", "<b>Éowyn'; --"]
    assert site.request("PATCH", f"{LCG}/decks/core-lore", {"name": "x"}).refusal == (404, "server-not-uploaded")
    assert site.request("POST", "/api/games/meccg/decks/challenge-b/copy").json["review"]["playable"]


def test_a_full_library_still_takes_edits(site, monkeypatch):
    monkeypatch.setattr("westmarch.server.limits.MOST_DECKS", 1)
    first = save(site).json
    assert save(site, 1).refusal == (429, "server-too-many-decks")
    assert (save(site, 2, first).status, library(site)) == (200, [("Mine", 2)])


def test_a_review_names_the_cards_at_fault(site):
    review = site.request("POST", f"{LCG}/review", {"name": "", "cards": cards(4)}).json
    assert (review["legal"], review["playable"], review["problems"][-1]["cards"]) == (False, True, ["01073"])


@pytest.mark.parametrize("game", games.DECK_GAME_IDS)
def test_an_empty_deck_can_be_reviewed_and_saved(site, game):
    empty = {"name": "Empty", "cards": []}
    review = site.request("POST", f"/api/games/{game}/review", empty).json
    assert (review["legal"], review["playable"]) == (False, False)
    assert site.request("POST", f"/api/games/{game}/saved-decks", empty).json["review"] == review


@pytest.mark.parametrize("game", games.DECK_GAME_IDS)
def test_a_deck_of_every_card_still_gets_its_review(site, game):
    offered = games.deck_rules(game).collection().cards
    whole = [{"id": card.id, "count": 1, "section": card.sections[0]} for card in offered]
    review = site.request("POST", f"/api/games/{game}/review", {"name": "All", "cards": whole}).json
    assert (review["legal"], review["playable"]) == (False, False)


@pytest.mark.parametrize(
    ("change", "refusal"),
    [
        ({"id": "TW-001"}, "server-unknown-card"),
        ({"section": "pool"}, "server-unknown-section"),
        ({"count": 0}, "server-bad-message"),
        ({"count": 99}, "server-too-many-copies"),
    ],
)
def test_a_card_that_no_file_could_hold_is_refused(site, change, refusal):
    body = {"name": "Mine", "cards": [*cards(), cards()[1] | change]}
    assert (site.request("POST", f"{LCG}/saved-decks", body).refusal, library(site)) == ((400, refusal), [])


@pytest.mark.parametrize(("game", "deck_id"), [("lcg", "core-lore"), ("meccg", "challenge-b")])
def test_every_download_reads_back_equal(site, game, deck_id):
    path = f"/api/games/{game}/decks/{deck_id}"
    deck = site.request("GET", path).json
    for export_format in deck["exports"]:
        again = read(site, file(site.request("GET", f"{path}/export/{export_format}").body)).json["reading"]
        assert sorted(map(str, again["deck"]["cards"])) == sorted(map(str, deck["cards"]))
    assert site.request("GET", f"{path}/export/pdf").refusal == (400, "server-unknown-format")


@pytest.mark.parametrize(
    ("name", "stem"),
    [('../Éowyn "x";\r\nSet-Cookie: a', "Eowyn-x-Set-Cookie-a"), ("指輪", "deck"), ("NUL", "deck-NUL")],
)
def test_a_download_has_a_safe_name(site, name, stem):
    answer = site.request("POST", f"{LCG}/export/o8d", {"name": name, "cards": cards()})
    assert answer.headers["content-disposition"] == f'attachment; filename="{stem}.o8d"'


def test_owned_products_are_kept_for_each_game(site):
    def own(products):
        return site.request("PUT", f"{LCG}/owned", {"products": products})

    assert own(["khazad-dum", "core-set", "core-set"]).json == {"products": ["core-set", "khazad-dum"]}
    assert own(["TW"]).refusal == (400, "server-unknown-product")
    assert site.request("GET", f"{LCG}/owned").json == {"products": ["core-set", "khazad-dum"]}
    assert site.request("GET", "/api/games/meccg/owned").json == {"products": None}
    assert (own([]).json, own(None).json) == ({"products": []}, {"products": None})


def test_the_collection_is_sent_once(site):
    first = site.request("GET", f"{LCG}/collection")
    known = {"If-None-Match": first.headers["etag"]}
    assert (first.json["hand_size"], site.request("GET", f"{LCG}/collection", **known)[:2]) == (6, (304, b""))
    assert site.request("GET", "/api/games/meccg/collection", **known).status == 200


def test_on_an_open_server_all_but_the_collection_is_the_hosts(start_site, store):
    site = start_site(loopback=False)
    refusals = {}
    for route in endpoints.routes(store, Access(None)):
        path = route.path.format(game="lcg", deck="core-lore", format="text", table="none")
        for method in route.methods - {"HEAD"}:
            refusals[method, path] = site.request(method, f"/api{path}").status
    others = {route: status for route, status in refusals.items() if status != 403}
    assert others == {("GET", "/games/lcg/collection"): 200, ("POST", "/tables/none/reading"): 404}


DRAFT = {"name": "Mine", "cards": cards()}
GOOD = [
    ("POST", "/api/decks/read", {"source": "Eleanor\n3 Gandalf", "name": "x", "game": "lcg", "picks": {"a": "01001"}}),
    ("POST", "/api/decks/read", {"source": file(b"Eleanor\n3 Gandalf")}),
    ("POST", "/api/games/{}/saved-decks", DRAFT | {"id": "deck-1", "revision": 0}),
    ("POST", "/api/games/{}/review", DRAFT),
    *[("POST", f"/api/games/{{}}/export/{each}", DRAFT) for each in ("text", "o8d", "ringsdb")],
    ("PUT", "/api/games/{}/picks", {"key": "a", "card": "01001"}),
    ("PUT", "/api/games/{}/owned", {"products": ["core-set"]}),
]


@pytest.mark.parametrize(("method", "path", "body"), GOOD)
def test_the_bodies_are_good_before_they_are_spoiled(site, method, path, body):
    assert site.request(method, path.format("lcg"), body).status == 200


@settings(max_examples=60)
@given(st.sampled_from(GOOD), st.sampled_from(["lcg", "lcg", "lcg", "lcg", "meccg", "knizia", "chess"]), st.data())
def test_a_spoiled_body_is_taken_or_cleanly_refused_and_then_changes_nothing(served, good, game, data):
    (site, store), (method, path, body) = served, good
    with store.transaction() as db:
        before = db.execute("PRAGMA data_version").fetchone()
        answer = site.request(method, path.format(game), data.draw(spoiled(body)))
        if answer.status != 200:
            assert answer.refusal[0] == 400, answer.json
            assert db.execute("PRAGMA data_version").fetchone() == before
