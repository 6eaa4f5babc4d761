"""What a card counts as in a Wizard player's deck, and where it may go."""

from typing import Final, Literal

from westmarch.games.meccg.catalogue import Facts

Role = Literal["wizard", "character", "resource", "hazard", "either", "place"]

# Only their text says so, and a deck is judged whether or not its cards have a behaviour.
_RESOURCE_OR_HAZARD: Final = ("Great Secrets Buried There", "Tookish Blood", "Twilight")
_HAZARD_FOR_A_WIZARD: Final = ("Sudden Call",)
_NEVER_STARTS: Final = ("Deadly Dart", "Forgotten Scrolls", "Lost Tome", "Records Unread", "Secret Book")
_STARTS_AS_AN_ITEM: Final = ("Rumours of Rings",)

# These have no hero version, so any player may bring the Balrog's.
_SHARED_SITES: Final = (
    "Ancient Deep-hold",
    "Remains of Thangorodrim",
    "The Drowning-deeps",
    "The Rusted-deeps",
    "The Wind-deeps",
)


def role(card: Facts) -> Role:
    if card.name in _RESOURCE_OR_HAZARD:
        return "either"
    if card.type == "hazard" or is_agent(card) or card.name in _HAZARD_FOR_A_WIZARD:
        return "hazard"
    if card.type == "character":
        return "wizard" if card.avatar else "character"
    return "resource" if card.type == "resource" else "place"


def is_agent(card: Facts) -> bool:
    return "Agent" in card.keywords


def is_haven(card: Facts) -> bool:
    return card.site is not None and card.site.type == "haven"


def suits_a_wizard(card: Facts) -> bool:
    if card.alignment in ("hero", "neutral", "dual") or role(card) == "hazard" or card.name in _SHARED_SITES:
        return True
    is_item = any(subtype.endswith("-item") for subtype in card.subtypes)
    return is_item and card.alignment == "minion" and card.specific_to is None


def is_starting_item(card: Facts) -> bool:
    if card.unique or "Hoard item" in card.keywords or card.name in _NEVER_STARTS:
        return False
    return "minor-item" in card.subtypes or card.name in _STARTS_AS_AN_ITEM


def creature_halves(card: Facts) -> int:
    """Towards the least number of creatures in a play deck."""
    if "creature" in card.subtypes:
        return 2 if card.subtypes == ("creature",) else 1
    is_dragon_or_spawn = card.name.endswith((" Ahunt", " at Home")) or "Spawn" in card.keywords
    return int(is_agent(card) or (card.type == "hazard" and is_dragon_or_spawn))
