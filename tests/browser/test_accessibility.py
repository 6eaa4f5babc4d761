"""axe finds nothing serious or critical on any screen or dialog."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import Audit
from tests.browser.hobbit import Hobbit
from tests.browser.remote import Remote
from tests.browser.test_middle_earth_positions import crowded
from tests.browser.wizard import Wizard
from tests.kit.meccg import Party, table
from westmarch.games import GAME_IDS


@pytest.fixture
def audit():
    audit = Audit()
    yield audit
    assert audit.findings == [], "\n".join(audit.findings)


def concede(player):
    player.button("Settings and keys").click()
    player.button("Concede the game").click()
    player.button("Concede").click()
    player.button("See the table").wait_for()


def test_the_audit_finds_a_button_with_no_name(player):
    player.page.goto("/")
    player.page.evaluate("document.body.append(document.createElement('button'))")
    audit = Audit()
    audit(player.page, "home")
    assert any(finding.startswith("home: button-name") for finding in audit.findings)


def test_the_forms_the_library_and_the_images(player, audit):
    page = player.page
    for game in GAME_IDS:
        page.goto(f"/new/{game}")
        expect(player.button("Start the game")).to_be_enabled()
        audit(page, f"the form of {game}")
    page.goto("/images")
    page.get_by_text("Import a folder").wait_for()
    audit(page, "images")
    page.goto("/library")
    for query in "Gandalf", "shadow effect":
        page.get_by_label("Search the cards and the rules").fill(query)
        page.get_by_role("option", selected=True).last.wait_for(state="attached")
        audit(page, f"the library on {query}")


def test_the_card_game_from_its_guide_to_its_record(new_player, audit):
    player = new_player(guided=True)
    page = player.page
    player.sit()
    player.button("Stop the guide").wait_for()
    audit(page, "the guide")
    player.button("Stop the guide").click()
    player.play_until(lambda: player.snapshot["view"]["table"]["phase"] == "combat")
    page.locator(".usable").first.focus()
    audit(page, "a fight")

    audit.dialog(page, player.button("Settings and keys"), "settings")
    audit.dialog(page, player.button("Cards and rules"), "the library at a table")
    player.button("Settings and keys").click()
    player.button("Correct the game by hand").click()
    page.get_by_label("What to correct").wait_for()
    audit(page, "corrections")
    page.reload()
    concede(player)
    audit(page, "the end")

    page.get_by_role("link", name="Step through").click()
    player.button("First step").wait_for()
    audit(page, "a replay")
    page.goto("/records")
    page.get_by_text("Win rates and scores").first.wait_for()
    audit(page, "records")
    page.goto("/")
    delete = player.button(re.compile("^Delete")).first
    delete.wait_for()
    audit(page, "home")
    audit.dialog(page, delete, "deleting a game")


def test_the_board_game(new_player, audit):
    hobbit = new_player(kind=Hobbit)
    hobbit.sit()
    audit(hobbit.page, "a haven")
    hobbit.skip_until(lambda: hobbit.table.turn > 0 and hobbit.table.bill and hobbit.table.bill.payer is None)
    audit(hobbit.page, "a cost on a board")
    audit.dialog(hobbit.page, hobbit.button(re.compile("^Discard pile")), "a pile")


def test_middle_earth(new_player, audit):
    wizard = new_player(kind=Wizard)
    page = wizard.page
    wizard.sit(bots=())
    audit(page, "the curtain")

    wizard.stand_in()
    t = crowded()
    wizard.show(t.game)
    wizard.card(t["Beorn"].id).hover()
    expect(page.get_by_role("tooltip")).to_contain_text("Unique")
    audit(page, "a crowded table")
    audit.dialog(page, wizard.button(re.compile("^Location deck")).last, "a pile")
    wizard.show(table(Party("Beorn", at="Bree", to="Moria"), route="ask").game)
    audit(page, "routes")
    wizard.show(table(Party("Arwen + Glamdring", at="Barrow-downs"), phase="site").enter().until("strike").game)
    audit(page, "a strike")


def test_an_online_table_in_french_on_a_touch_screen(new_player, audit):
    host = new_player(kind=Remote)
    guest = new_player(1024, 768, Remote, locale="fr-FR", has_touch=True)
    host.page.goto("/new/knizia")
    host.page.get_by_label("Played by").last.select_option(label="Online guest")
    invitation = host.invite()
    audit(host.page, "waiting for guests")
    guest.page.goto(invitation)
    guest.page.get_by_label("Votre nom").fill("Sam")
    audit(guest.page, "joining")
    guest.page.keyboard.press("Enter")
    guest.wait_for_table()
    host.wait_for_table()

    host.say("Second breakfast?")
    audit.dialog(host.page, host.button("Settings and keys"), "online settings")
    host.button("Settings and keys").click()
    host.button("Concede the game").click()
    audit(host.page, "conceding")
    host.button("Concede").click()
    guest.button("Accepter").wait_for()
    guest.button(re.compile("^Discussion")).click()
    audit(guest.page, "chat and consent")
