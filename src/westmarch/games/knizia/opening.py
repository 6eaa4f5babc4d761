"""From the options of a new game to its state before set-up."""

from collections.abc import Mapping
from typing import Final

from westmarch.games.knizia.components import (
    BACKS,
    BIG_SHIELDS,
    CARDS,
    HOBBITS,
    JOURNEY,
    PLAYER_COUNTS,
    SAURON_STARTS,
    TILES,
)
from westmarch.games.knizia.rules.hooks import GANDALF_CARDS
from westmarch.games.knizia.state import Hobbit, State
from westmarch.games.knizia.terms import Back
from westmarch.games.options import one_of, refuse_unknown
from westmarch.kernel.randomness import seeded

_BACK_OF_PLACE: Final[dict[str | None, Back]] = {None: "hobbit", "rivendell": "rivendell", "lothlorien": "lothlorien"}

BOX: Final[tuple[tuple[str, Back], ...]] = (
    *[(card.id, _BACK_OF_PLACE.get(card.place, "scenario")) for card in CARDS.values() for _ in range(card.copies)],
    *[(tile, "tile") for tile, copies in TILES.items() for _ in range(copies)],
    *[(shield, "shield") for shield in BIG_SHIELDS for _ in range(2)],
)
"""Each card's code and back, in the order of their ids."""

_CODES: Final = [code for code, _ in BOX]
_POOLS: Final = tuple(BACKS.index(back) for _, back in BOX)
_IDS: Final = {back: tuple(card for card, (_, other) in enumerate(BOX) if other == back) for back in BACKS}


def opening_state(seed: int, options: Mapping[str, object]) -> State:
    refuse_unknown("knizia", options, ("players", "sauron", "open_hands"))
    players = one_of(options, "players", PLAYER_COUNTS, 4)
    sauron = one_of(options, "sauron", SAURON_STARTS, SAURON_STARTS[0])
    seen = [0] * len(BOX)
    for card in _IDS["scenario"]:  # they lie face up beside their boards
        seen[card] = (1 << players) - 1
    return State(
        seats=players,
        rng=seeded(seed),
        codes=_CODES.copy(),
        seen=seen,
        pools=_POOLS,
        open_hands=one_of(options, "open_hands", (False, True), False),
        hobbits=[Hobbit(character) for character in list(HOBBITS)[:players]],
        sauron=sauron,
        sauron_start=sauron,
        place=JOURNEY[0],
        gandalf=tuple(GANDALF_CARDS),
        deck=_IDS["hobbit"],
        features=_IDS["rivendell"] + _IDS["lothlorien"] + _IDS["scenario"],
        tiles=_IDS["tile"],
        big_shields=_IDS["shield"],
    )
