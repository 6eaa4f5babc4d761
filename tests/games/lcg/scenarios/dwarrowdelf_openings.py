"""An opening position, held against the reference's set-up lists."""

import json
from collections import Counter

from tests.games.lcg.openings import finish_setup, new_table
from tests.kit.lcg import invent
from westmarch.games.lcg.state import ENCOUNTER

STRIDER = invent("Peerless Strider", "Ally", willpower=40, attack=30, hit_points=30)
"""Finishes any stage in one quest."""


def opening(shared, scenario, number, mode, players=1, reveals=None):
    """Checks the cards that the scenario is built from, and those set aside. Returns the table, after its set-up."""
    reference = json.loads((shared / "reference/lcg/scenarios.json").read_text(encoding="utf-8"))
    setup = next(entry for entry in reference if entry["id"] == number)["setup"]["easy" if mode == "easy" else "normal"]
    listed = {pile: Counter({line["code"]: line["quantity"] for line in lines}) for pile, lines in setup.items()}
    t = new_table(scenario, players, mode)
    s = t.state
    assert Counter(s.codes[card] for card in s.quest_deck) == listed.pop("quest_deck")
    assert Counter(s.codes[card] for card in s.encounter.deck) == sum(listed.values(), Counter())
    finish_setup(t)
    aside = [piece.code for piece in s.pieces.values() if piece.zone == "aside" and s.pools[piece.id] == ENCOUNTER]
    assert Counter(aside) == listed.get("set_aside", Counter()) + listed.get("second_deck", Counter())
    assert len(t.logged("revealed")) >= (players if reveals is None else reveals)
    return t
