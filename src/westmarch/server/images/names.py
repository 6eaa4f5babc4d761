"""Which card a file is an image of, by its name alone."""

import re
from functools import cache
from pathlib import PureWindowsPath
from typing import NamedTuple

from westmarch import games


class Card(NamedTuple):
    game: str
    key: str
    """Its code, followed by `.B` and so on for another of its faces."""


def base_name(name: str) -> str:
    """Whichever way the slashes lean."""
    return PureWindowsPath(name).name


def cards_named(name: str) -> list[Card]:
    """OCTGN names a card's image `id.jpg`, and that of its back `id.B.jpg`."""
    stem = PureWindowsPath(name).stem.strip().lower()
    if stem in _cards():
        return _cards()[stem]
    if other_face := re.fullmatch(r"(.+)\.([a-z])", stem):
        front, side = other_face.groups()
        suffix = "" if side == "a" else f".{side.upper()}"
        return [Card(game, code + suffix) for game, code in _cards().get(front, [])]
    return []


@cache
def _cards() -> dict[str, list[Card]]:
    cards: dict[str, list[Card]] = {}
    for game in games.GAME_IDS:
        definition = games.definition(game)
        codes = {listed.id: listed.id for listed in definition.listing("cards")}
        for name, code in (codes | dict(definition.octgn_ids())).items():
            cards.setdefault(name.lower(), []).append(Card(game, code))
    return cards
