"""What a product's `hints.py` can tell the bot about a card. Values are in points: a point is about one resource."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final, Literal

from westmarch.games.lcg import catalogue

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
    "muster",  # willpower for each quester of a trait
    "explore",  # progress on a location
    "switch",  # the active location for a staged one
    "snipe",  # damage to an enemy in the staging area
    "ready",  # any character, or one of a trait
    "ready-bearer",  # when the fight needs it
    "shield",  # damage goes elsewhere
    "spare",  # worth `amount` with resources or characters that nothing else needs
    "collect",  # an objective that is wanted at once
    "toil",  # progress bought in the refresh phase
    "bypass",
    "riddle",  # cards are discarded for their initials
    "topple",  # the quarry falls if it has `amount` hit points left, or fewer
    "free-hero",
    "relapse",  # threat goes back to where it began
]
"""What an ability is for."""

Price = Literal["nothing", "exhaust", "discard", "resource", "reveal", "itself", "ally", "helper", "threat"]
"""What an ability costs, apart from an event's printed cost. An `ally` is discarded, and a `helper` exhausted."""

Host = Literal[
    "spender",
    "quester",
    "fighter",
    "defender",
    "patient",
    "hale",
    "wealthy",  # who can best pay to ready
    "all-rounder",
    "bystander",
    "enemy",
    "location",
]
"""Who should bear an attachment or an objective."""

Harm = Literal["questers", "exhausted", "everyone", "events", "idlers", "progress"]
"""What an encounter card's harm grows with."""


@dataclass(frozen=True, slots=True)
class Use:
    role: Role
    amount: int = 1
    trait: str = ""
    """The only characters that it serves."""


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
    """What committing it brings besides willpower; on a quester's attachment, that its bearer stays ready."""
    income: int = 0
    """The resources that an attachment brings its bearer each round, or a hero hands out by questing."""
    tireless: bool = False
    """A character who stays ready when it defends."""
    pacifies: bool = False
    """An attachment whose bearer does not attack."""
    precious: bool = False
    """A character whose loss is the game's."""
    burden: bool = False
    """Its choice of a player should fall on the one with least threat."""
    prefers: tuple[str, ...] | None = None
    """The English words of the alternatives to take, the best first. With none of them on offer, it declines."""
    x: int | None = None
    """The X to name, or the nearest; or what a printed X usually comes to."""

    harm: float = 0.0
    """Of its When Revealed effect; with `harm_to`, for each thing that it reaches."""
    harm_to: Harm | None = None
    harm_from_threat: int = 0
    """The threat below which a player is spared."""
    wounds: int = 1
    """The damage that it deals to a character of the player's choice."""
    wounds_a_quester: bool = False
    """Whether it deals them as it is revealed."""
    shadow_harm: float = 0.0
    shadow_attack: tuple[int, int] = (0, 0)
    """What its shadow effect adds to a defended attack, and to an undefended one."""
    shadow_wounds: bool = False
    """Its shadow effect wounds all the player's characters."""
    shadow_strips: bool = False
    """Its shadow effect discards an attachment of the player's choice."""
    shadow_cards: int = 1
    """How many its attacks are dealt."""
    engaging_attack: int = 0
    """Extra attack in the round in which it engages."""
    engaging_wounds: int = 0
    """Damage to a hero as it engages."""
    attack_toll: float = 0.0
    """What each of its attacks costs besides damage."""
    tramples: bool = False
    """Its excess damage becomes threat."""
    readies: bool = False
    """A location that readies a character on arrival."""
    bars_draws: bool = False
    """A location that lets nobody draw while it is active."""
    staging_toll: float = 0.0
    """What it costs each round in the staging area, besides its threat."""
    failure_toll: float = 0.0
    """What a failed quest costs while it shares the staging area with an objective."""

    quarry: tuple[str, ...] = ()
    """The enemies, by name or trait, that must die before this stage can end."""
    rout: bool = False
    """Every enemy must."""
    objectives: int = 0
    """How many must be claimed."""
    one_ally: bool = False
    """The players may play only one a round between them."""
    caution: float = 0.0
    """What ending this stage costs for each enemy still engaged."""
    extra_reveals: int = 0
    no_staging: bool = False
    no_engagement_checks: bool = False
    dead_end: bool = False
    """Progress on this stage gains nothing."""
    must_succeed: bool = False
    reserve: float = 0.0
    """What a point of willpower is worth if it stays out of the quest."""
    victory_point: float = 0.0
    """What one is worth."""
    cure: int = 0
    """The stage must not end until the objectives claimed, each healing this much, can cure the precious character."""


def use(role: Role, amount: int = 1, trait: str = "") -> tuple[Use, ...]:
    return (Use(role, amount, trait),)


HINTS: Final[dict[str, Hint]] = {}
"""By code."""


def declare(product_id: str, hints: Mapping[str, Hint]) -> None:
    """By English title. A quest goes by its side B."""
    cards = catalogue.product(product_id)
    codes = {(card.back if card.back and card.type == "Quest" else card).name: card.code for card in cards}
    HINTS.update({codes[title]: hint for title, hint in hints.items()})
