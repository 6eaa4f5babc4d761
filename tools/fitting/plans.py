"""Which games each evaluation is fitted to, and how."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Final

from benchmarks.set_ups import CORE_SET
from westmarch import games
from westmarch.games.protocol import Deck, Topic
from westmarch.kernel.errors import WestmarchError


@dataclass(frozen=True)
class Plan:
    set_up: Callable[[Random], Mapping[str, object]]
    games: int
    units: int
    trace: float


@cache
def _playable(game_id: str, topic: Topic) -> list[str]:
    return [listed.id for listed in games.definition(game_id).listing(topic) if listed.playable]


def _card_game(chance: Random) -> Mapping[str, object]:
    """Most are of the Core Set, with decks that can win there. The rest are of any scenario, with any decks."""
    if chance.random() < 0.6:
        scenario, decks = chance.choice(CORE_SET)
        return {"scenario": scenario, "decks": [_deck(source) for source in decks]}
    seats, party = chance.choices([1, 2, 3, 4], [10, 10, 1, 1])[0], list[Deck]()
    for source in chance.sample(_playable("lcg", "decks"), len(_playable("lcg", "decks"))):
        if len(party) < seats and _can_sit_together([*party, _deck(source)]):
            party.append(_deck(source))
    return {"scenario": chance.choice(_playable("lcg", "scenarios")), "decks": party}


@cache
def _deck(source: str) -> Deck:
    return games.deck_rules("lcg").find(source)


def _can_sit_together(decks: list[Deck]) -> bool:
    try:
        games.definition("lcg").new_game(0, {"decks": decks})
    except WestmarchError:  # two of them have the same hero
        return False
    return True


def _board_game(chance: Random) -> Mapping[str, object]:
    """More of the harder games, whose losses teach most."""
    return {"players": chance.choice([2, 3, 4, 4, 4, 5]), "sauron": chance.choice([15, 12, 12, 10])}


def _middle_earth(chance: Random) -> Mapping[str, object]:
    """Half are between heroes, whose decks are listed first."""
    decks = _playable("meccg", "decks")[: chance.choice([5, 10])]
    return {"decks": chance.sample(decks, 2), "length": chance.choices(["starter", "short", "long"], [4, 7, 1])[0]}


PLANS: Final = {
    "lcg": Plan(_card_game, games=4000, units=8, trace=0.6),
    "knizia": Plan(_board_game, games=6000, units=8, trace=0.8),
    "meccg": Plan(_middle_earth, games=150, units=0, trace=0.8),
}
