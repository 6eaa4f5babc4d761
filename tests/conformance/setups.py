"""The options of new_game that the conformance suite covers, by game and by name."""

from westmarch.games.lcg.opening import CAMPAIGN

_STARTERS = ["core-leadership", "core-tactics", "core-spirit", "core-lore"] * 2


def _lcg():
    for number, scenario in enumerate(CAMPAIGN):
        for players in range(1, 5):
            first = (number + players) % 4
            yield f"{scenario}-{players}", {"scenario": scenario, "decks": _STARTERS[first : first + players]}
    for mode in ("basic", "easy", "campaign", "expert"):
        yield mode, {"mode": mode, "decks": ["core-leadership", "core-spirit"]}


SETUPS = {"lcg": dict(_lcg())}
