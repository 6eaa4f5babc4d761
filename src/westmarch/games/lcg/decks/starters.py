"""The four decks printed in the Core Set: a sphere's three heroes, every copy of its cards, and one Gandalf."""

from collections.abc import Mapping
from typing import Final

from westmarch.games.lcg import catalogue
from westmarch.games.lcg.decks.sections import DECK, HEROES
from westmarch.games.protocol import Deck, DeckCard
from westmarch.locale import Text


def _starter(sphere: str, sphere_fr: str) -> Deck:
    cards = [
        DeckCard(card.code, card.name, card.quantity if card.sphere == sphere else 1, _section(card))
        for card in catalogue.product(catalogue.CORE_SET)
        if card.sphere in (sphere, "Neutral")
    ]
    return Deck(Text(f"{sphere} starter deck", f"Deck de base {sphere_fr}"), tuple(cards))


def _section(card: catalogue.Facts) -> str:
    return HEROES if card.type == "Hero" else DECK


STARTERS: Final[Mapping[str, Deck]] = {
    "core-leadership": _starter("Leadership", "Commandement"),
    "core-tactics": _starter("Tactics", "Tactique"),
    "core-spirit": _starter("Spirit", "Énergie"),
    "core-lore": _starter("Lore", "Connaissance"),
}
