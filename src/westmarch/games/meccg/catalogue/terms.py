"""The closed lists of words that the facts are stated in."""

from typing import Literal

CardType = Literal["character", "resource", "hazard", "site", "region"]
Alignment = Literal["hero", "minion", "fallen-wizard", "balrog", "stage", "dual", "neutral"]
Subtype = Literal[
    "short-event", "long-event", "permanent-event", "creature", "agent", "faction", "ally",
    "minor-item", "major-item", "greater-item", "gold-ring-item", "special-item",
]  # fmt: skip
Race = Literal[
    "Animal", "Awakened Plant", "Balrog", "Bear", "Dragon", "Drake", "Dúnadan", "Dwarf", "Eagle", "Elf", "Ent",
    "Fallen-wizard", "Giant", "Hobbit", "Maia", "Man", "Nazgûl", "Orc", "Pûkel-creature", "Ringwraith", "Slayer",
    "Spawn", "Spider", "Troll", "Undead", "Wizard", "Wolf", "Wose",
]  # fmt: skip
Skill = Literal["warrior", "scout", "ranger", "sage", "diplomat"]
PointCategory = Literal["character", "item", "faction", "ally", "kill", "misc"]
RegionType = Literal["free-domain", "border-land", "wilderness", "shadow-land", "dark-domain", "coastal-sea"]
SiteType = Literal["haven", "free-hold", "border-hold", "ruins-and-lairs", "shadow-hold", "dark-hold"]
"""A haven's alignment tells a Darkhaven or a Wizardhaven from a Haven."""
Playable = Literal["information", "minor", "major", "greater", "gold-ring"]
Companies = Literal["all", "covert", "overt"]
