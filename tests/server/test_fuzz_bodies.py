"""Whatever is posted is taken or cleanly refused, and what is refused changes nothing."""

from base64 import b64encode
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.server.deck_files import o8d
from tests.server.nonsense import spoiled
from tests.server.site import Site
from westmarch.server.store import Store

OPTIONS = {
    "lcg": {"scenario": "passage-through-mirkwood", "mode": "standard", "decks": ["core-lore", "core-spirit"]},
    "knizia": {"players": 2, "sauron": 12},
    "meccg": {"decks": ["challenge-b", "challenge-d"], "length": "short"},
}
DECK_FILE = o8d("core-tactics")
DECKS = {
    "lcg": {"name": "mine.o8d", "content": b64encode(DECK_FILE).decode()},
    "knizia": None,
    "meccg": "challenge-a",
}


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    with Site.running(folder) as site, closing(Store(folder / "data")) as store:
        yield site, store


def new_table(game, *, online):
    seats = [{"name": "Sam", "bot": None}, {"name": "Rosie", "open": True} if online else {"name": "", "bot": "random"}]
    how = {"online": True, "settings": {"hold": False, "beat_ms": 0}} if online else {"seed": 1}
    return {"game": game, "options": OPTIONS[game], "seats": seats, **how}


def post(served, path, body, **headers):
    site, store = served
    with store.transaction() as db:
        (before,) = db.execute("PRAGMA data_version").fetchone()
        answer = site.request("POST", path, body, **headers)
        if answer.status >= 300:
            assert answer.refusal[0] in (400, 403, 404), answer.json
            assert db.execute("PRAGMA data_version").fetchone() == (before,)
    return answer


@pytest.mark.parametrize("online", [False, True], ids=["local", "online"])
@pytest.mark.parametrize("game", OPTIONS)
def test_the_bodies_are_good_before_they_are_spoiled(served, game, online):
    assert post(served, "/api/tables", new_table(game, online=online)).status == 201


@settings(max_examples=60)
@given(st.one_of([spoiled(new_table(game, online=online)) for game in OPTIONS for online in (False, True)]))
def test_a_new_table_is_refused_or_opens(served, body):
    answer = post(served, "/api/tables", body)
    if answer.status == 201 and not answer.json["gathering"]:
        with served[0].tab(answer.json["id"], answer.json["key"]) as tab:
            assert tab.first["type"] == "snapshot"


@settings(max_examples=20)
@given(st.sampled_from([*OPTIONS]), st.data())
def test_a_refused_claim_leaves_the_seat_open(served, game, data):
    table = post(served, "/api/tables", new_table(game, online=True)).json
    path, invited = f"/api/tables/{table['id']}/seats", {"Authorization": f"Bearer {table['invitation']}"}
    claim = {"seat": 1, "name": "Rosie", "deck": DECKS[game]}
    first, second = post(served, path, data.draw(spoiled(claim)), **invited), post(served, path, claim, **invited)
    assert [first.status, second.status].count(201) == 1


@settings(max_examples=60)
@given(
    st.sampled_from([*(f"/api/games/{game}/decks" for game in OPTIONS), "/api/host", "/api/imports"]),
    spoiled({"key": "x"})
    | st.builds(
        lambda at, noise: DECK_FILE[:at] + noise + DECK_FILE[at + 1 :],
        st.integers(0, len(DECK_FILE)),
        st.binary(max_size=3),
    ),
)
def test_other_bodies_are_taken_or_refused(served, path, body):
    assert post(served, path, body).status in (200, 201, 400)
