"""A deck as a file that reads back equal."""

from typing import Final

from westmarch.games.decklists import octgn, typed
from westmarch.games.meccg.catalogue import Facts
from westmarch.games.meccg.decks.dialect import DIALECT, has_versions
from westmarch.games.meccg.decks.report import require_well_formed
from westmarch.games.meccg.decks.sections import DECK, SECTIONS, cards_in
from westmarch.games.protocol import Deck, ExportFormat
from westmarch.kernel.errors import WestmarchError

_PARTS: Final = ("Characters", "Resources", "Hazards", "Pool", "Sideboard", "Sites")
"""The sections that OCTGN knows."""


def export(deck: Deck, export_format: ExportFormat) -> bytes:
    require_well_formed(deck)
    parts: dict[str, list[tuple[Facts, int]]] = {name: [] for name in _PARTS}
    for section in SECTIONS:
        for card, count in cards_in(deck, section).items():
            parts[_part(card, section)].append((card, count))
    if export_format == "o8d":
        by_id = [(name, [(card.octgn_id, card.name, count) for card, count in held]) for name, held in parts.items()]
        return octgn.write(DIALECT.octgn_game, deck.name.en, by_id)
    if export_format == "text":
        by_title = [(name, [(count, _written(card)) for card, count in held]) for name, held in parts.items()]
        return typed.write(deck.name.en, by_title)
    raise WestmarchError("meccg-deck-no-such-export", {"format": str(export_format)})


def _part(card: Facts, section: str) -> str:
    if section != DECK:
        return section.capitalize()
    return {"character": "Characters", "hazard": "Hazards"}.get(card.type, "Resources")


def _written(card: Facts) -> str:
    """As GCCG does."""
    tag = f" [{card.alignment[0].upper()}]" if has_versions(card) else ""
    return f"{card.name}{tag} ({card.set})"
