"""Somebody at the table, who acts only through the page, and takes advice from the heuristic bot."""

import json

import msgspec
from playwright.sync_api import expect

from westmarch import games
from westmarch.games.lcg.view_types import LcgTable
from westmarch.kernel.records import NOTHING, Decision
from westmarch.kernel.views import View

MIRKWOOD = "passage-through-mirkwood"


def advice(table, asked):
    if len(asked.options) == 1:
        return asked.options[0]
    decision = Decision(asked.seat, asked.prompt, asked.options, asked.twins, picked=asked.picked)
    return games.definition("lcg").heuristic(table, decision)


class Player:
    def __init__(self, page):
        self.page = page
        self.snapshot = None
        page.on("websocket", lambda socket: socket.on("framereceived", self._receive))

    def _receive(self, frame):
        reply = json.loads(frame)
        if reply["type"] == "snapshot":
            self.snapshot = reply

    @property
    def view(self):
        return msgspec.convert(self.snapshot["view"], View)

    @property
    def table(self):
        return msgspec.convert(self.snapshot["view"]["table"], LcgTable)

    @property
    def prompt(self):
        return self.view.decision.prompt.id

    def sit(self, decks=("core-leadership",), *, bots=(), scenario=MIRKWOOD, seed=1):
        seats = [{"name": "", "bot": "heuristic" if seat in bots else None} for seat in range(len(decks))]
        options = {"scenario": scenario, "decks": list(decks)}
        body = {"game": "lcg", "options": options, "seats": seats, "seed": seed}
        self.page.goto(f"/table/{self.page.request.post('/api/tables', data=body).json()['id']}")
        self.wait_for_table()

    def wait_for_table(self):
        self.page.wait_for_selector("[data-snapshot]")

    def act(self, gesture):
        """Do something that the server will answer, and wait until its answer is drawn."""
        before = f"{self.snapshot['version']}/{self.view.seat}"
        gesture()
        self.page.wait_for_selector(f"[data-snapshot]:not([data-snapshot='{before}'])")

    def press(self, key):
        self.act(lambda: self.page.keyboard.press(key))

    def card(self, card_id):
        return self.page.locator(f"[data-card='{card_id}']").first

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def read_reveals(self):
        dialog = self.page.get_by_role("dialog")
        if dialog.count():
            dialog.locator(".primary").click()
            expect(dialog).to_have_count(0)

    def choose(self, option):
        """Click the option's card if it glows, and its button if it has none or the card opens a menu."""
        self.read_reveals()
        detail = "" if option.detail is None else option.detail
        button = self.page.locator(f"[data-option='{option.verb} {option.card} {detail}']")
        if option.card == NOTHING or button.count():
            self.act(button.click)
            return
        asked = self.view.decision
        glowing = self.page.locator(f".usable[data-card='{option.card}']").first
        if sum(each.card == option.card for each in asked.options + asked.twins) == 1:
            self.act(glowing.click)
        else:
            glowing.click()
            self.act(button.click)

    def play_until(self, reached):
        while not reached():
            self.choose(advice(self.table, self.view.decision))

    def play_to(self, prompt):
        self.play_until(lambda: self.prompt == prompt)
        self.read_reveals()
