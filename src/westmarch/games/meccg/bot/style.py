"""How the rules of thumb weigh things, in marshalling points: as the heuristic bot does, and as the search bot does."""

from dataclasses import dataclass
from typing import Final


@dataclass(frozen=True, slots=True)
class Style:
    wound: float = 0.0
    """What a wound costs besides the usual, early in a game, for the turns that it spoils."""
    life: float = 0.0
    """And a death."""
    rival_wound: float = 0.0
    """The same, to the opponent."""
    peril: float = 1.0
    """How much the creatures on a path are feared."""
    toll: float = 1.0
    """And a site's automatic-attacks."""
    patience: float = 0.7
    """What a point is worth if it comes a turn later."""
    card_drawn: float = 0.1
    healing: float = 0.9
    recruiting: float = 1.0
    """How much a character in hand draws a company to where he can join."""
    enough_characters: int = 5
    reunion: float = 0.6
    """How much a small company is drawn to a larger one."""
    doubling: float = 0.3
    """The share counted of the points that would double if the game ended now."""
    hazard_keep: float = 1.0
    recruit_keep: float = 1.0
    event_keep: float = 1.0
    """These three scale what a card is worth in hand."""
    scouts: bool = False
    """Whether a path's danger comes from the creatures of the opponent's published list."""
    splits: bool = False
    sequences: bool = False
    """Whether creatures are played in the order in which they help each other."""
    endgame: bool = False
    """Whether it sees the end coming, and then values only what can still count."""


PLAIN: Final = Style()
SHARP: Final = Style(
    wound=0.35,
    life=1.3,
    rival_wound=0.25,
    peril=0.75,
    toll=0.5,
    patience=0.55,
    card_drawn=0.5,
    healing=1.4,
    recruiting=1.3,
    enough_characters=7,
    reunion=0.35,
    doubling=0.65,
    hazard_keep=1.5,
    recruit_keep=1.9,
    event_keep=0.6,
    scouts=True,
    splits=True,
    sequences=True,
    endgame=True,
)
"""Chosen after trials against the heuristic bot of the kind that `tools.fitting.style` runs."""
