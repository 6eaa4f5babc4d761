"""The options of new_game that the conformance suite covers, by game and by name."""

from tests.kit.meccg.decks import own_deck, thinned
from westmarch.games.lcg import catalogue
from westmarch.games.lcg.opening import CAMPAIGN, scenario_is_playable

_STARTERS = ["core-leadership", "core-tactics", "core-spirit", "core-lore"] * 2
_LATER_SCENARIOS = [name for name in catalogue.scenarios() if name not in CAMPAIGN and scenario_is_playable(name)]
_PARTIES = [
    ["mirkwood-riders", "mirkwood-eagles"],
    ["dwarrowdelf-rivendell"],
    ["dwarrowdelf-twins", "mirkwood-riders"],
    ["dwarrowdelf-dwarves"],
    ["mirkwood-rangers", "dwarrowdelf-rivendell"],
]


def _lcg():
    for number, scenario in enumerate(CAMPAIGN):
        for players in range(1, 5):
            first = (number + players) % 4
            yield f"{scenario}-{players}", {"scenario": scenario, "decks": _STARTERS[first : first + players]}
    for number, scenario in enumerate(_LATER_SCENARIOS):
        party = _PARTIES[number % len(_PARTIES)]
        yield scenario, {"scenario": scenario, "decks": party, "mode": "easy" if number % 4 == 0 else "standard"}
    for mode in ("basic", "easy", "campaign", "expert"):
        yield mode, {"mode": mode, "decks": ["core-leadership", "core-spirit"]}


def _knizia():
    for players in range(2, 6):
        for sauron in (15, 12, 10):
            yield f"{players}-{sauron}", {"players": players, "sauron": sauron, "open_hands": sauron == 12}


def _meccg():
    for first, second in ("ab", "cd", "ea"):
        yield first + second, {"decks": [f"challenge-{first}", f"challenge-{second}"], "length": "starter"}
    pool = ["Elrond", "Elladan", "Gimli", "Háma", "Dori", "Arwen", "Cram", "Cram"]
    decks = [thinned(own_deck("b")), thinned(own_deck("d", pool=pool, sites=False))]
    yield "own", {"decks": decks, "length": "starter"}
    yield (
        "current",
        {"decks": [thinned(own_deck("h")), thinned(own_deck("c"))], "length": "starter", "rules": "current"},
    )


SETUPS = {"lcg": dict(_lcg()), "knizia": dict(_knizia()), "meccg": dict(_meccg())}

BETWEEN_OPPONENTS = {"meccg"}
"""The games that ask a seat with no real choice, so that its opponent learns nothing."""

SECRET_LISTS = [SETUPS["meccg"]["own"], SETUPS["meccg"]["current"]]
"""The set-ups in which a seat does not know what cards the other has brought."""

STRIDES = {"lcg": 1, "knizia": 1, "meccg": 7}
"""The costly checks are made at one decision in so many: a game of Middle-earth CCG has ten times the decisions."""
