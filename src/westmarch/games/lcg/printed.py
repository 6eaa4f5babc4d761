"""The catalogue's facts of a card, worded for the library, which cannot draw one that is not playable."""

from typing import Final

from westmarch.games.lcg import catalogue
from westmarch.games.lcg.catalogue import Facts
from westmarch.locale import Text
from westmarch.locale.wording import listed, worded

_NUMBERS: Final = (
    *("stage", "cost", "threat_cost", "engagement", "threat", "willpower", "attack", "defense", "hit_points"),
    *("quest_points", "victory"),
)


def printed_facts(code: str) -> dict[str, str | Text]:
    card = catalogue.all_cards()[code]
    facts: dict[str, str | Text] = {"type": worded("lcg-fact-type", "type", card.type.replace(" ", "-"))}
    if card.sphere:
        facts["sphere"] = worded("lcg-fact-sphere", "sphere", card.sphere)
    facts |= {name: number for name in _NUMBERS if (number := _number(card, name))}
    if card.traits:
        facts["traits"] = listed([catalogue.trait_title(trait) for trait in card.traits])
    return facts | {"product": catalogue.product_title(card.product)}


def _number(card: Facts, name: str) -> str:
    """As printed, or empty. A quest's points are on its back."""
    value = dict(card.signs).get(name, getattr(card, name))
    if value is None and card.type == "Quest" and card.back is not None:
        return _number(card.back, name)
    return "" if value is None else str(value)
