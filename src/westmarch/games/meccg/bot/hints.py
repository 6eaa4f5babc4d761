"""What the bot knows about particular cards. No other part of it names a card.

Values are in marshalling points.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Final, Literal

from westmarch.games.meccg.rules.faces import Face
from westmarch.games.meccg.terms import Timing

Role = Literal[
    # Resources.
    "never", "always", "cancel", "weaken", "fewer-strikes", "cancel-strike", "prowess", "no-tap", "untap", "heal",
    "help-check", "dispel", "cleanse", "recover", "test-ring", "hide", "free-company", "another-item", "foil",
    "call",
    # Hazards.
    "boost", "corrupt", "tempt", "hamper", "banish", "frighten", "disperse", "hunt", "strengthen-site", "echo-site",
    "strand", "more-hazards",
]  # fmt: skip
"""What an ability is for."""


@dataclass(frozen=True, slots=True)
class Use:
    role: Role
    amount: float = 1
    check: int | None = None
    """The modifier of the corruption check that it costs its actor."""
    price: float = 0.0
    """Any other cost, besides the card itself and the tapping of its actor."""


@dataclass(frozen=True, slots=True)
class Hint:
    uses: Mapping[Timing, Use] = field(default_factory=dict)
    """Each ability, by the first of its timings."""
    keep: float | None = None
    """What it is worth in hand, if it gives no points."""
    needs: str = ""
    """The title of a card, or a race, that must be in the company."""
    worth: float = 0.0
    """What its text adds to its points, or to the harm of each wound from a creature."""
    follows: bool = False
    """Whether it is played at a site that something else has tapped."""
    jailers: tuple[int, int] | None = None
    """The strikes and the prowess of the attack that comes with playing it."""
    races: tuple[str, ...] = ()
    """The attacks that it strengthens."""
    regions: tuple[str, ...] = ()
    """Where it attacks whoever passes."""
    emboldened: int = 0
    """A creature's further prowess against a company that has faced its race this turn."""
    harmless: bool = False
    """A creature that only taps."""
    shunned: bool = False
    """Whether it is never played or used."""


def _does(
    timing: Timing, role: Role, amount: float = 1, *, keep: float | None = None, check: int | None = None
) -> Hint:
    return Hint({timing: Use(role, amount, check)}, keep)


def _booster(*races: str) -> Hint:
    return Hint({"hazard": Use("boost")}, 0.35, races=races)


def _hunter(*regions: str) -> Hint:
    return Hint({"hazard": Use("hunt")}, 0.3, regions=regions)


_CANCEL: Final = Use("cancel")
_USELESS: Final = Hint(keep=0.0, shunned=True)

