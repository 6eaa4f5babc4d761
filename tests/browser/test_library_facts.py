from playwright.sync_api import expect

from tests.browser.test_library import look_up


def test_a_card_that_is_not_playable_says_so_and_shows_its_facts(player):
    page = player.page
    page.goto("/library")
    for query, facts in [("05001", ["Tactics", "Threat cost", "Heirs of Númenor"]), ("BA-003", ["Minion", "Prowess"])]:
        look_up(page, query)
        for text in ["Not playable yet", *facts]:
            expect(page.get_by_role("article")).to_contain_text(text)
