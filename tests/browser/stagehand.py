"""Shows the Card Game's table in any position of the test kit."""

import json

import msgspec

from tests.browser.player import Player
from westmarch.games.lcg.glossary import glossary
from westmarch.kernel.records import Option
from westmarch.server.messages import Seat, Settings, Snapshot


class Stagehand(Player):
    """The socket is ours, and plays the position's game. So is the glossary, which must know the kit's cards."""

    def show(self, t):
        self.game, self.version = t.game, getattr(self, "version", 0) + 1
        if self.version == 1:
            self.page.route("**/glossary", lambda route: route.fulfill(body=msgspec.json.encode(glossary())))
            self.page.route_web_socket("**/socket", self._accept)
            self.page.goto("/table/staged")
        else:
            self._send()
        self.page.wait_for_selector(f"[data-snapshot^='{self.version}/']")

    def _accept(self, socket):
        self.socket = socket
        socket.on_message(self._obey)
        self._send()

    def _obey(self, command):
        if option := json.loads(command).get("option"):
            self.game.draft(msgspec.convert(option, Option))
            self.version += 1
            self._send()

    def _send(self):
        view = self.game.typed_view(self.game.decision.seat)
        seats = tuple(Seat("", None if each.seat == view.seat else "heuristic") for each in view.table.players)
        snapshot = msgspec.json.encode(Snapshot(self.version, view, seats, False, False, (), Settings(), False))
        self.snapshot = json.loads(snapshot)
        self.socket.send(snapshot.decode())
