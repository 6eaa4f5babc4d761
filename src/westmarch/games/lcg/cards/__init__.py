"""The behaviour of the playable cards, a package a product."""

from westmarch.games.lcg.cards import core_set
from westmarch.games.lcg.rules.faces import FACES

__all__ = ["core_set", "is_playable"]


def is_playable(code: str) -> bool:
    return code in FACES
