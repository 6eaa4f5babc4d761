import base64

import pytest

from tests.server.deck_files import o8d, unplayable_ally
from tests.server.party import bearer, claim, invite, seated

pytestmark = pytest.mark.usefixtures("orchard")


def gathering(site, entry, key=None):
    return site.request("GET", f"/api/tables/{entry['id']}/gathering", **bearer(key or entry["invitation"]))


def test_the_game_starts_when_the_last_seat_is_taken(site):
    entry = invite(site, guests=2).json
    key = claim(site, entry, 2).json["key"]
    with site.tab(entry["id"], key) as early:
        assert early.first["id"] == "server-gathering"
    seen = gathering(site, entry, key).json
    assert [(s["seat"]["name"], s["seat"]["open"], s["mine"]) for s in seen["seats"]] == [
        ("Host", False, False),
        ("", True, False),
        ("Guest 2", False, True),
    ]
    assert (seen["started"], claim(site, entry, 1).status, gathering(site, entry).json["started"]) == (False, 201, True)
    with site.tab(entry["id"], key) as tab:
        assert (tab.snapshot["mine"], tab.snapshot["view"]["seat"], tab.snapshot["online"]) == ([2], 2, True)


@pytest.mark.parametrize("seat", [0, 1, 2, -1])
def test_only_an_open_seat_can_be_taken(site, seat):
    entry = invite(site).json
    claim(site, entry, 1)
    assert claim(site, entry, seat).refusal == (400, "server-seat-taken")


def test_without_a_key_an_online_table_does_not_exist_even_for_the_host(site):
    entry = invite(site).json
    assert gathering(site, entry, "guess").refusal == (404, "server-unknown-table")
    assert claim(site, entry | {"invitation": "guess"}).refusal == (404, "server-unknown-table")
    claim(site, entry)
    for key in (None, "guess"):
        with site.tab(entry["id"], key) as tab:
            assert tab.first["id"] == "server-unknown-table"


def test_a_guests_key_is_in_nothing_that_the_host_can_fetch(site):
    entry = invite(site).json
    key = claim(site, entry).json["key"].encode()
    assert key not in site.request("GET", "/api/tables").body + gathering(site, entry, entry["key"]).body


def test_what_would_stop_the_game_is_refused_before_anyone_is_invited(site):
    assert invite(site, seed=1).refusal == (400, "server-seed-online")
    assert invite(site, online=False).refusal == (400, "server-open-seat")
    assert invite(site, options={"players": 3}).refusal == (400, "server-seat-count")
    assert invite(site, "lcg", {"decks": ["core-lore", None], "mode": "hard"}).refusal == (400, "error-bad-option")
    assert site.request("GET", "/api/tables").json == []


def test_a_guest_brings_a_deck_file_which_stays_off_the_hosts_shelf(site):
    entry = invite(site, "lcg", {"decks": ["core-leadership", None]}).json

    def bring(data):
        return claim(site, entry, deck={"name": "mine.o8d", "content": base64.b64encode(data).decode()})

    assert bring(o8d("core-lore", unplayable_ally())).refusal == (400, "server-unplayable-deck")
    assert bring(o8d("core-leadership")).refusal == (400, "lcg-hero-at-two-seats")
    assert bring(o8d("core-lore")).status == 201
    assert [seat["deck"]["en"] for seat in gathering(site, entry).json["seats"]] == ["Leadership starter deck", "mine"]
    assert not any(deck["uploaded"] for deck in site.request("GET", "/api/games/lcg/decks").json)


def test_a_guest_cannot_name_the_hosts_uploads_or_a_path(site, tmp_path):
    upload = site.request("POST", "/api/games/lcg/decks?name=private", o8d("core-lore")).json["id"]
    (tmp_path / "deck.o8d").write_bytes(o8d("core-lore"))
    entry = invite(site, "lcg", {"decks": ["core-leadership", None]}).json
    assert upload.encode() not in gathering(site, entry).body
    for deck in (upload, str(tmp_path / "deck.o8d"), None):
        assert claim(site, entry, deck=deck).refusal == (400, "server-unknown-deck")


def test_a_seat_moves_with_its_key_and_a_new_key_shuts_out_the_old(site):
    with seated(site) as (entry, _, guest):
        route, old = f"/api/tables/{entry['id']}/key", entry["keys"][1]
        assert site.request("POST", route, **bearer(entry["invitation"])).refusal == (400, "server-not-seated")
        new = site.request("POST", route, **bearer(old)).json["key"]
        assert guest.receive()["id"] == "server-seat-moved"
        with site.tab(entry["id"], old) as shut_out, site.tab(entry["id"], new) as moved:
            assert (shut_out.first["id"], moved.first["mine"]) == ("server-unknown-table", [1])


class TestOpenToOthers:
    HOSTS_OWN = (
        ("GET", "/api/tables"),
        ("POST", "/api/tables"),
        ("DELETE", "/api/tables/any"),
        ("GET", "/api/games/lcg/decks"),
        ("POST", "/api/games/lcg/decks"),
        ("DELETE", "/api/games/lcg/decks/any"),
    )

    @pytest.fixture
    def site(self, start_site):
        return start_site(loopback=False)

    @pytest.fixture
    def secret(self, site, tmp_path):
        return (tmp_path / "data" / "host-secret").read_text()

    def test_the_hosts_things_need_the_secret(self, site, secret):
        for method, route in self.HOSTS_OWN:
            for headers in ({}, bearer("guess"), {"Cookie": "westmarch-host=guess"}):
                assert site.request(method, route, **headers).refusal == (403, "server-host-only")
        assert site.request("GET", "/api/tables", **bearer(secret)).status == 200

    def test_the_secret_buys_a_cookie_that_no_script_or_other_site_can_use(self, site, secret):
        assert site.request("POST", "/api/host", {"key": "guess"}).refusal == (403, "server-wrong-secret")
        cookie = site.request("POST", "/api/host", {"key": secret}).headers["set-cookie"]
        assert {"HttpOnly", "SameSite=strict"} <= set(cookie.split("; "))
        assert not site.request("GET", "/api/host").json["is_host"]
        assert site.request("GET", "/api/host", Cookie=cookie.split(";")[0]).json["is_host"]

    def test_a_local_table_opens_for_the_host_alone(self, site, secret):
        body = {"game": "orchard", "options": {}, "seats": [{"name": "Host"}]}
        table_id = site.request("POST", "/api/tables", body, **bearer(secret)).json["id"]
        with site.tab(table_id) as stranger, site.tab(table_id, secret) as host:
            assert (stranger.first["id"], host.first["type"]) == ("server-unknown-table", "snapshot")

    def test_the_secret_outlasts_a_restart(self, secret, start_site):
        assert start_site(loopback=False).request("GET", "/api/tables", **bearer(secret)).status == 200
