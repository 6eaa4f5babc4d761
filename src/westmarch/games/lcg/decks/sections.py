"""The three parts of a deck."""

from typing import Final

HEROES: Final = "heroes"
DECK: Final = "deck"
SIDEBOARD: Final = "sideboard"

SECTIONS: Final = (HEROES, DECK, SIDEBOARD)
