"""OCTGN's .o8d deck files, which RingsDB also exports."""

import re
from collections import Counter
from typing import Final
from xml.etree.ElementTree import Element

from defusedxml import DefusedXmlException, ElementTree

from westmarch.games.lcg import catalogue
from westmarch.games.lcg.decks.sections import DECK, HEROES, SIDEBOARD
from westmarch.games.protocol import DeckCard
from westmarch.kernel.errors import WestmarchError

SUFFIX: Final = ".o8d"
GAME_ID: Final = "a21af4e8-be4b-4cda-a6b6-534f9717391f"

_SECTIONS: Final = {"hero": HEROES, "heroes": HEROES, "sideboard": SIDEBOARD}
_SCENARIO_SECTIONS: Final = ("quest", "encounter", "special", "setup")  # older files do not mark them as shared
_COUNT: Final = re.compile(r"0?[1-9]|[1-9][0-9]")
_LONGEST_QUOTE: Final = 60


def parse(text: str, file: str) -> tuple[DeckCard, ...]:
    """The player's cards, in the file's order. A card is known by its id, whatever title the file gives it."""
    counts: Counter[tuple[catalogue.Facts, str]] = Counter()
    for section in _root(text, file):
        name = section.get("name", "").strip().lower()
        if section.tag == "card":
            raise WestmarchError("lcg-deck-card-outside-section", {"file": file, "card": _label(section)})
        if section.get("shared", "").strip().lower() == "true" or name in _SCENARIO_SECTIONS:
            continue
        for entry in section.iter("card"):
            counts[_card(entry, file), _SECTIONS.get(name, DECK)] += _count(entry, file)
    if not counts:
        raise WestmarchError("lcg-deck-file-without-cards", {"file": file})
    return tuple(DeckCard(card.code, card.name, count, section) for (card, section), count in counts.items())


def _root(text: str, file: str) -> Element:
    if not text.startswith("<"):
        raise WestmarchError("lcg-deck-not-octgn", {"file": file})
    try:
        root: Element = ElementTree.fromstring(text)
    except ElementTree.ParseError as error:
        raise WestmarchError("lcg-deck-broken-xml", {"file": file, "line": error.position[0]}) from None
    except DefusedXmlException:
        raise WestmarchError("lcg-deck-xml-entities", {"file": file}) from None
    if root.tag != "deck":
        raise WestmarchError("lcg-deck-not-octgn", {"file": file})
    if root.get("game", GAME_ID).strip().lower() != GAME_ID:
        raise WestmarchError("lcg-deck-other-game", {"file": file})
    return root


def _card(entry: Element, file: str) -> catalogue.Facts:
    octgn_id = entry.get("id", "").strip()
    card = catalogue.by_octgn_id(octgn_id)
    if card is None:
        raise WestmarchError("lcg-deck-unknown-id", {"file": file, "card": _label(entry), "id": _quote(octgn_id)})
    return card


def _count(entry: Element, file: str) -> int:
    count = entry.get("qty", "").strip()
    if not _COUNT.fullmatch(count):
        raise WestmarchError("lcg-deck-bad-count", {"file": file, "card": _label(entry), "count": _quote(count)})
    return int(count)


def _label(entry: Element) -> str:
    return _quote(entry.text or "") or _quote(entry.get("id", ""))


def _quote(text: str) -> str:
    """The file's own words, on one line and short enough for a sentence."""
    words = " ".join(text.split())
    return words if len(words) <= _LONGEST_QUOTE else f"{words[:_LONGEST_QUOTE]}…"
