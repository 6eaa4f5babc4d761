"""The fullest table that must fit."""

import pytest
from playwright.sync_api import expect

from westmarch.games.lcg import catalogue

STARTERS = ["core-leadership", "core-tactics", "core-spirit", "core-lore"]

STRAY_CARDS = """cards => cards.filter(card => {
    const box = card.getBoundingClientRect();
    const inside = box.left >= 0 && box.top >= 0 && box.right <= innerWidth && box.bottom <= innerHeight;
    return !inside || !card.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
}).map(card => card.textContent)"""
OVERFLOW = "({ documentElement: page }) => [page.scrollWidth - innerWidth, page.scrollHeight - innerHeight]"


def crowd(snapshot):
    ids = iter(range(1000, 2000))

    def cards(kind, count, **state):
        codes = [card.code for card in catalogue.product(catalogue.CORE_SET) if card.type == kind]
        return [{"id": next(ids), "code": code, **state} for code in codes[:count]]

    snapshot["view"]["decision"] |= {"options": [{"verb": "pass"}], "twins": []}
    table = snapshot["view"]["table"]
    table |= {"staging": cards("Location", 6), "active": cards("Location", 1, progress=1)}
    table |= {"quest": cards("Quest", 1)[0], "victory_display": cards("Enemy", 1), "set_aside": cards("Enemy", 1)}
    for seat in table["players"]:
        allies, enemies = (12, 6) if seat["seat"] == 0 else (5, 2)
        seat |= {"allies": cards("Ally", allies, controller=seat["seat"]), "hand": cards("Event", 9)}
        seat["engaged"] = cards("Enemy", enemies, damage=1, will_attack=True)
        seat["heroes"][0] |= {"attachments": cards("Attachment", 3), "damage": 2, "resources": 3}
        for ally in seat["allies"][::3]:
            ally["exhausted"] = True
        for enemy in seat["engaged"]:
            enemy["shadows"] = [{"id": next(ids), "code": None, "face_down": True}]
    return snapshot


@pytest.mark.parametrize(("width", "locale"), [(1366, "en-GB"), (1024, "fr-FR")])
@pytest.mark.parametrize("seats", [pytest.param(1, marks=pytest.mark.slow), 4])
def test_a_crowded_table_fits_the_screen_with_every_card_in_reach(new_player, width, locale, seats):
    player = new_player(width, 768, locale=locale, has_touch=width == 1024)
    player.sit(STARTERS[:seats])
    player.press("Space")
    player.stage(crowd(player.snapshot))
    cards = player.page.locator("[data-thing]")

    expect(cards).to_have_count(8 + 39 + (seats - 1) * 15)
    assert cards.evaluate_all(STRAY_CARDS) == []
    assert player.page.evaluate_handle("document").evaluate(OVERFLOW) == [0, 0]


def test_the_busiest_decision_bar_fits_a_small_screen(new_player):
    player = new_player(1024, 768, locale="fr-FR")
    player.sit(["core-spirit", "core-tactics"], bots=[1])
    player.play_to("lcg-ask-commit")
    bar = player.page.get_by_role("region", name="Décision")

    assert player.snapshot["passed"]
    expect(bar).to_contain_text("de réussite")
    assert bar.evaluate("bar => bar.scrollWidth - bar.clientWidth") == 0
