import pytest
from playwright.sync_api import expect

from tests.browser.hobbit import Hobbit
from tests.browser.player import Player, advice
from tests.browser.wizard import Wizard

HIDES_NOTHING_TO_CLICK = """() => {
    const note = document.querySelector("[aria-label=Guide]")?.getBoundingClientRect();
    const under = ({ left, right, top, bottom }) =>
        left < note.right && note.left < right && top < note.bottom && note.top < bottom;
    const things = [...document.querySelectorAll(".usable, .picked, [data-option]")];
    return !note || !things.some((thing) => under(thing.getBoundingClientRect()));
}"""


def note(player):
    return player.page.get_by_role("region", name="Guide", exact=True)


def read_all(player):
    """The titles of the notes that are due, each checked and put away."""
    titles = []
    while player.page.locator("[aria-label=Guide]").count():
        title = note(player).locator(".title")
        expect(title).to_be_visible()  # which puts away a dialog of reveals, or it would take the key
        titles.append(title.inner_text())
        player.page.wait_for_function(HIDES_NOTHING_TO_CLICK)
        player.page.keyboard.press("g")
        expect(title.get_by_text(titles[-1], exact=True)).to_have_count(0)
    return titles


@pytest.mark.parametrize(
    ("kind", "seating", "expected"),
    [
        (Player, {}, {"Your quest", "Resource phase", "Quest phase", "Combat: defending", "Refresh phase"}),
        (Hobbit, {"bots": (1, 2)}, {"Carry the Ring to Mordor", "A haven", "Your turn", "The tiles"}),
        (Wizard, {}, {"Rally the Free Peoples", "Organization phase", "Movement phase", "End of the turn"}),
    ],
)
@pytest.mark.slow
def test_each_step_is_explained_once_and_nothing_to_click_is_hidden(new_player, kind, seating, expected):
    player = new_player(1024, 768, kind, guided=True)
    player.sit(**seating)
    titles = read_all(player)
    while not expected <= set(titles):
        player.choose(advice(player.table, player.view.decision, player.view.game))
        if player.page.get_by_role("dialog").count():
            player.page.keyboard.press("Escape")
        titles += read_all(player)
    assert len(titles) == len(set(titles))


def test_the_guide_links_to_the_rules_and_is_dismissed_until_asked_for(new_player):
    player = new_player(guided=True)
    page = player.page
    player.sit()
    player.button("Rules 1.1").click()
    expect(page.get_by_role("dialog").locator("[aria-current]")).to_contain_text("The goal")
    page.keyboard.press("Escape")

    player.press("Space")  # to choose with a note in sight is to have read it
    expect(note(player)).to_contain_text("Planning phase")
    page.reload()
    expect(note(player)).to_contain_text("Planning phase")

    player.button("Stop the guide").click()
    page.reload()
    player.wait_for_table()
    expect(note(player)).to_have_count(0)

    player.button("Settings and keys").click()
    page.get_by_role("checkbox", name="Guide me through this game").check()
    page.keyboard.press("Escape")
    expect(note(player)).to_contain_text("Planning phase")

    player.sit()
    expect(note(player)).to_have_count(0)  # a second game of the kind
    player.open_table("knizia", {"players": 2}, 2, (1,), 1)
    expect(note(player)).to_contain_text("Carry the Ring")
