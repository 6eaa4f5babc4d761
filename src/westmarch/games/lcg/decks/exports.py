"""A deck as a file that reads back equal."""

from collections.abc import Iterator, Sequence
from typing import Final

from westmarch.games.decklists import octgn, typed
from westmarch.games.decklists.dialect import fold
from westmarch.games.decklists.limits import quote
from westmarch.games.lcg import catalogue
from westmarch.games.lcg.catalogue import Facts
from westmarch.games.lcg.decks import ringsdb
from westmarch.games.lcg.decks.contracts import CONTRACT
from westmarch.games.lcg.decks.dialect import DIALECT
from westmarch.games.lcg.decks.sections import HEROES, SIDEBOARD
from westmarch.games.lcg.decks.versions import MESSENGER_MARK
from westmarch.games.protocol import Deck, ExportFormat
from westmarch.kernel.errors import WestmarchError

_HERO: Final = "Hero"
_SIDEBOARD: Final = "Sideboard"
_PARTS: Final = (_HERO, "Ally", "Attachment", "Event", "Side Quest", _SIDEBOARD)
"""The sections that OCTGN knows."""


def export(deck: Deck, export_format: ExportFormat) -> bytes:
    for card in deck.cards:
        if catalogue.by_code(card.id) is None:
            raise WestmarchError("lcg-deck-unknown-code", {"deck": deck.name, "card": card.name, "code": card.id})
    if export_format == "ringsdb":
        return ringsdb.write(deck)
    if export_format == "o8d":
        sections = [(part, [(c.octgn_ids[0], c.name, count) for c, count in cards]) for part, cards in _parts(deck)]
        return octgn.write(DIALECT.octgn_game, deck.name.en, sections)
    if export_format == "text":
        parts = [(part, [(count, _line(card, part)) for card, count in cards]) for part, cards in _parts(deck)]
        return typed.write(deck.name.en, parts)
    raise WestmarchError("lcg-deck-no-format", {"format": quote(str(export_format))})


def _parts(deck: Deck) -> Iterator[tuple[str, Sequence[tuple[Facts, int]]]]:
    cards = [(catalogue.all_cards()[card.id], card) for card in deck.cards]
    for part in _PARTS:
        yield part, [(facts, card.count) for facts, card in cards if _part(facts, card.section) == part]


def _part(card: Facts, section: str) -> str:
    if section in (HEROES, SIDEBOARD):
        return _HERO if section == HEROES else _SIDEBOARD
    return {
        "Player Side Quest": "Side Quest",
        "Attachment": "Attachment",
        "Treasure": "Attachment",
        "Event": "Event",
    }.get(card.type, "Ally")


def _line(card: Facts, part: str) -> str:
    """The code is added where the product alone would not tell the card."""
    mark = f"({MESSENGER_MARK}) " if part == _HERO and card.type not in (_HERO, CONTRACT) else ""
    namesakes = [other for other in catalogue.product(card.product) if fold(other.name) == fold(card.name)]
    code = f" [{card.code}]" if len(namesakes) > 1 else ""
    return f"{mark}{card.name} ({catalogue.product_title(card.product).en}){code}"
