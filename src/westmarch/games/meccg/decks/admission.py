"""Which cards each kind of player may bring, and how many copies."""

from collections.abc import Mapping
from typing import Final

from westmarch.games.meccg.catalogue import Facts
from westmarch.games.meccg.decks.players import PlayerKind
from westmarch.games.meccg.decks.roles import is_haven, role

MOST_COPIES: Final = 3
_MOST_FALLEN_COPIES: Final = 2
_MOST_MIND_UNDER_THE_BALROG: Final = 8

_ALIGNMENTS: Final[Mapping[PlayerKind, tuple[str, ...]]] = {
    "wizard": ("hero",),
    "ringwraith": ("minion",),
    "fallen-wizard": ("fallen-wizard", "stage", "hero", "minion"),
    "balrog": ("balrog", "minion"),
}

# These have no hero or minion version, so any player may bring the Balrog's.
_SHARED_SITES: Final = (
    "Ancient Deep-hold",
    "Remains of Thangorodrim",
    "The Drowning-deeps",
    "The Rusted-deeps",
    "The Wind-deeps",
)

_BARRED: Final[Mapping[PlayerKind, tuple[str, ...]]] = {
    "fallen-wizard": (
        "Bade to Rule", "Cracks of Doom", "Favor of the Valar", "Glamour of Surpassing Excellance", "Gollum's Fate",
        "Hour of Need", "Kill All But NOT the Halflings", "Messenger of Mordor", "News Must Get Through",
        "News of the Shire", "Old Road", "The Balrog", "The Lidless Eye", "The Sun Unveiled", "The Windlord Found Me",
        "Use Your Legs", "Wizard Uncloaked",
    ),
    "balrog": (
        "Above the Abyss", "Bade to Rule", "Balrog of Moria", "Black Horse", "Black Rider", "By the Ringwraith's Word",
        "Creature of an Older World", "Durin's Bane", "Fell Rider", "Helm of Fear", "Heralded Lord",
        "Kill All But NOT the Halflings", "Morgul-blade", "News of the Shire", "Open to the Summons",
        "Orders from Lugbúrz", "Padding Feet", "Sauron", "The Balrog", "The Black Council", "The Fiery Blade",
        "The Lidless Eye", "The Ring Leaves Its Mark", "They Ride Together", "Use Your Legs",
        "While the Yellow Face Sleeps",
    ),
}  # fmt: skip
_BALROGS_FOLK: Final = frozenset({"Orc", "Troll"})
_BALROGS_FACTIONS: Final = _BALROGS_FOLK | {"Wolf", "Animal", "Dragon"}


def suits(card: Facts, kind: PlayerKind) -> bool:
    """By its alignment."""
    if card.avatar:
        return card.alignment == _ALIGNMENTS[kind][0]
    if card.alignment in ("neutral", "dual") or role(card, kind) == "hazard" or card.name in _SHARED_SITES:
        return True
    if card.specific_to == "Balrog":
        return kind == "balrog"
    is_item = any(subtype.endswith("-item") for subtype in card.subtypes)
    borrowed = is_item and card.alignment in ("hero", "minion") and kind != "balrog"
    return borrowed or card.alignment in _ALIGNMENTS[kind]


def is_barred(card: Facts, kind: PlayerKind) -> bool:
    """By name."""
    is_unleashed = kind == "balrog" and card.type == "resource" and card.name.endswith(" Unleashed")
    return is_unleashed or (card.name in _BARRED.get(kind, ()) and not card.avatar)


def serves_the_balrog(card: Facts) -> bool:
    if "faction" in card.subtypes:
        return not _BALROGS_FACTIONS.isdisjoint(card.races)
    if role(card, "balrog") != "character":
        return True
    is_meek = (card.mind or 0) <= _MOST_MIND_UNDER_THE_BALROG or card.specific_to == "Balrog"
    return is_meek and not _BALROGS_FOLK.isdisjoint(card.races)


def most_copies(card: Facts, kind: PlayerKind) -> int | None:
    """None where there is no limit, or where the limit is on all avatars together."""
    if card.avatar:
        return None
    if card.type == "site":
        unlimited = card.alignment == "fallen-wizard" if kind == "fallen-wizard" else is_haven(card)
        return None if unlimited else 1
    if card.unique:
        return 1
    return _MOST_FALLEN_COPIES if kind == "fallen-wizard" and card.alignment in ("hero", "minion") else MOST_COPIES
