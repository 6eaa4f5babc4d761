import pytest
from playwright.sync_api import expect


def open_corrections(player):
    player.button("Settings and keys").click()
    player.button("Correct the game by hand").click()
    return player.page.get_by_role("dialog", name="Correct the game", exact=True)


def test_a_correction_is_chosen_made_logged_and_undone(player):
    player.sit()
    player.press("Space")
    dialog = open_corrections(player)
    expect(player.button("Correct")).to_be_disabled()
    dialog.get_by_label("Find a card or a player").fill("theodred")
    dialog.get_by_role("radio", name="Théodred").check()
    dialog.get_by_role("radio", name="Raise the damage (now 0)").check()
    dialog.get_by_label("How many").fill("2")
    player.press("Enter")

    expect(player.page.get_by_role("dialog")).to_have_count(0)
    line = "Correction by Player 1: for Théodred, the damage goes from 0 to 2."
    expect(player.page.get_by_role("log")).to_contain_text(line)
    assert player.snapshot["corrected"]
    assert [hero.damage for hero in player.table.players[0].heroes] == [0, 2, 0]
    player.press("z")
    assert [hero.damage for hero in player.table.players[0].heroes] == [0, 0, 0]


@pytest.mark.slow
def test_the_dialog_says_when_to_come_back_and_keeps_a_refused_correction(player):
    player.sit()
    dialog = open_corrections(player)
    expect(dialog.get_by_role("status")).to_contain_text("at the next action window")
    player.page.reload()
    player.wait_for_table()

    player.press("Space")
    open_corrections(player).get_by_role("radio", name="Player 1", exact=True).check()
    dialog.get_by_label("How many").fill("60")
    player.button("Correct").click()
    expect(player.page.get_by_role("alert")).to_have_text("That number must stay between 0 and 50.")
    dialog.get_by_label("How many").fill("1")
    player.act(player.button("Correct").click)
    assert player.table.players[0].threat == 30
