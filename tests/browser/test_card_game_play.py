"""Few clicks, stop settings, and what the Card Game's table says of itself."""

import re

import pytest
from playwright.sync_api import expect

from westmarch.kernel.records import PASS

COUNT_GESTURES = """window.gestures = 0;
for (const kind of ["click", "keydown"]) addEventListener(kind, (event) => (gestures += event.isTrusted), true);"""
NOTE_SLIDES = """() => {
    const animate = Element.prototype.animate;
    window.slid = new Set();
    Element.prototype.animate = function (frames, timing) {
        if (frames.transform) slid.add(this.dataset.moves);
        return animate.call(this, frames, timing);
    };
}"""


def named(player, title):
    return player.page.locator("[data-thing]", has_text=re.compile(f"^{title},")).first


def use(player, *titles):
    for title in titles:
        player.act(named(player, title).click)


def press(player, name):
    player.act(player.button(name).click)


def wait_for_prompt(player, words):
    expect(player.page.get_by_role("region", name="Decision")).to_contain_text(words)


def sit_down_to_plan(player):
    """With Guard of the Citadel, Faramir and For Gondor! in hand, and a Forest Spider about to engage."""
    player.sit(seed=3)
    press(player, "Take a mulligan")


def test_a_round_with_a_card_played_and_an_enemy_fought_takes_at_most_15_clicks(player):
    sit_down_to_plan(player)
    player.page.evaluate(COUNT_GESTURES)

    use(player, "Guard of the Citadel")
    player.button("Pay evenly").click()
    wait_for_prompt(player, "Who goes on the quest?")
    use(player, "Glóin", "Guard of the Citadel")
    press(player, "Commit")
    use(player, "Old Forest Road")
    press(player, "No response")
    press(player, "Engage none")
    use(player, "Théodred", "Forest Spider")  # he defends, and Aragorn alone is left to strike back
    wait_for_prompt(player, "Play allies and attachments")

    told = {entry.id for entry in player.view.log}
    assert {"lcg-plays", "lcg-commits", "lcg-travels", "lcg-defends", "lcg-attacks"} <= told
    assert player.table.round == 2
    assert 10 <= player.page.evaluate("gestures") <= 15


def test_the_stakes_and_the_reasons_are_shown_before_each_choice(player):
    page, tooltip = player.page, player.page.get_by_role("tooltip")
    sit_down_to_plan(player)
    named(player, "Faramir").click()
    expect(tooltip).to_contain_text("It costs 4, and the heroes who can pay for it have 3.")

    player.choose(PASS)
    player.play_to("lcg-ask-commit")
    player.button("Everyone").click()
    expect(page.locator("[data-thing][aria-pressed=true]")).to_have_count(3)
    page.get_by_role("button", name=f"{player.table.outlook.success:.0%} to succeed").click()
    expect(page.get_by_role("table", name="1 card is yet to be revealed").get_by_role("row").first).to_have_text(
        re.compile(r"\+0 threat\s*\d+%\s*2 progress")
    )
    page.keyboard.press("Escape")
    page.get_by_role("region", name="Staging area").get_by_role("button", name="3 Threat", exact=True).click()
    expect(page.get_by_role("row", name="Forest Spider")).to_contain_text("+2")


def test_a_possible_defender_says_what_it_would_suffer(player):
    sit_down_to_plan(player)
    while player.prompt != "lcg-ask-defender":
        player.press("Space")
    named(player, "Aragorn").hover()
    expect(player.page.get_by_role("tooltip")).to_contain_text("it takes 1 damage as things stand, and survives.")


def test_a_response_set_to_always_is_used_at_once_and_can_be_set_back(player):
    sit_down_to_plan(player)
    player.choose(PASS)
    player.play_to("lcg-ask-commit")
    use(player, "Théodred")
    press(player, "Commit")
    wait_for_prompt(player, "Théodred: When he joins the quest")
    player.button("Always").click()
    expect(player.page.get_by_role("log")).to_contain_text("Théodred gains 1 resource")

    player.button("Settings and keys").click()
    answers = player.page.get_by_role("region", name="Standing answers")
    answers.get_by_role("button", name="Always", pressed=True).click()
    expect(answers).to_have_count(0)


def test_a_chosen_moment_becomes_a_stop(player):
    player.sit(["core-spirit"])  # Éowyn's action is always available
    player.button("Settings and keys").click()
    player.page.get_by_text("More stops").click()
    player.button("After resources").click()
    expect(player.button("After resources")).to_have_attribute("aria-pressed", "true")
    player.page.keyboard.press("Escape")
    press(player, "Keep this hand")
    assert player.table.moment == "resources-collected"


@pytest.mark.slow
def test_a_card_slides_when_it_is_played_unless_motion_is_reduced(new_player):
    def slides(motion):
        player = new_player(reduced_motion=motion)
        sit_down_to_plan(player)
        player.page.evaluate(NOTE_SLIDES)
        card = named(player, "Guard of the Citadel").get_attribute("data-thing")
        use(player, "Guard of the Citadel")
        return player.page.evaluate("card => slid.has(card)", card)

    assert (slides("no-preference"), slides("reduce")) == (True, False)