_RESOURCES: Final[Mapping[str, Hint]] = {
    "A Friend or Three": _does("influence-check", "help-check", 4, keep=0.7),
    "Align Palantír": _USELESS,
    "And Forth He Hastened": Hint({"any": Use("untap")}, 0.5, needs="Wizard"),
    "Black Arrow": Hint({"attack": Use("weaken", price=0.15)}),
    "Book of Mazarbul": Hint({"organization": Use("always")}, worth=1.5),
    "Bounty of the Hoard": _does("site", "another-item", keep=0.5),
    "Bow of Dragon-horn": Hint({"attack": Use("fewer-strikes")}),
    "Concealment": Hint(keep=0.8),
    "Cram": Hint({"any": Use("untap", price=0.3)}),
    "Crown of Flowers": _does("any", "always", keep=0.1),
    "Dark Quarrels": Hint({"attack": Use("fewer-strikes", 2)}, 0.6),
    "Dodge": _does("strike", "no-tap", keep=0.5),
    "Durin's Axe": Hint(worth=1),
    "Enruned Shield": Hint({"strike": Use("cancel-strike", price=0.1)}),
    "Escape": Hint({"cancel": Use("cancel", price=1.0)}, 0.3),
    "Fatty Bolger": Hint({"strike": Use("cancel-strike")}),
    "Fellowship": _does("organization", "always", keep=0.5),
    "Flatter a Foe": _does("cancel", "cancel", 0.4, keep=0.3),
    "Forewarned Is Forearmed": _does("any", "always", keep=0.2),
    "Gandalf": Hint({"any": Use("test-ring")}),
    "Gates of Morning": _does("any", "always", keep=0.2),
    "Glamour of Surpassing Excellance": _does("any", "cleanse", 0.6, keep=0.2),
    "Great Ship": _USELESS,
    "Great-road": _USELESS,
    "Great-shield of Rohan": Hint({"strike": Use("no-tap")}),
    "Halfling Strength": Hint(
        {"any": Use("untap"), "organization": Use("heal"), "corruption-check": Use("help-check", 4)}, 0.5, "Hobbit"
    ),
    "Hundreds of Butterflies": _does("movement", "untap", keep=0.3),
    "Lucky Search": Hint({"site": Use("always")}, 0.5, worth=1, follows=True),
    "Magic Ring of Stealth": Hint({"strike": Use("cancel-strike", price=0.1)}),
    "Many Turns and Doublings": Hint(keep=0.5),
    "Marvels Told": _does("any", "dispel", keep=0.45, check=-2),
    "Muster": _does("influence-check", "help-check", 5, keep=0.6),
    "New Friendship": Hint({"influence-check": Use("help-check", 3), "corruption-check": Use("help-check", 2)}, 0.7),
    "Noble Steed": Hint({"strike": Use("cancel-strike", price=0.05)}),
    "Not at Home": Hint({"automatic-attack": Use("fewer-strikes", 2)}, 0.7),
    "Palantír of Orthanc": Hint({"any": Use("recover", check=0)}),
    "Promptings of Wisdom": _USELESS,
    "Rebuild the Town": _USELESS,
    "Rescue Prisoners": Hint(worth=1.8, follows=True, jailers=(2, 7)),
    "Return of the King": Hint(needs="Aragorn II"),
    "Risky Blow": _does("strike", "prowess", 3, keep=0.5),
    "Safe from the Shadow": _does("any", "always", keep=0.2),
    "Saruman": Hint({"end-of-turn-start": Use("always")}),
    "Shield of Iron-bound Ash": Hint({"strike": Use("prowess")}),
    "Smoke Rings": _does("any", "recover", keep=0.6),
    "Star-glass": Hint({"cancel": Use("cancel", check=0), "attack": Use("weaken", 2, check=0)}),
    "Stealth": _does("organization-end", "hide", keep=0.2),
    "The Cock Crows": _does("any", "dispel", keep=0.35),
    "The Dwarves Are upon You!": Hint({"attack": Use("weaken", 1.5)}, 0.5, "Dwarf"),
    "The Old Thrush": _does("attack", "weaken", 3, keep=0.3),
    "The White Tree": Hint(needs="Sapling of the White Tree"),
    "The Windlord Found Me": Hint(jailers=(4, 9)),
    "Thorough Search": _does("site", "another-item", keep=0.7),
    "Torque of Hues": Hint({"cancel": Use("cancel", check=0)}),
    "Treebeard": Hint(worth=-1.4),  # he leaves as soon as the company goes far from Fangorn
    "Vanishment": Hint({"cancel": Use("cancel", check=-2)}, 0.7, "Wizard"),
    "Vilya": _USELESS,
    "Wizard Uncloaked": _does("any", "cleanse", keep=0.2, check=-2),
    "Wizard's Laughter": _does("opponent-site", "foil", keep=0.1, check=-2),
}

_MINION_RESOURCES: Final[Mapping[str, Hint]] = {
    "A Nice Place to Hide": Hint(keep=0.8),
    "Above the Abyss": _does("any", "untap", keep=0.3),
    "Awaiting the Call": _USELESS,
    "Bade to Rule": Hint(keep=0.6),
    "Blasting Fire": Hint({"cancel": Use("cancel", price=1.0)}),
    "Bold Thrust": _does("strike", "prowess", 3, keep=0.5),
    "Burning Rick, Cot, and Tree": Hint(follows=True, jailers=(4, 8)),
    "Bûrat": Hint({"any": Use("untap")}),
    "Crept Along Cleverly": Hint(keep=0.5),
    "Crooked Promptings": Hint(
        {"influence-check": Use("help-check", 3), "corruption-check": Use("help-check", 2)}, 0.7
    ),
    "Deeper Shadow": _USELESS,
    "Diversion": Hint({"cancel": Use("cancel", price=1.0)}, 0.3),
    "Fell Rider": Hint(keep=0.4, needs="Ringwraith"),
    "Focus Palantír": _USELESS,
    "Foul-smelling Paste": Hint({"any": Use("heal", price=0.3)}),
    "Gifts as Given of Old": _does("influence-check", "help-check", 3, keep=0.6),
    "Great Lord of Goblin-gate": Hint({"attack": Use("weaken", 2)}),
    "Hold Rebuilt and Repaired": _USELESS,
    "I'll Report You": _USELESS,
    "Indûr the Ringwraith": Hint({"end-of-turn-start": Use("always")}),
    "Join With That Power": _does("influence-check", "help-check", 3, keep=0.6),
    "Last Child of Ungoliant": Hint({"movement": Use("dispel")}, worth=-2),  # she leaves if her company quits Mordor
    "Not Slay Needlessly": Hint({"attack": Use("weaken", 2)}, 0.5),
    "Orc Quarrels": Hint({"attack": Use("fewer-strikes", 2)}, 0.6),
    "Piercing All Shadows": _USELESS,
    "Poisonous Despair": _does("opponent-site", "foil", keep=0.1, check=-3),
    "Ready to His Will": Hint(keep=0.4),
    "Ruse": Hint(keep=0.7),
    "Secrets of Their Forging": _does("site", "always", keep=0.3),
    "Sneakin'": _does("organization", "hide", keep=0.2),
    "Strange Rations": Hint({"any": Use("untap", price=0.3)}),
    "Sudden Call": Hint({"any": Use("call"), "hazard": Use("call"), "always": Use("never")}, 0.2),
    "Swift Strokes": _does("strike", "prowess", 2, keep=0.4),
    "The Mouth": Hint({"organization": Use("recover", price=0.3)}),
    "The Tormented Earth": Hint({"cancel": Use("cancel", check=-4)}, 0.5),
    "Tûma": Hint({"any": Use("untap")}),
    "Under His Blow": _does("strike", "no-tap", keep=0.5),
    "Voices of Malice": _does("any", "dispel", keep=0.45, check=-2),
    "Weigh All Things to a Nicety": _does("any", "recover", keep=0.6),
    "Well-preserved": _does("any", "heal", keep=0.3, check=-3),
    "Wûluag": Hint({"any": Use("untap")}),
}

