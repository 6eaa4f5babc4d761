"""How a player is called to the table, when it is their turn or their consent is wanted."""

import pytest
from playwright.sync_api import expect

from tests.browser.remote import Remote, gather, play
from tests.browser.test_corrections import open_corrections

# A headless browser has no speaker, no desktop, and no other window to be in.
SURROUNDINGS = """
    Object.assign(window, { notes: 0, notices: [], permission: "granted", elsewhere: false, minutesLater: 0 });
    const start = Date.now();
    Date.now = () => start + minutesLater * 60_000;
    document.hasFocus = () => !elsewhere;
    OscillatorNode.prototype.start = () => notes++;
    OscillatorNode.prototype.stop = () => {};
    window.Notification = class {
        static permission = "default";
        static requestPermission = async () => (Notification.permission = permission);
        constructor(title, { body }) { notices.push(Object.assign(this, { title, body, open: true })); }
        close() { this.open = false; }
    };
"""
NOTES_IN_A_CHIME = 2


@pytest.fixture
def server(open_server):
    return open_server


class Listener(Remote):
    def __init__(self, page):
        super().__init__(page)
        page.add_init_script(f"{{{SURROUNDINGS}}}")

    def turn_comes_round(self, *, minutes_later=0):
        """The number of chimes, and the titles of the notifications, that it brings."""
        self.receive(self.snapshot | {"passing": True})
        expect(self.page).to_have_title("Westmarch")
        assert not self.page.evaluate("notices.some(notice => notice.open)")
        self.page.evaluate(f"notes = 0; notices = []; minutesLater += {minutes_later}")
        self.receive(self.snapshot)
        expect(self.page).to_have_title("Your turn · Westmarch")
        notes, titles = self.page.evaluate("[notes, notices.map(notice => notice.title)]")
        return notes / NOTES_IN_A_CHIME, titles

    def toggle(self, name):
        self.button("Settings and keys").click()
        self.page.get_by_label(name).click()
        self.page.keyboard.press("Escape")


@pytest.fixture
def listener(new_player, server):
    listener = new_player(kind=Listener)
    listener.sit_online(server)
    return listener


def test_the_chime_is_chosen_remembered_and_spares_a_player_who_is_watching(listener):
    page = listener.page
    assert listener.turn_comes_round(minutes_later=1) == (0, [])
    listener.toggle("Chime on my turn")
    assert page.evaluate("notes") == NOTES_IN_A_CHIME  # a sample

    page.reload()
    listener.wait_for_table()
    assert listener.turn_comes_round(minutes_later=1) == (1, [])
    assert listener.turn_comes_round() == (0, [])
    page.evaluate("elsewhere = true")
    assert listener.turn_comes_round() == (1, [])
    listener.toggle("Chime on my turn")
    assert listener.turn_comes_round() == (0, [])


def test_a_notification_needs_leave_comes_only_in_another_window_and_goes_with_the_turn(listener):
    page = listener.page
    page.evaluate("elsewhere = true; permission = 'denied'")
    listener.button("Settings and keys").click()
    page.get_by_label("Notify me on my turn").click()
    expect(page.get_by_label("Notify me on my turn")).not_to_be_checked()
    page.keyboard.press("Escape")
    assert listener.turn_comes_round() == (0, [])

    page.evaluate("permission = 'granted'")
    listener.toggle("Notify me on my turn")
    assert listener.turn_comes_round() == (0, ["Your turn"])
    assert page.evaluate("notices[0].body") == page.get_by_role("heading", level=1).text_content()
    page.evaluate("elsewhere = false")
    assert listener.turn_comes_round() == (0, [])


def test_a_correction_is_made_only_once_the_partner_has_read_and_accepted_it(new_player, server):
    host, guest, _ = gather(new_player, server, "lcg")
    play([host, guest], 2)
    threat = host.table.players[0].threat

    def propose():
        dialog = open_corrections(host)
        dialog.get_by_role("radio", name="Rosie", exact=True).check()
        dialog.get_by_label("How many").fill("3")
        host.button("Correct").click()
        expect(guest.region("Proposal")).to_contain_text("Rosie proposes a correction.")

    propose()
    expect(guest.region("Proposal")).to_contain_text(f"from {threat} to {threat + 3}")
    expect(guest.page).to_have_title("Your turn · Westmarch")
    expect(host.button("Accept")).to_have_count(0)
    guest.button("Refuse").click()
    expect(host.region("Proposal")).to_contain_text("not taken up")
    assert (host.table.players[0].threat, host.snapshot["corrected"]) == (threat, False)

    propose()
    guest.act(guest.button("Accept").click)
    host.catch_up_with(guest)
    for player in (host, guest):
        expect(player.button("Corrected")).to_be_visible()
        expect(player.page.get_by_role("log", name="Log")).to_contain_text("Correction by Rosie")
        assert player.table.players[0].threat == threat + 3
