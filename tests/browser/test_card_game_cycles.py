"""What the later cycles add to the Card Game's table, and the picker of their scenarios."""

from playwright.sync_api import expect

from tests.browser.axe import Audit
from tests.browser.stagehand import Stagehand
from tests.browser.test_layout import OVERFLOW, STRAY_CARDS
from tests.kit.lcg import card, seat, table

HEROES = ["Aragorn", "Éowyn", "Gimli"]


def finished(scenario, score, players=1):
    participant = {"seat": {"name": "", "bot": None}, "deck": None, "outcome": "win", "score": score}
    return {"game": "lcg", "scenario": {"en": scenario, "fr": ""}, "players": [participant] * players, "own_seat": 0}


def test_a_scenario_is_picked_by_cycle_with_its_difficulty_and_the_best_like_score(player):
    page, audit = player.page, Audit()
    games = [finished("Into the Pit", score) for score in (140, 120, None)]
    games += [finished("Into the Pit, easy", 90), finished("Into the Pit", 80, players=2)]
    page.route("**/api/records?*", lambda route: route.fulfill(json={"games": games, "tallies": []}))
    page.goto("/new/lcg")
    page.get_by_role("radio", name="Dwarrowdelf").check()
    pit = page.locator("label", has_text="Into the Pit")

    expect(page.get_by_role("group", name="Scenario").get_by_role("radio")).to_have_count(9)
    expect(pit).to_contain_text("Difficulty 5")
    expect(pit).to_contain_text("Best score 120")
    page.get_by_role("radio", name="Easy").check()
    expect(pit).to_contain_text("Best score 90")
    audit(page, "picker")
    page.get_by_role("radio", name="The Long Dark").check()
    page.locator("form button.primary").click()
    player.wait_for_table()
    assert (player.table.scenario, audit.findings) == ("the-long-dark", [])


def test_the_table_shows_the_mechanisms_of_the_cycles(new_player):
    """On one page, since opening one is the costly part."""
    player, audit = new_player(1024, 768, kind=Stagehand, has_touch=True), Audit()
    page = player.page

    marks_and_piles(player, audit)
    escape_test(player)
    face_down_shadow_card(player)
    separate_staging_areas(player)
    audit(page, "separate staging areas")
    assert audit.findings == []


def marks_and_piles(player, audit):
    page = player.page
    t = table(
        heroes=[card("Éowyn", attachments=["Shadow of Fear"]), card("Aragorn", attachments=["Cave Torch"])],
        allies=["Gollum (02130)"],
        staging=["Durin's Bane", card("Grimbeorn the Old", resources=5), "Twisting Passage", "The Nameless Fear"],
        victory=["Hill Troll", "Gladden Fields"],
        aside=["Nameless Thing"] * 3,
        hand=["Timely Aid"],
    )
    player.show(t)
    for name, words in {
        "Éowyn": "Blank text",
        "Gollum": "Willpower \N{EN DASH},",
        "Durin's Bane": "Counts as engaged",
        "Grimbeorn the Old": "Hit points 10, 5 resources",
        "Twisting Passage": "Dark, PASS",
        "The Nameless Fear": "Immune",
        "Timely Aid": "Costs 1 for now",
    }.items():
        expect(player.card(t[name].id)).to_contain_text(words)
    expect(player.button("Victory display, worth 7: 2")).to_be_visible()
    assert page.locator("[data-thing]").evaluate_all(STRAY_CARDS) == []
    assert page.evaluate_handle("document").evaluate(OVERFLOW) == [0, 0]
    audit(page, "marks")

    player.button("Set aside: 3").click()
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_count(1)
    expect(page.get_by_role("dialog")).to_contain_text("Attack X")
    page.keyboard.press("Escape")


def escape_test(player):
    deck = ["Nightfall", "Giant Marsh Worm", "Through the Mist", "Hill Troll"]
    t = table(heroes=HEROES, encounter=deck, pad_encounter=False, at="quest").to("escape")
    player.show(t)
    player.act(player.card(t["Éowyn"].id).click)
    expect(player.page.get_by_role("group", name="Escape test")).to_contain_text("67%")
    player.press("Space")
    player.press("Space")
    for line in "Giant Marsh Worm is dealt for the test: Escape 2.", "The escape test is failed, 4 against 5.":
        expect(player.page.locator("li .lead", has_text=line).last).to_be_visible()


def face_down_shadow_card(player):
    t = table(engaged=["Hill Troll", "Wargs"], hand=["Dawn Take You All"], resources=2, at="combat")
    player.show(t.to("shadows-dealt").use("Dawn Take You All"))
    player.act(player.page.get_by_role("button", name="Shadow card of Wargs").click)
    assert [len(enemy.shadows) for enemy in player.table.players[0].engaged] == [1, 0]


def separate_staging_areas(player):
    page = player.page
    t = table(seat(HEROES), seat(["Legolas"]), quest=card("The Water's Edge", progress=11), at="quest").commit(*HEROES)
    while not t.state.apart:
        t.take(t.game.decision.options[-1])
    t.state.log.clear()  # or its many reveals would open a dialog
    player.show(t)
    (party,) = player.table.elsewhere
    expect(player.card(party.quest.id)).to_have_count(0)
    page.get_by_role("button", name="At another staging area").click()
    expect(player.card(party.quest.id)).to_be_visible()
    expect(player.card(player.table.quest.id)).to_have_count(0)