_HAZARDS: Final[Mapping[str, Hint]] = {
    "Abductor": Hint(worth=1.5),
    "Alone and Unadvised": _does("hazard", "corrupt", 2, keep=0.25),
    "An Unexpected Outpost": _does("hazard", "always", keep=0.3),
    "Bairanax Ahunt": _hunter("Withered Heath", "Gundabad", "Anduin Vales", "Grey Mountain Narrows"),
    "Brigands": Hint(worth=0.5),
    "Call of Home": _does("hazard", "banish", 10, keep=0.5),
    "Choking Shadows": _does("hazard", "strengthen-site", 0.3, keep=0.2),
    "Covetous Thoughts": _USELESS,
    "Cruel Caradhras": _does("hazard", "strand", 0.4, keep=0.2),
    "Despair of the Heart": _does("hazard", "corrupt", keep=0.5),
    "Dragon-sickness": _does("hazard", "tempt", -1, keep=0.4),
    "Eärcaraxë Ahunt": _hunter("Andrast Coast", "Bay of Belfalas", "Eriadoran Coast", "Andrast"),
    "Foolish Words": _does("hazard", "hamper", keep=0.4),
    "Full of Froth and Rage": _booster("Spider", "Animal"),
    "Incite Defenders": _does("hazard", "echo-site", keep=0.1),
    "Incite Denizens": _does("hazard", "echo-site", keep=0.3),
    "Itangast Ahunt": _hunter("Withered Heath", "Northern Rhovanion", "Iron Hills", "Grey Mountain Narrows"),
    "Lost in Free-domains": _does("hazard", "strand", 0.2, keep=0.2),
    "Lure of Expedience": _does("hazard", "corrupt", keep=0.5),
    "Lure of Nature": _does("hazard", "corrupt", 2, keep=0.5),
    "Lure of the Senses": _does("hazard", "corrupt", keep=0.5),
    "Minions Stir": _booster("Orc", "Troll"),
    "Muster Disperses": _does("hazard", "disperse", 11, keep=0.5),
    "Neeker-breekers": Hint(harmless=True),
    "Orc-lieutenant": Hint(emboldened=4),
    "Orc-warband": Hint(emboldened=3),
    "Plague of Wights": _booster("Undead"),
    "Power Built by Waiting": _does("hazard", "more-hazards", keep=0.2),
    "Rank upon Rank": _booster("Man"),
    "River": Hint({"hazard": Use("strand", 0.4), "movement": Use("free-company")}, 0.3),
    "Scatha Ahunt": _hunter("Withered Heath", "Woodland Realm", "Northern Rhovanion", "Grey Mountain Narrows"),
    "Scorba Ahunt": _hunter("Forochel", "Angmar", "Gundabad"),
    "Searching Eye": Hint(keep=0.1),
    "Seized by Terror": _does("hazard", "frighten", 12, keep=0.25),
    "Sons of Kings": _USELESS,
    "Summons from Long Sleep": _USELESS,
    "The Moon Is Dead": _booster("Undead"),
    "The Ring's Betrayal": _does("hazard", "tempt", -2, keep=0.1),
    "Thrice Outnumbered": _USELESS,
    "Tidings of Bold Spies": _does("hazard", "echo-site", keep=0.4),
    "Twilight": _does("always", "dispel", keep=0.1),
    "Two or Three Tribes Present": Hint(keep=0.1),
    "Wake of War": _booster("Wolf", "Spider", "Animal"),
    "Weariness of the Heart": _does("hazard", "always", keep=0.2),
}

HINTS: Final[Mapping[str, Hint]] = {**_RESOURCES, **_MINION_RESOURCES, **_HAZARDS}
"""By English title."""

_PLAIN: Final = Hint()


def hint(card: Face) -> Hint:
    return HINTS.get(card.name, _PLAIN)


def use_for(card: Face, timing: Timing) -> Use | None:
    known = hint(card)
    return Use("never") if known.shunned else known.uses.get(timing, _CANCEL if timing == "cancel" else None)
