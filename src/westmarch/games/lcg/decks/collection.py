"""Every card that a player's deck may hold, as a deck builder offers them."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Final

from westmarch.games.lcg import catalogue
from westmarch.games.lcg.cards import is_playable
from westmarch.games.lcg.catalogue import Facts
from westmarch.games.lcg.decks.contracts import CONTRACT, SPHERES
from westmarch.games.lcg.decks.sections import DECK, HEROES, SECTIONS, SIDEBOARD
from westmarch.games.protocol import Collectable, Collection, Named, Product
from westmarch.locale.wording import worded

_CAMPAIGN: Final = "Campaign"  # a boon or a burden, whatever its type
_KINDS: Final = ("Hero", "Ally", "Attachment", "Event", "Player Side Quest", CONTRACT, "Treasure", _CAMPAIGN)
_NEUTRAL: Final = "Neutral"
_COLOURS: Final = (*SPHERES, _NEUTRAL, "Baggins", "Fellowship")
_OPENING_HAND: Final = 6
_REVISED_CORE_SET: Final = "revised-core-set"  # the catalogue lists only what it adds to the Core Set

# The catalogue keeps a group's products together, so each group is named at its first.
_GROUPS: Final[Mapping[str, str]] = {
    catalogue.CORE_SET: "core",
    "the-hunt-for-gollum": "mirkwood",
    "khazad-dum": "dwarrowdelf",
    "heirs-of-numenor": "shadow",
    "the-voice-of-isengard": "ring-maker",
    "the-lost-realm": "angmar",
    "the-grey-havens": "dream-chaser",
    "the-sands-of-harad": "haradrim",
    "the-wilds-of-rhovanion": "ered-mithrin",
    "a-shadow-in-the-east": "mordor",
    "the-massing-at-osgiliath": "standalone",
    "the-hobbit-over-hill-and-under-hill": "hobbit",
    "the-black-riders": "saga",
    _REVISED_CORE_SET: "revised",
}


@cache
def collection() -> Collection:
    printed = (card for product in catalogue.product_ids() for card in catalogue.product(product))
    cards = tuple(_collectable(card) for card in printed if card.deck_limit is not None and card.same_as is None)
    with_cards = {product for card in cards for product in card.products}
    return Collection(
        cards=cards,
        products=tuple(product for product in all_products() if product.id in with_cards),
        sections=tuple(Named(each, worded("lcg-collection-section", "section", each)) for each in SECTIONS),
        kinds=tuple(Named(each, worded("lcg-fact-type", "type", each.replace(" ", "-"))) for each in _KINDS),
        colours=tuple(Named(each, worded("lcg-fact-sphere", "sphere", each)) for each in _COLOURS),
        cost_name=worded("collection-measure", "measure", "cost"),
        hand_size=_OPENING_HAND,
        exports=("text", "o8d", "ringsdb"),
    )


def _collectable(card: Facts) -> Collectable:
    products = [printing.product for printing in catalogue.printings(card.code)]
    if catalogue.CORE_SET in products:
        products.append(_REVISED_CORE_SET)
    cost = card.threat_cost if card.type == "Hero" else card.cost
    return Collectable(
        id=card.code,
        name=card.title,
        products=tuple(dict.fromkeys(products)),
        kind=_CAMPAIGN if card.subtype in ("Boon", "Burden") else card.type,
        colour=card.sphere or _NEUTRAL,
        cost=cost if isinstance(cost, int) else None,
        traits=tuple(map(catalogue.trait_title, card.traits)),
        sections=(HEROES if card.type in ("Hero", CONTRACT) else DECK, SIDEBOARD),
        limit=1 if card.type == CONTRACT else card.deck_limit or 1,
        playable=is_playable(card.code),
    )


def all_products() -> Iterator[Product]:
    group = ""
    for product in catalogue.product_ids():
        group = _GROUPS.get(product, group)
        yield Product(product, catalogue.product_title(product), worded("lcg-collection-group", "group", group))
