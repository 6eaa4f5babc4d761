"""An online table with its guests seated."""

from contextlib import ExitStack, contextmanager


def bearer(key):
    return {"Authorization": f"Bearer {key}"}


def invite(site, game="orchard", options=None, guests=1, **fields):
    """The host has seat 0."""
    seats = [{"name": "Host"}, *[{"name": "", "open": True}] * guests]
    body = {"game": game, "options": options or {"players": len(seats)}, "seats": seats, "online": True, **fields}
    return site.request("POST", "/api/tables", body)


def claim(site, entry, seat=1, **fields):
    body = {"seat": seat, "name": f"Guest {seat}", **fields}
    return site.request("POST", f"/api/tables/{entry['id']}/seats", body, **bearer(entry["invitation"]))


@contextmanager
def seated(site, guests=1, **fields):
    """Gives the table's entry, with every seat's key under `keys`, and a tab for each seat."""
    entry = invite(site, guests=guests, **fields).json
    entry["keys"] = [entry["key"], *[claim(site, entry, seat).json["key"] for seat in range(1, guests + 1)]]
    with ExitStack() as tabs:
        yield entry, *[tabs.enter_context(site.tab(entry["id"], key)) for key in entry["keys"]]
