"""How a fault in a deck is stated."""

from collections import Counter
from collections.abc import Iterable

from westmarch.games.meccg import catalogue
from westmarch.games.meccg.catalogue import Facts
from westmarch.locale import Text

Problem = tuple[str, dict[str, str | int | Text]]
"""A message's id and arguments. Every such message also takes the deck's name."""


def titles(cards: Iterable[Facts]) -> Text:
    """An id tells apart the cards that share a title, such as a site's hero and minion versions."""
    uses = Counter(card.name for card in catalogue.all_cards().values())
    labels = [(card.title, f" ({card.id})" if uses[card.name] > 1 else "") for card in cards]
    en = ", ".join(title.en + suffix for title, suffix in labels)
    return Text(en, ", ".join(title.fr + suffix for title, suffix in labels))
