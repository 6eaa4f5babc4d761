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


def _knizia():
    for players in range(2, 6):
        for sauron in (15, 12, 10):
            yield f"{players}-{sauron}", {"players": players, "sauron": sauron, "open_hands": sauron == 12}


SETUPS = {"lcg": dict(_lcg()), "knizia": dict(_knizia())}
