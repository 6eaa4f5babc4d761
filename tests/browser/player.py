"""Somebody at the table, who acts only through the page, and takes advice from the heuristic bot."""

import json
import re

import msgspec

from westmarch import games
from westmarch.games.lcg.view_types import LcgTable
from westmarch.kernel.records import NOTHING, Decision
from westmarch.kernel.views import View
from westmarch.locale import LANGUAGES, translate

MIRKWOOD = "passage-through-mirkwood"
JUST_REVEALED = "|".join(translate(language, "ui-spotlight") for language in LANGUAGES)


def advice(table, asked, game="lcg"):
    if len(asked.options) == 1:
        return asked.options[0]
    decision = Decision(asked.seat, asked.prompt, asked.options, asked.twins, picked=asked.picked)
    return games.definition(game).heuristic(table, decision)


class Player:
    def __init__(self, page):
        self.page = page
        self.snapshot = None
        self.sent = []
        page.on("websocket", lambda socket: socket.on("framereceived", self._receive))
        reveals = page.locator("[role=dialog]", has_text=re.compile(JUST_REVEALED))
        page.add_locator_handler(reveals, lambda: reveals.locator(".primary").click())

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
        self.open_table("lcg", {"scenario": scenario, "decks": list(decks)}, len(decks), bots, seed)

    def open_table(self, game, options, players, bots, seed):
        seats = [{"name": "", "bot": "heuristic" if seat in bots else None} for seat in range(players)]
        body = {"game": game, "options": options, "seats": seats, "seed": seed}
        self.page.goto(f"/table/{self.page.request.post('/api/tables', data=body).json()['id']}")
        self.wait_for_table()

    def stage(self, snapshot):
        """Show a position that no short game reaches, from a stand-in socket that notes what it is sent."""

        def answer(socket):
            socket.on_message(lambda command: self.sent.append(json.loads(command)))
            socket.send(json.dumps(snapshot))

        self.page.route_web_socket("**/socket", answer)
        self.page.evaluate("sessionStorage.clear()")
        self.page.reload()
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
        return self.page.locator(f"[data-thing='{card_id}']").first

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def choose(self, option):
        """Click the option's card if it glows, and its button if it has none or the card opens a menu."""
        detail = "" if option.detail is None else option.detail
        button = self.page.locator(f"[data-option='{option.verb} {option.card} {detail}']")
        if option.card == NOTHING or button.count():
            self.act(button.click)
            return
        asked = self.view.decision
        glowing = self.page.locator(f".usable[data-thing='{option.card}']").first
        if sum(each.card == option.card for each in asked.options + asked.twins) == 1:
            self.act(glowing.click)
        else:
            glowing.click()
            self.act(button.click)

    def play_until(self, reached):
        while not reached():
            self.choose(advice(self.table, self.view.decision, self.view.game))

    def play_to(self, prompt):
        self.play_until(lambda: self.prompt == prompt)
