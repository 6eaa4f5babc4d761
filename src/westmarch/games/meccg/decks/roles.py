"""What a card counts as in a deck, and where it may go."""

from typing import Final, Literal

from westmarch.games.meccg.catalogue import Facts
from westmarch.games.meccg.decks.players import PlayerKind

Role = Literal["wizard", "character", "resource", "hazard", "either", "place"]

# Only their text says so, and a deck is judged whether or not its cards have a behaviour.
_RESOURCE_OR_HAZARD: Final = ("Great Secrets Buried There", "Tookish Blood", "Twilight")
_HAZARD_FOR_A_WIZARD: Final = ("Sudden Call",)
_NEVER_STARTS: Final = (
    "Bûrat", "Deadly Dart", "Forgotten Scrolls", "Fortress of the Towers", "Fram Framson", "Lost Tome",
    "Records Unread", "Secret Book", "The Fortress of Isen", "Tûma", "Wûluag",
)  # fmt: skip
_STARTS_AS_AN_ITEM: Final = (
    "Gangways over the Fire", "Open to the Summons", "Orders from Lugbúrz", "Orders from the Great Demon",
    "Rumours of Rings", "Whispers of Rings",
)  # fmt: skip


def role(card: Facts, kind: PlayerKind = "wizard") -> Role:
    """Every avatar has the role of a Wizard."""
    if card.name in _HAZARD_FOR_A_WIZARD:
        return "hazard" if kind == "wizard" else "either"
    if card.name in _RESOURCE_OR_HAZARD:
        return "either"
    if card.type == "hazard" or (is_agent(card) and kind in ("wizard", "balrog")):
        return "hazard"
    if card.type == "character":
        return "wizard" if card.avatar else "character"
    return "resource" if card.type == "resource" else "place"


def is_agent(card: Facts) -> bool:
    return "Agent" in card.keywords


def is_haven(card: Facts) -> bool:
    return card.site is not None and card.site.type == "haven"


def may_start(card: Facts, kind: PlayerKind) -> bool:
    if role(card, kind) == "character":
        return card.name not in _NEVER_STARTS
    return is_starting_item(card) or (kind == "fallen-wizard" and is_starting_stage_card(card))


def is_starting_stage_card(card: Facts) -> bool:
    return card.alignment == "stage" and "permanent-event" in card.subtypes and card.name not in _NEVER_STARTS


def is_starting_item(card: Facts) -> bool:
    if card.unique or "Hoard item" in card.keywords or card.name in _NEVER_STARTS:
        return False
    return "minor-item" in card.subtypes or card.name in _STARTS_AS_AN_ITEM


def creature_halves(card: Facts, kind: PlayerKind) -> int:
    """Towards the least number of creatures in a play deck."""
    if "creature" in card.subtypes:
        return 2 if card.subtypes == ("creature",) else 1
    is_dragon_or_spawn = card.name.endswith((" Ahunt", " at Home")) or "Spawn" in card.keywords
    return int(role(card, kind) == "hazard" and (is_agent(card) or is_dragon_or_spawn))
