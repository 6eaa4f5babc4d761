import re

import pytest
from playwright.sync_api import expect

import westmarch
from westmarch.kernel.records import DONE, PASS
from westmarch.locale import translate


def pick_heroes(player, count):
    player.press("Space")  # keeps the hand
    player.choose(PASS)
    player.play_to("lcg-ask-commit")
    heroes = [hero.id for hero in player.table.players[0].heroes[:count]]
    for hero in heroes:
        player.act(player.card(hero).click)
    return heroes


def test_the_language_switches_at_once_with_the_log_and_is_remembered(player):
    page = player.page
    player.sit()
    player.press("Space")
    expect(page.get_by_role("log")).to_contain_text("Round 1")

    player.button("Français").click()
    expect(page.get_by_role("log")).to_contain_text("Tour 1")
    expect(page.get_by_role("region", name="Zone de cheminement")).to_contain_text("Araignée des Forêts")
    page.reload()
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    expect(page.get_by_role("region", name="Décision")).to_contain_text("Joueur 1")


def test_space_confirms_and_one_key_undoes(player):
    player.sit()
    before = player.view
    expect(player.button("Undo")).to_be_disabled()
    player.press("Space")
    assert player.table.round == 1
    player.press("z")
    assert player.view == before


def test_undo_can_be_forbidden_to_cross_a_reveal(player):
    player.sit()
    player.press("Space")  # the round begins with a draw
    expect(player.button("Undo")).to_be_enabled()
    player.button("Settings and keys").click()
    player.act(player.page.get_by_label("Undo past reveals").click)
    player.page.keyboard.press("Escape")
    expect(player.button("Undo")).to_be_disabled()


def test_picks_toggle_and_escape_drops_them_all(player):
    player.sit()
    aragorn, _ = pick_heroes(player, 2)
    picked = player.page.locator("[data-thing][aria-pressed=true]")
    expect(picked).to_have_count(2)

    player.act(player.card(aragorn).click)
    expect(picked).to_have_count(1)
    player.press("Escape")
    expect(picked).to_have_count(0)
    assert (player.prompt, player.table.willpower) == ("lcg-ask-commit", 0)


def test_the_keyboard_alone_picks_a_card_and_enlarges_it(player):
    player.sit()
    pick_heroes(player, 0)
    player.page.get_by_role("log").focus()
    player.page.keyboard.press("ArrowRight")
    expect(player.page.get_by_role("tooltip")).to_contain_text("May defend against an attack made on another player.")
    player.press("Enter")
    expect(player.page.get_by_role("button", name=re.compile("^Aragorn, Hero"), pressed=True)).to_be_focused()


@pytest.mark.slow
def test_a_long_press_enlarges_a_card_without_using_it(new_player):
    player = new_player(1024, 768, has_touch=True)
    player.sit()
    pick_heroes(player, 0)
    aragorn = player.card(player.table.players[0].heroes[0].id)
    box = aragorn.bounding_box()
    finger = player.page.context.new_cdp_session(player.page)

    finger.send(
        "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": box["x"] + 30, "y": box["y"] + 60}]}
    )
    expect(player.page.get_by_role("tooltip")).to_contain_text("Aragorn")
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    player.act(aragorn.tap)  # which would take the pick back, had the long press made it
    expect(aragorn).to_have_attribute("aria-pressed", "true")
    expect(player.page.get_by_role("tooltip")).to_have_count(0)


@pytest.mark.slow
def test_a_reveal_stays_with_its_result_until_the_next_choice(player):
    player.sit()
    pick_heroes(player, 0)
    player.choose(DONE)
    player.play_until(lambda: player.table.phase != "quest")
    log = {entry.id: entry for entry in player.view.log}
    failure = translate("en", "lcg-quest-failed", log["lcg-quest-failed"].args)
    spotlight = player.page.get_by_role("region", name="Just revealed").filter(has_text=failure)
    expect(spotlight).to_contain_text(f"to {player.table.players[0].threat}")

    player.page.reload()
    expect(spotlight).to_be_visible()
    player.choose(player.view.decision.options[-1])
    expect(spotlight).to_have_count(0)


def idly(options):
    return next((option for option in options if option.verb in ("keep", "pass", "done")), options[0])


