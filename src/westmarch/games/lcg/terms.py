"""The closed sets of words that the Card Game's state, rules and cards share."""

from typing import Literal

Mode = Literal["standard", "basic", "easy", "campaign", "expert"]
"""`campaign` plays the Core Set's three scenarios with the FAQ's carry-over, and `expert` without it."""

Phase = Literal["setup", "resource", "planning", "quest", "travel", "encounter", "combat", "refresh"]

Moment = Literal[
    "resources-collected",
    "planning",
    "before-committing",
    "committed",
    "staged",
    "quest-resolved",
    "travelled",
    "optional-engagements-made",
    "engagement-checks-made",
    "shadows-dealt",
    "enemy-chosen",
    "defender-declared",
    "shadow-resolved",
    "enemy-attack-resolved",
    "attackers-declared",
    "attack-totalled",
    "player-attack-resolved",
    "combat-over",
    "refreshed",
]
"""The action windows of a round, in order."""

Period = Literal["attack", "phase", "round", "game"]

StatName = Literal["willpower", "attack", "defense", "hit_points", "threat", "quest_points", "engagement"]

AbilityKind = Literal["passive", "forced", "response", "action", "when-revealed", "shadow", "travel", "setup", "attach"]

Zone = Literal[
    "play",  # in a player's area
    "engaged",
    "staging",
    "active",
    "quest",
    "attached",
    "on-deck",  # attached to a player's deck
    "attacking",  # in play for one attack, in no area
    "resolving",  # being played or revealed: not in play
    "aside",  # set aside or held prisoner: not in play
]
"""Where on the table a card lies."""

Pile = Literal["hand", "discard", "deck-top", "deck-bottom", "shuffled-in", "victory", "removed"]
"""Where a card can be put off the table. A hand, a deck or a discard pile is always its owner's."""
