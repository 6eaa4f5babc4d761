"""The Core Set: a file a sphere, and a file an encounter set."""

from westmarch.games.lcg.cards.core_set import (
    dol_guldur_orcs,
    escape_from_dol_guldur,
    journey_along_the_anduin,
    leadership,
    lore,
    neutral,
    passage_through_mirkwood,
    saurons_reach,
    spiders_of_mirkwood,
    spirit,
    tactics,
    wilderlands,
)

__all__ = [
    "dol_guldur_orcs",
    "escape_from_dol_guldur",
    "journey_along_the_anduin",
    "leadership",
    "lore",
    "neutral",
    "passage_through_mirkwood",
    "saurons_reach",
    "spiders_of_mirkwood",
    "spirit",
    "tactics",
    "wilderlands",
]
