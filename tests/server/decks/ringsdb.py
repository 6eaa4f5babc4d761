"""A local stand-in for RingsDB, which knows one deck."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from westmarch.games.lcg.decks import links

LINK = "https://ringsdb.com/decklist/view/1/mine"
MISSING_LINK = "https://ringsdb.com/decklist/view/2"
DECK = {"name": "Fetched", "heroes": {"01001": 1}, "slots": {"01001": 1, "01073": 3}}


@pytest.fixture
def ringsdb(monkeypatch):
    """The paths that it has been asked for."""
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_response(200 if self.path.endswith("/1.json") else 404)
            self.end_headers()
            self.wfile.write(json.dumps(DECK).encode())

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        monkeypatch.setattr(links, "SITE", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "*")
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield asked
        server.shutdown()
