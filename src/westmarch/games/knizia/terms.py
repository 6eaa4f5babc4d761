"""The closed sets of words that the board game's state, rules and table share."""

from typing import Literal

Activity = Literal["fighting", "friendship", "hiding", "travelling"]
Symbol = Literal["fighting", "friendship", "hiding", "travelling", "wild"]
Colour = Literal["white", "grey", "yellow"]
Token = Literal["heart", "sun", "ring"]
Reward = Literal["shield", "big-shield", "heart", "sun", "ring", "die", "heal", "card"]
DieFace = Literal["blank", "corruption-1", "corruption-2", "corruption-3", "discard-2", "sauron"]

Back = Literal["hobbit", "rivendell", "lothlorien", "scenario", "tile", "shield"]
"""What a card, a tile or a shield looks like face down."""

Moment = Literal[
    "before-tile",
    "tile-turned",
    "event",
    "turn",  # before the active player plays a card, draws or heals
    "turn-end",
    "before-paying",
    "before-roll",
    "rolled",
    "missing-tokens",
    "peril",  # before any other harm that would eliminate a hobbit
]
"""The points at which play can be interrupted."""

HarmKind = Literal[
    "none",
    "corruption",
    "sauron",
    "discard",
    "toll",  # a cost that eliminates a hobbit who does not pay it
    "roll-and-discard",
]

WhyNot = Literal[
    "same-colour", "not-your-move", "wrong-moment", "no-target", "no-help", "offered", "few-shields", "call-first",
]  # fmt: skip
"""Why a card in hand, or a power, is not on offer."""
