"""The closed sets of words that the rules, the cards and the views share."""

from typing import Final, Literal

Phase = Literal["untap", "organization", "long-event", "movement", "site", "end-of-turn", "council"]
Status = Literal["untapped", "tapped", "wounded"]
Length = Literal["starter", "short", "long", "campaign"]
RuleSet = Literal["1998", "current"]

Until = Literal["strike", "attack", "movement", "turn", "next-untap"]
"""When a lasting effect ends."""

AttackKind = Literal["creature", "automatic", "event", "company"]
"""`event` is an attack that a card makes, and that counts as neither a creature nor an automatic-attack."""

Outcome = Literal["pending", "defeated", "survived", "ineffectual", "cancelled", "wounded", "detained"]
"""Of a strike or an attack. `survived` is the attacker's: it was beaten off, or did its harm, and lives."""

CheckKind = Literal["corruption", "influence", "body"]

Moment = Literal[
    "untap", "organization", "organization-end", "long-event", "movement", "movement-end", "gate", "site",
    "end-of-turn-start", "end-of-turn",
    "attack", "between-strikes", "strike-hazard", "strike", "corruption-check", "influence-check", "body-check",
    "guard-entry", "guard-reply", "reflex", "striking",
]  # fmt: skip
"""A window. `gate` is before a site is entered; in `reflex`, passive conditions resolve and nobody may respond.

`striking` is the attacker's part of a strike between companies.
"""

Timing = Literal[
    # The player whose turn it is.
    "any", "organization", "organization-end", "long-event", "movement", "gate", "site", "end-of-turn-start",
    "end-of-turn", "cancel", "attack", "automatic-attack", "strike", "corruption-check", "influence-check",
    "body-check",
    # The other player.
    "hazard", "hazard-attack", "hazard-strike", "hazard-check", "opponent-site",
    # Either.
    "always",
]  # fmt: skip
"""When an ability may be declared. `rules/timing.py` says which of these each moment admits."""

Hook = Literal[
    # Numbers, of a character or an ally.
    "prowess", "body", "mind", "direct-influence", "corruption", "points", "strike-prowess",
    "corruption-check", "influence-check", "body-check", "ring-test", "control-cost", "ringwraith-followers",
    # Of a Foe.
    "strikes", "most-strikes", "attack-prowess", "attack-body", "strike-body", "one-attack",
    # Of a company, or of a seat.
    "hazard-limit", "regions", "draws", "opponent-draws", "hand-size", "general-influence",
    # Other values.
    "extra-wildernesses",
    "skills", "restricted-influence", "region-type", "site-type", "automatic-attacks", "creature-keys",
    "item-playable", "as-though", "mode", "magic", "detainment", "leaders",
    "canceller", "information",
    # Bans.
    "no-untap", "no-discard", "no-following", "no-return", "no-entry", "no-strike", "screened", "no-wound",
    "no-strike-tap", "no-site-tap", "no-forced-tap", "no-scouting", "no-site-discard", "no-body-discard",
    "no-retinue",
    "no-clash", "no-item-tap", "shielded",
    # Permissions.
    "as-untapped", "uses-palantir", "shares-healing", "items-when-tapped", "stores-late", "free-hazard",
    "second-roll", "seen-by-hazards",
    "open-discards", "lends", "overt", "leader", "extra-recruit",
]  # fmt: skip
"""What a modifier changes."""

Happening = Literal[
    "untap-ends", "organization-begins", "long-event-ends", "moving", "movement-ends", "moved", "turn-ends",
    "deck-exhausted", "company-changes", "item-gained", "stored", "wounded", "body-checked", "corruption-failed",
    "strike-ends", "site-phase-begins",
    "leaves-company",
    "influence-succeeds", "attack-stands", "attack-ends", "attack-defeated", "manifests",
    "all-have-moved", "strike-shielded",
]  # fmt: skip
"""What a passive condition waits for."""

FIRST_COMPANY: Final = 1000
"""Companies are numbered from here, so that one integer can name either a card or a company."""

STARTING_HAVEN: Final = "Rivendell"
"""Of a Wizard player."""

STARTING_DARKHAVENS: Final = ("Minas Morgul", "Dol Guldur")
"""Of a Ringwraith player."""

STARTING_SITES: Final = {False: (STARTING_HAVEN,), True: STARTING_DARKHAVENS}
"""By whether the player is a Ringwraith player."""

Bearing = Literal["all", "hero", "covert", "overt"]
"""The companies that a line of text applies to. A hero company is covert."""

TURN_ENDING: Final = "turn-ending"
"""A note that the end-of-turn effects have been declared."""

THIS_SITE: Final = "this-site"
"""The key of a creature that is played at a site by its name."""