def the_spider_attacks_first(seed):
    game = westmarch.new_game("lcg", seed=seed)
    while game.decision.prompt.id != "lcg-ask-defender":
        game.choose(idly(game.decision.options))
    return game.decision.prompt.args["enemy"] == "01096" and game.table(0).round == 1


@pytest.mark.slow
def test_an_attack_shows_its_arithmetic_and_a_modified_number_its_sum(player):
    player.sit(seed=next(filter(the_spider_attacks_first, range(50))))
    while player.prompt != "lcg-ask-defender":
        player.choose(idly(player.view.decision.options))
    attack = player.table.attack
    expect(player.page.get_by_role("region", name="Decision")).to_contain_text(
        re.compile(rf"{attack.attack}\s*Attack\s*−\s*0\s*Defense\s*→\s*{attack.attack}\s*damage")
    )
    player.card(attack.enemy).hover()  # the Forest Spider, in the round in which it engages
    expect(player.page.get_by_role("tooltip").get_by_role("row")).to_have_text(
        [re.compile(row) for row in (r"Attack\s*3", r"Printed\s*2", r"Forest Spider\s*\+1")]
    )


@pytest.mark.slow
def test_a_discard_pile_can_be_browsed(player):
    player.sit()
    player.play_until(lambda: player.table.encounter_discard)
    count = len(player.table.encounter_discard)
    player.button(f"Encounter discard pile: {count}").click()
    expect(player.page.get_by_role("dialog").get_by_role("listitem")).to_have_count(count)


@pytest.mark.slow
def test_a_card_with_two_uses_opens_a_menu_and_a_card_off_screen_gets_a_button(player):
    player.sit()
    snapshot, seat = player.snapshot, player.snapshot["view"]["table"]["players"][0]
    aragorn = seat["heroes"][0]["id"]
    seat["discard"] = [{"id": 1000, "code": "01073"}]
    uses = [{"verb": "use", "card": aragorn, "detail": name} for name in ("first", "second")]
    snapshot["view"]["decision"]["options"] = [*uses, {"verb": "play", "card": 1000}]
    player.stage(snapshot)

    expect(player.page.get_by_role("region", name="Decision").get_by_role("button")).to_have_text(["Play Gandalf"])
    player.card(aragorn).click()
    player.page.keyboard.press("Escape")
    expect(player.page.get_by_role("dialog")).to_have_count(0)
    player.card(aragorn).click()
    player.button("Aragorn: second").click()
    expect(player.page.locator("[aria-busy=true]")).to_be_visible()
    assert [command["option"] for command in player.sent] == [uses[1]]


@pytest.mark.slow
def test_holding_stops_at_a_window_that_is_otherwise_passed(new_player):
    def first_stop(*, hold):
        player = new_player()
        player.sit(["core-spirit"])  # Éowyn's action is always available
        if hold:
            player.act(player.button("Stop at every window").click)
        player.press("Space")
        return player.table.moment

    assert (first_stop(hold=False), first_stop(hold=True)) == ("planning", "resources-collected")


def test_a_window_that_was_passed_can_be_stepped_back_into(player):
    player.sit(["core-spirit"])
    player.press("Space")
    player.act(player.button("Interrupt earlier").click)
    assert player.table.moment == "resources-collected"


def test_two_people_share_one_browser(player):
    player.sit(["core-leadership", "core-lore"])
    player.act(player.button("Look at Player 2’s cards").click)
    assert player.view.seat == 1
    expect(player.page.get_by_role("region", name="Heroes")).to_contain_text("Denethor")
    player.act(player.button("Back to Player 1").click)
    player.press("Space")
    assert (player.view.seat, player.prompt) == (1, "lcg-ask-mulligan")


def test_the_page_reconnects_to_a_restarted_server(player, server):
    player.sit()
    player.press("Space")
    before = player.view
    server.stop()
    try:
        expect(player.page.get_by_role("alert")).to_contain_text("Trying again")
    finally:
        player.act(server.start)
    expect(player.page.get_by_role("alert")).to_have_count(0)
    assert player.view == before
    player.press("z")
    assert player.prompt == "lcg-ask-mulligan"
