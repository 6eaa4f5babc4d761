from playwright.sync_api import expect


def look_up(page, query):
    """Returns the result that is then shown."""
    page.get_by_role("combobox", name="Search the cards and the rules").fill(query)
    return page.get_by_role("listbox").get_by_role("option", selected=True)


def test_cards_and_rules_are_found_in_either_language_and_by_number(player):
    page = player.page
    page.goto("/library")
    for query, first in [
        ("eowyn", "01007"),
        ("ÉOWYN", "01007"),
        ("intendant du gondor", "Steward of Gondor"),
        ("gondor stew", "Steward of Gondor"),
        ("01073", "Gandalf"),
        ("73", "01073"),
        ("tw 2", "Gandalf"),
        ("TW-002", "Gandalf"),
        ("prevoyance", "Foresight"),
        ("2.4", "resolution and progress"),
        ("FAQ 1.37", "Timing: passive, forced, response"),
        ("regles p. 18", "Enemy attacks"),
        ("tests d'endurance", "Body checks"),
        ("l'oeil volontaire", "Turning tiles"),
    ]:
        expect(look_up(page, query)).to_contain_text(first)

    look_up(page, "01001")
    expect(page.get_by_role("article").locator(".face")).to_contain_text("Sentinel")
    look_up(page, "TW-001")
    expect(page.get_by_role("article").locator(".face")).to_contain_text("Alatar")
    look_up(page, "fiole")
    expect(page.get_by_role("article").locator(".face")).to_contain_text("Phial")
    look_up(page, "wind deeps")
    expect(page.get_by_role("article")).to_contain_text("cannot play it yet")
    look_up(page, "<b>[(zzz")
    expect(page.get_by_role("status")).to_contain_text("matches “<b>[(zzz”")


def test_the_library_opens_over_a_game_and_leaves_it_as_it_was(player):
    page = player.page
    player.sit()
    player.act(page.locator("[data-option^=mulligan]").click)
    version = player.snapshot["version"]
    library = page.get_by_role("dialog", name="Cards and rules")

    page.keyboard.press("l")
    expect(library.get_by_role("combobox")).to_be_focused()
    page.keyboard.type("nazgul of")  # Z and Space are the table's keys too
    expect(library.get_by_role("article")).to_contain_text("Nazgûl of Dol Guldur")
    look_up(page, "2")
    page.keyboard.press("ArrowDown")
    expect(library.locator("[aria-current]")).to_contain_text("Resource phase")
    page.keyboard.press("Escape")
    expect(library).to_be_hidden()

    page.get_by_role("log").get_by_text("Rulebook p. 10").click()
    expect(library.locator("[aria-current]")).to_contain_text("Setting up, and the mulligan")
    expect(library.locator("[aria-current]")).to_be_in_viewport()
    assert player.snapshot["version"] == version
