"""People at an online table, each at a browser that keeps all that the server sends it."""

import json
from contextlib import closing

import msgspec
from playwright.sync_api import expect

from tests.browser.hobbit import Hobbit
from tests.browser.player import Player
from tests.browser.wizard import Wizard
from westmarch.server.store import Store

# While the line is cut, a socket goes where the server has none. Offline mode could hold back a socket's close.
KEEP_SOCKET = """window.WebSocket = class extends WebSocket {
    constructor(address, protocols) { window.socket = super(address + (window.cut ? "/cut" : ""), protocols); }
}"""


class Remote(Player):
    def __init__(self, page):
        super().__init__(page)
        self.frames, self._responses = [], []
        page.add_init_script(KEEP_SOCKET)
        page.on("requestfinished", self._note)

    def _receive(self, frame):
        self.frames.append(frame)
        super()._receive(frame)

    def _note(self, request):
        if "/api/tables" in request.url:
            self._responses.append(request.response())

    @property
    def answers(self):
        """The bodies of its HTTP requests about tables, since the page was loaded."""
        return [response.text() for response in self._responses]

    @property
    def table_id(self):
        return self.page.url.rsplit("/", 1)[1]

    @property
    def must_decide(self):
        decision = self.snapshot["view"]["decision"]
        return decision is not None and decision["seat"] in self.snapshot["mine"]

    def region(self, name):
        return self.page.get_by_role("region", name=name, exact=True)

    def link(self, label):
        return self.page.get_by_label(label, exact=True).input_value()

    def invite(self):
        """From a set-up form with a guest's seat. Returns the invitation link."""
        self.button("Invite the guests").click()
        return self.link("Invitation link")

    def sit_online(self, server):
        """Alone, at the first game on offer."""
        self.page.goto(server.host_link)
        self.page.get_by_role("link", name="New game").first.click()
        self.page.get_by_label("Online table").check()
        self.button("Start the game").click()
        self.wait_for_table()

    def receive(self, reply):
        """As if from the server."""
        self.page.evaluate("data => socket.dispatchEvent(new MessageEvent('message', { data }))", json.dumps(reply))

    def take_seat(self, name):
        self.page.get_by_label("Your name").fill(name)
        self.button("Take the seat").click()

    def say(self, text):
        self.page.get_by_label("Say something").fill(text)
        self.page.keyboard.press("Enter")

    def send_choice(self, option):
        """Over the page's own socket, which is quicker than clicking."""
        command = {"type": "choose", "version": self.snapshot["version"], "option": msgspec.to_builtins(option)}
        self.act(lambda: self.page.evaluate("command => socket.send(command)", json.dumps(command)))

    def catch_up_with(self, other):
        """A draft is its author's alone, and leaves the others' tables as they were."""
        if not other.snapshot["drafting"]:
            self.page.wait_for_selector(f"[data-snapshot^='{other.snapshot['version']}/']")

    def lose_network(self):
        self.page.evaluate("window.cut = true; socket.close()")
        expect(self.page.get_by_text("The connection has dropped")).to_be_visible()

    def regain_network(self):
        self.page.evaluate("window.cut = false")
        expect(self.page.get_by_text("The connection has dropped")).to_be_hidden()


class RemoteHobbit(Remote, Hobbit):
    pass


class RemoteWizard(Remote, Wizard):
    pass


KINDS = {"lcg": Remote, "knizia": RemoteHobbit, "meccg": RemoteWizard}

SEED = 730_915_482_660_137


def fix_seed(server, table_id):
    """Nobody may choose an online table's seed, but a test must play the same game each time."""
    with closing(Store(server.data_dir)) as store:
        record = store.table(table_id)
        store.update_table(msgspec.structs.replace(record, revision=record.revision + 1, seed=SEED))


def lay_table(host, server, game):
    """The set-up form of a short game, for Rosie and one guest."""
    page = host.page
    page.goto(server.host_link)
    page.locator(f"a[href='/new/{game}']").click()
    if game == "lcg":
        page.get_by_role("radio", name="Anduin").check()
        host.button("Add a player").click()
    elif game == "knizia":
        page.locator("[type=radio][value='10']").check()
        host.button("Remove this player").last.click()
    else:
        page.locator("[type=radio][value=starter]").check()
    page.get_by_role("textbox", name="Name").first.fill("Rosie")
    page.get_by_label("Played by").last.select_option(label="Online guest")
    if game == "meccg":
        page.get_by_label("Pause before a pass").select_option(label="None")


def gather(new_player, server, game):
    """Rosie the host and Sam her guest at their first decision, and the invitation link."""
    host, guest = new_player(kind=KINDS[game]), new_player(kind=KINDS[game])
    lay_table(host, server, game)
    invitation = host.invite()
    fix_seed(server, host.table_id)
    guest.page.goto(invitation)
    guest.take_seat("Sam")
    guest.wait_for_table()
    host.wait_for_table()
    return host, guest, invitation


def lazy_choice(decision):
    """Doing nothing loses soon."""
    idle = [option for verb in ("done", "pass", "keep") for option in decision.options if option.verb == verb]
    return (idle or decision.options)[0]


def play(players, choices, policy=lambda player: lazy_choice(player.view.decision), *, by_click=True):
    """So many choices, or up to the end, each at the browser whose turn it is."""
    for _ in range(choices):
        chooser = next((player for player in players if player.must_decide), None)
        if chooser is None:
            return
        (chooser.choose if by_click else chooser.send_choice)(policy(chooser))
        for player in players:
            player.catch_up_with(chooser)
