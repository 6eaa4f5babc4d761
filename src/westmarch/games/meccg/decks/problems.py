"""How a fault in a deck is stated."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Final

from msgspec import Struct

from westmarch.games.meccg import catalogue
from westmarch.games.meccg.catalogue import Facts
from westmarch.locale import Text

MOST_TITLES: Final = 20
"""In one sentence."""


class Fault(Struct, frozen=True):
    message_id: str
    details: dict[str, str | int | Text]
    """The message also takes the deck's name."""
    cards: tuple[str, ...]
    section: str | None


def fault(name: str, cards: Sequence[Facts] = (), section: str | None = None, /, **details: str | int | Text) -> Fault:
    """The message has the cards' titles as `cards`."""
    return Fault("meccg-deck-" + name, {"cards": _titles(cards), **details}, tuple(card.id for card in cards), section)


def _titles(cards: Sequence[Facts]) -> Text:
    """An id tells apart the cards that share a title, such as a site's hero and minion versions."""
    labels = [(card.title, f" ({card.id})" if _uses()[card.name] > 1 else "") for card in cards[:MOST_TITLES]]
    more = f"… (+{len(cards) - MOST_TITLES})" if len(cards) > MOST_TITLES else ""
    en = ", ".join(title.en + suffix for title, suffix in labels)
    return Text(en + more, ", ".join(title.fr + suffix for title, suffix in labels) + more)


@cache
def _uses() -> Counter[str]:
    return Counter(card.name for card in catalogue.all_cards().values() if card.same_as is None)
