"""The behaviour of the playable cards, a file a kind."""

from westmarch.games.meccg.cards import (
    allies,
    characters,
    combat_events,
    corruption,
    creatures,
    dragons,
    environments,
    factions,
    hazard_events,
    items,
    journey_events,
    lasting_hazards,
    minion_allies,
    minion_characters,
    minion_factions,
    minion_sites,
    missions,
    rings,
    ringwraiths,
    sites,
    support_events,
)
from westmarch.games.meccg.rules.faces import FACES

__all__ = [
    "allies", "characters", "combat_events", "corruption", "creatures", "dragons", "environments", "factions",
    "hazard_events", "is_playable", "items", "journey_events", "lasting_hazards", "minion_allies", "minion_characters",
    "minion_factions", "minion_sites", "missions", "rings", "ringwraiths", "sites", "support_events",
]  # fmt: skip


def is_playable(code: str) -> bool:
    return code in FACES
