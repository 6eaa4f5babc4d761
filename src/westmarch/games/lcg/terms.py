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
    "test-committed",
]
"""The action windows of a round, in order, and that of an escape test."""

Owed = Literal["arrival", "rest", "beginning", "phase", ""]
"""What a party has yet to play of the current phase, in the order in which parties get to play it."""

Period = Literal["attack", "phase", "round", "game"]

StatName = Literal["willpower", "attack", "defense", "hit_points", "threat", "quest_points", "engagement"]

AbilityKind = Literal[
    "passive", "forced", "response", "action", "when-revealed", "shadow", "travel", "setup", "attach", "lost"
]

Lack = Literal["condition", "target", "cost", "effect"]
"""What keeps an action from being used at a window."""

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
    "suspended",  # left in the staging area with what it bears, but not in play
    "off-table",  # in a pile; no piece of the state has this zone
]
"""Where on the table a card lies."""

Pile = Literal["hand", "discard", "deck-top", "deck-bottom", "shuffled-in", "victory", "removed"]
"""Where a card can be put off the table. A hand, a deck or a discard pile is always its owner's."""

EventKind = Literal[
    "phase-begins",
    "phase-ends",
    "round-ends",
    "refresh-threat",
    "played",
    "entered-play",
    "entered-staging",
    "left-play",
    "destroyed",
    "discarded",
    "explored",
    "damaged",
    "turned-up",
    "revealing",
    "when-revealed-triggered",
    "committed",
    "quest-succeeded",
    "quest-failed",
    "progress-placed",
    "stage-defeated",
    "travelled",
    "engaged",
    "shadow-dealt",
    "enemy-attacks",
    "defender-declared",
    "shadow-triggered",
    "shadow-resolved",
    "excess-damage",
    "enemy-attacked",
    "attack-destroyed",
    "rescued",
    "eliminating",
    "would-draw",
    "would-be-discarded",
    "would-enter-staging",
    "would-be-damaged",
    "would-be-healed",
    "would-receive-progress",
    "would-raise-threat",
    "event-triggered",
    "revealed",
    "exhausted",
    "readied",
    "healed",
    "drew",
    "threat-raised",
    "control-changed",
    "staging-begins",
    "staging-ends",
    "quest-resolving",
    "quest-resolved",
    "attacker-declared",
    "is-attacked",
    "character-attacked",
    "character-defended",
    "lost",
]
"""What abilities can wait for. The `would-` kinds come before a change, and are there to be replaced or altered."""

Manner = Literal["", "combat", "failed-quest", "from-hand", "revealed", "with-its-bearer"]
"""How an event came about, where cards tell the ways apart."""

Ban = Literal[
    "attack",
    "attack-that-player",
    "defend",
    "draw",
    "collect-resources",
    "be-played",
    "be-defeated",
    "be-cancelled",
    "be-optionally-engaged",
    "have-attachments-played",
    "count-threat",
    "count-defense",
    "count-willpower",
    "count-attack",
    "quest",
    "exhaust",
    "ready",
    "trigger",
    "collect-income",  # in the resource phase alone
    "be-healed",
    "be-damaged",
    "take-combat-damage",
    "receive-progress",
    "have-attachments",
    "be-travelled-to",
    "be-engaged",
    "be-checked",  # engagement checks pass it over
    "ambush",
    "leave-staging-area",
]
"""What an effect can forbid. Nothing overrides a ban."""

Rule = Literal[
    "cost",
    "ready-cost",
    "staging-threat",
    "extra-reveals",
    "skip-staging",
    "skip-engagement-checks",
    "must-travel",
    "many-defenders",
    "attacks-staging-alone",
    "attacks-staging",
    "counts-as-engaged",
    "quests-without-exhausting",
    "attacks-without-exhausting",
    "defends-without-exhausting",
    "must-quest",
    "takes-undefended-damage",
    "extra-resources",
    "extra-draws",
    "fewer-reveals",  # never below one
    "least-cost",
    "pays-for",
    "escape",
    "counts-twice",
    "allies-quest-behind-heroes",  # no more of them than heroes
]
"""The numbers and switches of the rules that an effect can change, other than stats and bans."""

Purpose = Literal[
    "damage",
    "heal",
    "exhaust",
    "ready",
    "discard",
    "resources",
    "progress",
    "strengthen",
    "hinder",
    "engage",
    "attach",
    "put-into-play",
    "take",
    "send-away",
    "stage",
    "uncommit",
    "attack",
    "target",
    "put-back",
    "bury",
    "other",
]
"""Why a card is being chosen, for the prompt and for bots."""
