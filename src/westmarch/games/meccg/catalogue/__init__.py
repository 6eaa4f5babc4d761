"""The facts of every card, playable or not, of the map and of the Challenge Decks.

The files under `data` are written by tools/meccg_catalogue.py, and each is parsed when first needed.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Final

import msgspec

from westmarch.games.meccg.catalogue.decks import ChallengeDeck
from westmarch.games.meccg.catalogue.facts import Facts
from westmarch.games.meccg.catalogue.places import Region

__all__ = ["SETS", "ChallengeDeck", "Facts", "Region", "all_cards", "by_id", "card_set", "challenge_decks", "regions"]

DATA: Final = Path(__file__).parent / "data"
SETS: Final = ("TW", "TD", "DM", "LE", "AS", "WH", "BA")
"""In the order of their release."""


@cache
def card_set(set_id: str) -> Mapping[str, Facts]:
    cards = msgspec.json.Decoder(Facts).decode_lines((DATA / "sets" / f"{set_id}.jsonl").read_bytes())
    return {card.id: card for card in cards}


@cache
def all_cards() -> Mapping[str, Facts]:
    """Every card by its id. This parses every set."""
    return {card.id: card for set_id in SETS for card in card_set(set_id).values()}


def by_id(card_id: str) -> Facts | None:
    """Parses no set but the card's own."""
    set_id = card_id.partition("-")[0]
    return card_set(set_id).get(card_id) if set_id in SETS else None


@cache
def regions() -> Mapping[str, Region]:
    """By their English titles."""
    listed = msgspec.json.Decoder(Region).decode_lines((DATA / "regions.jsonl").read_bytes())
    return {region.name: region for region in listed}


@cache
def challenge_decks() -> Mapping[str, ChallengeDeck]:
    files = sorted((DATA / "decks").glob("*.json"))
    return {file.stem: msgspec.json.decode(file.read_bytes(), type=ChallengeDeck) for file in files}
