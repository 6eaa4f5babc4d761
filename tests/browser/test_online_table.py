"""What friends do around a game: gathering, talking, agreeing, and changing devices."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.decks import typed_list, write_deck
from tests.browser.remote import Remote, gather, lay_table, play


@pytest.fixture
def server(open_server):
    return open_server


@pytest.mark.slow
def test_a_guest_brings_a_deck_file_and_finds_only_his_own_table_at_home(new_player, server, tmp_path):
    host, guest = new_player(kind=Remote), new_player(kind=Remote)
    lay_table(host, server, "lcg")
    host.page.get_by_label("Deck", exact=True).select_option("core-tactics")  # none of its heroes is in his file
    expect(host.page.get_by_label("Seed")).to_have_count(0)
    invitation, page = host.invite(), guest.page

    page.goto(invitation[:-1])
    expect(page.get_by_role("alert")).to_contain_text("This link opens no table")
    page.goto(invitation)
    page.get_by_label("Load a file").set_input_files({"name": "lunch.o8d", "mimeType": "", "buffer": b"<dec"})
    expect(page.get_by_role("alert")).to_contain_text("lunch.o8d")
    page.get_by_label("Load a file").set_input_files(write_deck(tmp_path / "Riders.o8d"))
    expect(page.get_by_label("Your deck")).to_contain_text("Riders.o8d")
    guest.button("Paste a list").click()
    page.get_by_label("Deck list").fill(f"Name: Riders\n{typed_list()}\n2x Zzyzx")
    guest.button("Read the list").click()
    expect(guest.button("Use this deck")).to_be_disabled()
    guest.button("Not a card").click()
    guest.button("Use this deck").click()
    expect(page.get_by_label("Your deck")).to_contain_text("Pasted deck")
    guest.take_seat("<b>Sam</b>")
    host.wait_for_table()
    expect(host.page.get_by_role("list", name="At the table")).to_contain_text("<b>Sam</b>")
    assert host.table.players[1].deck_name.en == "Riders"

    page.goto(invitation)  # again, which must not cost him the seat
    guest.wait_for_table()
    assert guest.snapshot["mine"] == [1]
    page.get_by_role("link", name="Home").click()
    expect(page.get_by_role("link", name="Resume")).to_have_count(1)
    expect(page.get_by_role("link", name="New game")).to_have_count(0)
    expect(page.get_by_role("alert")).to_have_count(0)

    page.goto("/#host=wrong")
    expect(page.get_by_role("alert")).to_be_visible()
    page.get_by_text("I am the host").click()
    page.get_by_label("The host’s secret").fill(server.url + server.host_link)
    guest.button("Continue").click()
    expect(page.get_by_role("link", name="New game")).to_have_count(3)


def test_partners_are_called_in_turn_and_agree_on_an_undo_an_end_and_a_rematch(new_player, server):
    host, guest, _ = gather(new_player, server, "lcg")
    expect(host.page).to_have_title("Your turn · Westmarch")
    expect(guest.page).to_have_title("Westmarch")
    expect(guest.region("Decision")).to_contain_text("Waiting for Rosie")
    icons = [player.page.locator("link[rel=icon]").get_attribute("href") for player in (host, guest)]
    assert icons[0] != icons[1]
    opening = host.view
    play([host, guest], 1)
    expect(guest.page).to_have_title("Your turn · Westmarch")
    expect(host.page).to_have_title("Westmarch")

    guest.button("Chat").click()
    host.say("<i>Oops</i>")
    guest.button("Chat, 1 unread").click()
    expect(guest.region("Chat")).to_contain_text("Rosie <i>Oops</i>")

    host.button("Undo").click()
    guest.button("Refuse").click()
    expect(host.region("Proposal")).to_contain_text("not taken up")
    assert host.view != opening
    host.button("Undo").click()
    expect(guest.region("Proposal")).to_contain_text("Rosie asks to take back a choice.")
    guest.act(guest.button("Accept").click)
    host.catch_up_with(guest)
    assert host.view == opening

    for name in ("Settings and keys", "Concede the game", "Concede"):
        guest.button(name).click()
    host.button("Accept").click()
    first = host.page.url
    guest.button("Rematch").click()
    host.page.get_by_role("dialog", name="Defeat").get_by_role("button", name="Accept").click()
    expect(guest.page).not_to_have_url(first)
    expect(host.page).to_have_url(guest.page.url)
    expect(guest.region("Decision")).to_contain_text("Waiting for Rosie")
    assert (guest.snapshot["mine"], guest.view.result) == ([1], None)


@pytest.mark.slow
def test_a_seat_moves_to_another_device_which_shuts_out_the_first_and_concedes(new_player, server):
    host, guest, _ = gather(new_player, server, "meccg")
    expect(host.page.get_by_text("Pass the screen")).to_have_count(0)
    guest.button("Settings and keys").click()
    guest.page.get_by_text("Move my seat").click()
    link = guest.link("Your seat’s link")

    host.page.goto(link)
    host.button("Play as Rosie").click()
    tablet = new_player(1024, 768, kind=Remote)
    tablet.page.goto(link)
    tablet.wait_for_table()
    assert (tablet.view, tablet.page.url) == (guest.view, link.split("#")[0])

    tablet.button("Settings and keys").click()
    tablet.page.get_by_text("Move my seat").click()
    tablet.button("Replace the key").click()
    expect(tablet.page.get_by_label("Your seat’s link")).not_to_have_value(link)
    expect(guest.page.locator("[data-snapshot]")).to_have_count(0)
    expect(guest.page.get_by_role("alert")).to_be_visible()

    tablet.button("Concede the game").click()
    tablet.button("Concede").click()
    expect(host.page.get_by_role("dialog", name="Victory")).to_be_visible()
    expect(tablet.page.get_by_role("dialog", name="Defeat")).to_be_visible()


@pytest.mark.slow
def test_a_pass_a_correction_and_a_fault_show_on_the_table(new_player, server):
    player = new_player(kind=Remote)
    page = player.page
    player.sit_online(server)

    player.receive(player.snapshot | {"passing": True, "corrected": True})
    expect(player.region("Decision")).to_contain_text("Passing…")
    expect(page).to_have_title("Westmarch")
    expect(player.button("Corrected")).to_be_visible()

    player.receive({"type": "refusal", "id": "server-game-fault", "sentence": {"en": "", "fr": ""}})
    page.route("**/report", lambda route: route.fulfill(json={"with": route.request.headers["authorization"]}))
    with page.expect_download() as download:
        player.button("Save the report").click()
    key = page.evaluate("id => localStorage.getItem(`westmarch-key:${id}`)", player.table_id)
    assert json.loads(download.value.path().read_bytes()) == {"with": f"Bearer {key}"}
