"""Somebody at Middle-earth CCG's table."""

import json
import time

import msgspec

from tests.browser.player import Player
from westmarch.games.meccg.view_types import MeccgTable
from westmarch.kernel.records import NOTHING, Option
from westmarch.server.messages import Seat, Settings, Snapshot

DECKS = ["challenge-b", "challenge-d"]
PATIENCE = 15  # seconds

# The middle of the first of these that is on screen with nothing over it, and its place in the list.
FIRST_IN_REACH = """selectors => {
    for (const [place, selector] of selectors.entries()) {
        for (const element of document.querySelectorAll(selector)) {
            element.scrollIntoView({ block: "nearest" });
            const { x, y, width, height } = element.getBoundingClientRect();
            const middle = [x + width / 2, y + height / 2];
            if (element.contains(document.elementFromPoint(...middle))) return [place, ...middle];
        }
    }
    return null;
}"""
ANSWERED = """before => {
    const table = document.querySelector("[data-snapshot]");
    return table.dataset.snapshot !== before || table.ariaBusy === "true";
}"""


class Wizard(Player):
    @property
    def table(self):
        return msgspec.convert(self.snapshot["view"]["table"], MeccgTable, str_keys=True)

    def sit(self, decks=DECKS, *, bots=(1,), seed=1):
        self.open_table("meccg", {"decks": list(decks), "length": "starter"}, 2, bots, seed)

    def stand_in(self):
        """Opens a table whose socket is ours: `show` feeds it, and `sent` keeps what it is told."""
        self.sockets = []

        def accept(socket):
            self.sockets.append(socket)
            socket.on_message(lambda command: self.sent.append(json.loads(command)))

        self.page.route_web_socket("**/socket", accept)
        self.page.goto("/table/staged")
        self._wait_for(self.sockets, "the page opened no socket")

    def show(self, game):
        """As the deciding seat sees it, against a bot."""
        seat, version = game.decision.seat, self.snapshot["version"] + 1 if self.snapshot else 0
        seats = tuple(Seat("", None if other == seat else "heuristic") for other in (0, 1))
        snapshot = msgspec.json.encode(
            Snapshot(version, game.typed_view(seat), seats, False, False, (), Settings(), False)
        )
        self.snapshot = json.loads(snapshot)
        self.sockets[0].send(snapshot.decode())
        self.page.wait_for_selector(f"[data-snapshot='{version}/{seat}']")

    def last_choice(self):
        self._wait_for(self.sent, "no choice was sent")
        return msgspec.convert(self.sent.pop()["option"], Option)

    def choose(self, option):
        self.act(lambda: self.click_through(option))

    def click_through(self, option):
        """Clicks the option's button if there is one, or else the next of its things that glows, until it is sent."""
        before = f"{self.snapshot['version']}/{self.view.seat}"
        words = [option.verb, option.card, "" if option.detail is None else option.detail, *option.targets]
        selectors = [f'[data-option="{" ".join(map(str, words))}"]']
        selectors += [f'.usable[data-thing="{thing}"]' for thing in self._things(option)]
        while not self.page.evaluate(ANSWERED, before):
            found = self.page.evaluate(FIRST_IN_REACH, selectors)
            assert found, f"nothing to click for {option} at {self.view.decision.prompt}"
            place, x, y = found
            self.page.mouse.click(x, y)
            del selectors[1 : place + 1]

    def _wait_for(self, arrivals, complaint):
        deadline = time.monotonic() + PATIENCE
        while not arrivals:
            assert time.monotonic() < deadline, complaint
            self.page.wait_for_timeout(5)

    def _things(self, option):
        if option.verb == "route":
            return [f"route:{option.detail}:{'/'.join(option.targets)}"]
        table = self.table
        sites = [site for player in table.players for site in player.sites + player.used_sites]
        sites += [site.card for company in table.companies for site in (company.site, company.destination) if site]
        names = {site.id: f"site:{site.code}" for site in sites}
        ids = [part for part in (option.card, *option.targets) if isinstance(part, int) and part != NOTHING]
        if option.verb == "move":  # from the company, every copy of a site can be reached
            ids.reverse()
        return [f"effect:{option.detail}", *["guard"] * (option.verb == "guard")] + [
            names.get(each, each) for each in ids
        ]
