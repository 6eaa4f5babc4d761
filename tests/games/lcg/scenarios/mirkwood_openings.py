"""What the scenarios of Shadows of Mirkwood share: their set-up lists, and a company that cannot fail."""

import json
from collections import Counter

import pytest

from tests.games.lcg.openings import finish_setup, new_table
from tests.kit.lcg import invent
from westmarch.games.lcg.rules.faces import FACES

WAYFARER = invent("Tireless Wayfarer", "Ally", willpower=40, hit_points=30)
CHAMPION = invent("Tireless Champion", "Ally", attack=30, defense=9, hit_points=30)

each_opening = pytest.mark.parametrize(("mode", "players"), [("standard", 1), ("standard", 4), ("easy", 2)])


def opening(shared, scenario, number, mode, players):
    """Checks what the scenario is built from. Returns the table after its set-up, and the lists by pile."""
    reference = json.loads((shared / "reference/lcg/scenarios.json").read_text(encoding="utf-8"))
    setup = next(entry for entry in reference if entry["id"] == number)["setup"]["easy" if mode == "easy" else "normal"]
    listed = {pile: Counter({line["code"]: line["quantity"] for line in lines}) for pile, lines in setup.items()}
    t = new_table(scenario, players, mode)
    assert Counter(t.state.codes[card] for card in t.state.quest_deck) == listed.pop("quest_deck")
    assert Counter(t.state.codes[card] for card in t.state.encounter.deck) == sum(listed.values(), Counter())
    return finish_setup(t), listed


def codes_in(t, zone):
    return Counter(piece.code for piece in t.state.pieces.values() if piece.zone == zone)


def reveals_called_for(t):
    """Those that no keyword brought about."""
    guarded = [line for line in t.logged("revealed") if "Guarded" in FACES[line["card"]].keywords]
    return len(t.logged("revealed")) - len(t.logged("surge")) - len(guarded)


def quest(t, *others):
    return t.commit(*others, WAYFARER).to("staged").close_window()
