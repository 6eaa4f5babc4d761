"""Somebody at the board game's table."""

from urllib.parse import urlsplit

import msgspec

from tests.browser.player import Player, advice
from tests.server.site import Site
from westmarch.games.knizia.view_types import KniziaTable
from westmarch.kernel.records import NOTHING


class Hobbit(Player):
    clicks = 0

    @property
    def table(self):
        return msgspec.convert(self.snapshot["view"]["table"], KniziaTable)

    def sit(self, players=3, *, bots=(), seed=1, **options):
        self.open_table("knizia", {"players": players, **options}, players, bots, seed)

    def skip_until(self, reached):
        """Like `play_until`, but over a socket, which is quicker than clicking."""
        address = urlsplit(self.page.url)
        self.page.evaluate("sessionStorage.clear()")
        self.page.goto("/health")
        with Site(address.port).tab(address.path.rsplit("/", 1)[1]) as tab:
            while not reached():
                self.snapshot = tab.send("choose", option=advice(self.table, self.view.decision, "knizia"))
        self.page.goto(address.path)
        self.wait_for_table()

    def click(self, selector):
        self.clicks += 1
        self.page.locator(selector).first.click()

    def choose(self, option):
        *first, last = self._selectors(option)
        for selector in first:
            self.click(selector)
        self.act(lambda: self.click(last))

    def _selectors(self, option):
        verb, card, detail = option.verb, option.card, option.detail
        button = f"[data-option='{verb} {card} {'' if detail is None else detail}']"
        every = self.view.decision.options + self.view.decision.twins
        match verb, detail:
            case "play", None:
                return glowing(card, "discard")
            case "play", _ if sum(each.card == card for each in every) > 1:
                return glowing(card, f"track:{detail}")
            case "give", _ if self.prompt == "knizia-ask-who-gets":
                return glowing(f"hobbit:{detail}")
            case "give" | "use", int() if self.prompt != "knizia-ask-council":
                return glowing(card, f"hobbit:{detail}")
            case _ if card != NOTHING:
                return glowing(card)
            case "pick" | "pay", int():
                return glowing("shields") + [button] * (sum(isinstance(each.detail, int) for each in every) > 1)
            case "pick" | "pay", _:
                return glowing("gift:guidance" if detail == "guidance" else f"token:{detail}")
            case "track" | "hobbit" | "gift", _:
                return glowing(f"{verb}:{detail}")
            case "gandalf" | "the-ring", _:
                return glowing(verb)
        return [button]


def glowing(*things):
    return [f".usable[data-thing='{thing}']" for thing in things]
