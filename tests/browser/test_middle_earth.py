import pytest
from playwright.sync_api import expect

import westmarch
from tests.browser.player import advice
from tests.browser.wizard import DECKS, Wizard
from westmarch import games
from westmarch.kernel.records import PASS


@pytest.fixture
def wizard(new_player):
    return new_player(kind=Wizard)


def rehearse(seed):
    """Play as the page will. Returns how many choices the person makes, and the result."""
    game = westmarch.new_game("meccg", decks=DECKS, length="starter", seed=seed)
    choices = 0
    while (asked := game.decision) is not None:
        routine = games.definition("meccg").routine_choice(game) if asked.seat == 0 else None
        choices += asked.seat == 0 and routine is None
        game.choose(routine or advice(game.table(asked.seat), asked, "meccg"))
    return choices, game.result


def test_a_first_game_takes_two_clicks(wizard):
    wizard.page.goto("/")
    wizard.page.get_by_role("article").filter(has_text="The Wizards").get_by_role("link").click()
    wizard.button("Start the game").click()
    wizard.wait_for_table()
    assert [seat["bot"] for seat in wizard.snapshot["seats"]] == [None, "search"]
    assert ([player.deck_id for player in wizard.table.players], wizard.table.length) == (DECKS, "short")
    expect(wizard.page.get_by_role("region", name="Map of Middle-earth")).to_be_visible()


@pytest.mark.slow
def test_the_form_starts_a_ringwraith_under_the_current_rules(wizard):
    page = wizard.page
    page.goto("/new/meccg")
    page.get_by_label("Deck", exact=True).first.select_option("challenge-g")
    page.get_by_text("Current rules", exact=True).click()
    wizard.button("Start the game").click()
    wizard.wait_for_table()
    assert ([player.minion for player in wizard.table.players], wizard.table.rules) == ([True, False], "current")
    expect(wizard.button("Current rules")).to_be_visible()


def test_a_game_against_the_bot_is_played_to_the_council_across_a_reload_and_an_undo(new_player):
    wizard = new_player(1024, 768, kind=Wizard)
    seed = min(range(12), key=lambda seed: rehearse(seed)[0])
    _, result = rehearse(seed)
    wizard.sit(seed=seed)
    wizard.play_until(lambda: wizard.table.turn > 2 and wizard.table.moment == "organization")

    view = wizard.view
    wizard.choose(PASS)
    wizard.snapshot = None
    wizard.page.reload()
    wizard.wait_for_table()
    wizard.press("z")
    assert wizard.view == view

    wizard.play_until(lambda: wizard.view.result is not None)
    council = wizard.page.get_by_role("dialog").get_by_role("row", name="At the Council")
    expect(council.get_by_role("cell")).to_have_text([str(score) for score in result.scores])
    expect(wizard.page.get_by_label("Last roll", exact=True)).to_contain_text("Corruption check")


def test_a_curtain_hides_the_table_whenever_the_other_person_must_decide(wizard):
    page = wizard.page
    wizard.sit(bots=())
    for _ in range(2):
        seat = wizard.view.seat
        expect(page.get_by_role("heading")).to_have_text(f"Pass the screen to Player {seat + 1}")
        expect(page.locator("[data-thing], [role=log]")).to_have_count(0)
        page.keyboard.press("Space")
        hand = page.get_by_role("region", name="Hand").get_by_role("button")
        expect(hand).to_have_count(len(wizard.table.players[seat].hand))
        wizard.play_until(lambda seat=seat: wizard.view.seat != seat)

    wizard.button(f"I am Player {wizard.view.seat + 1}").click()
    page.reload()
    expect(page.get_by_role("heading")).to_contain_text("Pass the screen")
