"""Hints and thinking bots."""

import json
import re

import msgspec
import pytest
from playwright.sync_api import expect

import westmarch
from tests.browser.axe import Audit
from tests.browser.player import MIRKWOOD, advice
from westmarch.kernel.records import DONE, Message
from westmarch.server.messages import Advice, Seat, Settings, Snapshot


class Staged:
    """A table whose socket is the test's."""

    def __init__(self, page):
        self.page, self.version = page, 0
        self.game = westmarch.new_game("lcg", scenario=MIRKWOOD, decks=["core-leadership", "core-spirit"], seed=1)
        while (asked := self.game.decision).prompt.id != "lcg-ask-commit":
            self.game.choose(advice(self.game.table(asked.seat), asked))
        self.picks = [option for option in asked.options if option != DONE][:2]
        self.sent, self.said = [], page.locator("[data-hint]")
        page.route_web_socket("**/socket", self._accept)
        page.goto("/table/staged")
        page.wait_for_selector("[data-snapshot]")

    def _accept(self, socket):
        self.socket = socket
        socket.on_message(lambda command: self.sent.append(json.loads(command)))
        self.show()

    def show(self, *, drafting=False, thinking=False):
        self.version += 1
        seats, view = (Seat(""), Seat("", "search")), self.game.typed_view(0)
        snapshot = Snapshot(
            self.version, view, seats, drafting, False, (), Settings(), False, thinking=thinking, hints=True
        )
        self.socket.send(msgspec.json.encode(snapshot).decode())

    def ask(self, chance):
        self.page.keyboard.press("h")
        expect(self.said).to_contain_text("thinking")
        hint = Advice(self.version, (*self.picks, DONE), chance, Message("hint-close"))
        self.socket.send(msgspec.json.encode(hint).decode())


@pytest.fixture
def staged(player):
    return Staged(player.page)


def test_a_hint_names_and_marks_its_picks_follows_them_and_goes_stale(staged, player):
    page, (first, second) = staged.page, staged.picks
    for chance, words in [(0, "Under 5%"), (1, "Over 95%"), (0.634, "About 65%")]:
        page.keyboard.press("Escape")
        staged.ask(chance)
        expect(staged.said).to_contain_text(f"{words} chance of winning")
    expect(staged.said).to_contain_text("Send Aragorn and Théodred on the quest")
    expect(page.locator(".advised")).to_have_count(2)
    (audit := Audit())(page, "a hint")
    assert audit.findings == []

    player.card(second.card).click()
    staged.game.draft(second)
    staged.show(drafting=True)
    player.button("Français").click()
    expect(staged.said).to_contain_text("Envoyer Aragorn en quête")
    player.button("Jouer ce coup").click()
    staged.game.choose(first)
    staged.game.choose(DONE)
    while (asked := staged.game.decision).seat == 0:
        staged.game.choose(asked.options[-1])
    staged.show(thinking=True)
    expect(page.get_by_role("region", name="Décision")).to_contain_text("Robot 2 réfléchit")
    assert (staged.sent[-1]["type"], staged.sent[-1]["options"]) == ("follow", msgspec.to_builtins([first, DONE]))
    expect(staged.said).to_be_empty()
    expect(page.locator(".advised")).to_have_count(0)
    expect(player.button("Indice")).to_be_disabled()


def test_the_form_explains_each_bot_and_withholds_hints_from_opponents(player):
    page = player.page
    page.goto("/new/meccg")
    seat = page.get_by_label("Played by").last
    seat.select_option(label="Strongest bot")
    expect(seat).to_have_accessible_description(re.compile("2 seconds"))
    page.get_by_label("Online table").check()
    expect(page.get_by_label("Allow hints")).to_be_checked()
    seat.select_option(label="Online guest")
    expect(page.get_by_label("Allow hints")).not_to_be_checked()
