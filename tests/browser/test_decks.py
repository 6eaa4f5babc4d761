"""Bringing a deck, keeping it and building it, with axe on each screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import Audit
from tests.browser.decks import typed_list
from westmarch.games import read_deck


@pytest.fixture
def audit():
    audit = Audit()
    yield audit
    assert audit.findings == [], "\n".join(audit.findings)


def cards_on_the_server(page):
    """Of the deck that the builder shows, once it says that all is saved."""
    expect(page.get_by_role("status")).to_contain_text("Saved")
    game, deck = page.url.split("/")[-2:]
    cards = page.request.get(f"/api/games/{game}/decks/{deck}").json()["cards"]
    return {(card["name"], card["section"]): card["count"] for card in cards}


def test_paste_a_list_mend_a_problem_simulate_and_play(player, audit):
    page = player.page
    pasted = f"Name: <i>Forum</i> riders\n{typed_list()}\n2x Sacrifice des braves\n1x Ever Vigilent"
    page.goto("/")
    page.get_by_role("link", name="Decks", exact=True).click()
    page.get_by_label("Deck list").fill(pasted)
    player.button("Read the list").click()

    lines = page.get_by_role("list", name="Lines of the list").get_by_role("listitem")
    expect(lines.last).to_contain_text("“Ever Vigilent” was read as Ever Vigilant")
    expect(page.get_by_role("status")).to_contain_text("1 line to mend")
    audit(page, "a reading")
    lines.filter(has_text="2x Sacrifice des braves").get_by_role("button", name="Valiant Sacrifice").click()
    expect(page.get_by_role("status")).to_contain_text("Playable, not tournament legal")

    page.keyboard.press("Escape")
    player.button("Read the list").click()  # the text was kept, and the answer remembered
    player.button("Save the deck").click()
    expect(page.get_by_label("Name of the deck")).to_have_value("<i>Forum</i> riders")
    assert cards_on_the_server(page)["Valiant Sacrifice", "deck"] == 2
    builder = page.url

    player.button("Lab").click()
    page.get_by_role("spinbutton", name="Games").fill("2")
    player.button("Simulate").click()
    expect(page.get_by_role("status").first).to_contain_text("Finished: 2 games", timeout=60_000)
    expect(page.get_by_role("heading", name="Win rate").first).to_be_visible()

    page.goto(builder)
    player.button("Play").click()
    player.button("Start the game").click()
    player.wait_for_table()
    assert player.table.players[0].deck_name.en == "<i>Forum</i> riders"


def test_a_deck_is_built_judged_and_kept_through_a_failed_save(player, audit):
    page = player.page
    page.goto("/deck/lcg/new")
    search, legality = page.get_by_label("Search the cards"), page.get_by_role("region", name="Legality")
    page.get_by_label("Name of the deck").fill("Stewards")
    expect(legality).to_contain_text("has no hero")
    for query in "eowyn", "intendant du gondor":
        search.fill(query)
        search.press("Enter")
    page.get_by_role("radiogroup", name="Copies of Steward of Gondor").get_by_label("3").check()
    player.button("One more Steward of Gondor").click()
    expect(legality).to_contain_text("4 copies of Steward of Gondor")
    expect(player.button("What is wrong with Steward of Gondor")).to_be_visible()
    expect(page.get_by_role("img", name="4 at 2")).to_be_visible()
    audit(page, "the builder")

    player.button("Move Steward of Gondor").click()
    page.get_by_role("menuitem", name="Sideboard").click()
    player.button("One fewer Éowyn").click()
    player.button("Undo").click()
    built = {("Éowyn", "heroes"): 1, ("Steward of Gondor", "deck"): 3, ("Steward of Gondor", "sideboard"): 1}
    assert cards_on_the_server(page) == built

    page.route("**/saved-decks", lambda route: route.abort())
    search.fill("sneak attack")
    search.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("Not saved yet")
    page.unroute("**/saved-decks")
    page.reload()
    assert cards_on_the_server(page) == built | {("Sneak Attack", "deck"): 1}

    player.button("Sample hand").click()
    expect(page.get_by_role("dialog").get_by_role("figure", name="Steward of Gondor")).to_have_count(3)
    audit(page, "a sample hand")


def test_the_owned_products_narrow_the_cards_of_middle_earth(player, audit):
    page = player.page
    page.goto("/deck/meccg/new")
    player.button("Clear the filters").click()
    page.get_by_role("checkbox", name="Owned").check()
    player.button("Products you own").click()
    audit(page, "owned products")
    player.button("None").click()
    page.get_by_role("checkbox", name="The Wizards").last.check()
    player.button("Save").click()

    cards = page.get_by_role("region", name="Cards")
    page.get_by_label("Search the cards").fill("Strangling Coils")
    expect(cards).to_contain_text("No card")
    cards.get_by_role("button", name="that the filters hide").click()
    cards.get_by_role("button", name="Strangling Coils").first.click()
    expect(page.get_by_role("figure", name="Strangling Coils")).to_contain_text("Not playable yet")
    assert len(page.request.get("/api/games/meccg/owned").json()["products"]) == 1
    page.request.put("/api/games/meccg/owned", data={"products": None})


def test_a_deck_is_copied_renamed_exported_deleted_and_brought_back(player, audit):
    page = player.page
    original = page.request.get("/api/games/lcg/decks/core-lore").json()

    def choose(deck, action):
        player.button(f"More for {deck}").click()
        page.get_by_role("menuitem", name=action).click()

    page.goto("/decks")
    choose(original["name"]["en"], "Make a copy")
    choose(f"{original['name']['en']} (2)", "Rename")
    page.get_by_label("Name of the deck").fill("Old lore")
    page.keyboard.press("Enter")
    choose("Old lore", "Delete")
    expect(page.get_by_role("link", name="Old lore")).to_have_count(0)
    audit(page, "the decks")
    player.button("Bring it back").click()
    with page.expect_download() as download:
        choose("Old lore", re.compile("OCTGN"))

    exported = read_deck(download.value.path().read_bytes(), download.value.suggested_filename).deck
    assert exported.name.en == "Old lore"
    assert {card.id: card.count for card in exported.cards} == {card["id"]: card["count"] for card in original["cards"]}
