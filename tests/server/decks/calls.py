"""Requests that several tests of the deck routes make."""

from base64 import b64encode


def file(data, name="mine.txt"):
    return {"name": name, "content": b64encode(data).decode()}


def read(site, source, **fields):
    return site.request("POST", "/api/decks/read", {"source": source, **fields})
