"""What a hint can say about a card. Values are in points: a point is about one resource."""

from dataclasses import dataclass
from typing import Literal

Role = Literal[
    "free",  # never worth declining
    "draw",
    "search",
    "scout",
    "lower-threat",
    "heal",
    "cleanse",  # discards a Condition
    "willpower",
    "rally",  # willpower for each of a player's questers
    "ignore-enemy",
    "ignore-location",
    "progress",
    "defense",
    "attack",
    "damage",
    "volley",  # damage to each of a player's enemies
    "riposte",  # damage to the attacker
    "strike",  # an attack before the enemy's
    "stop-attack",
    "stop-attacks",
    "engage",
    "ready-self",  # the card, or its bearer
    "ready-ally",
    "ready-all",
    "sneak",
    "revive-ally",
    "revive-hero",
    "recall",
    "cancel",
    "cancel-shadow",
    "claim",
    "rescue",
]
"""What an ability is for."""

Price = Literal["nothing", "exhaust", "discard", "resource", "reveal", "itself"]
"""What an ability costs, apart from an event's printed cost."""

Host = Literal["spender", "quester", "fighter", "defender", "patient", "all-rounder", "bystander", "enemy", "location"]
"""Who should bear an attachment or an objective."""

Harm = Literal["questers", "exhausted", "everyone", "events", "idlers", "progress"]
"""What an encounter card's harm grows with."""


@dataclass(frozen=True, slots=True)
class Use:
    role: Role
    amount: int = 1


@dataclass(frozen=True, slots=True)
class Hint:
    """What a card's numbers do not tell. With no hint, the bot takes a card's responses and leaves its actions."""

    uses: tuple[Use, ...] = ()
    """Its action or response; or the alternatives of that, in the printed order."""
    price: Price = "nothing"
    worth: float = 0.0
    """What its text adds: to a player's card, to the death of an enemy, or to travelling to a location."""

    host: Host = "all-rounder"
    fleeting: bool = False
    """An ally that leaves when the round ends."""
    on_arrival: bool = False
    """Whether `uses` come as it enters play."""
    questing: float = 0.0
    """What committing it brings besides willpower."""
    pacifies: bool = False
    """An attachment whose bearer does not attack."""

    harm: float = 0.0
    """Of its When Revealed effect; with `harm_to`, for each thing that it reaches."""
    harm_to: Harm | None = None
    harm_from_threat: int = 0
    """The threat below which a player is spared."""
    wounds: int = 1
    """The damage that it deals to a character of the player's choice."""
    shadow_harm: float = 0.0
    shadow_attack: tuple[int, int] = (0, 0)
    """What its shadow effect adds to a defended attack, and to an undefended one."""
    engaging_attack: int = 0
    """Extra attack in the round in which it engages."""
    engaging_wounds: int = 0
    """Damage to a hero as it engages."""
    attack_toll: float = 0.0
    """What each of its attacks costs besides damage."""
    tramples: bool = False
    """Its excess damage becomes threat."""
    staging_toll: float = 0.0
    """What it costs each round in the staging area, besides its threat."""

    quarry: tuple[str, ...] = ()
    """The enemies, by name, that must die before this stage can end."""
    rout: bool = False
    """Every enemy must."""
    objectives: int = 0
    """How many must be claimed."""
    extra_reveals: int = 0
    no_staging: bool = False
    no_engagement_checks: bool = False


def use(role: Role, amount: int = 1) -> tuple[Use, ...]:
    return (Use(role, amount),)
