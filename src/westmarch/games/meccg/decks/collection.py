"""Every card that a player's deck may hold, as a deck builder offers them."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import Final, get_args

from westmarch.games.meccg import catalogue
from westmarch.games.meccg.cards import is_playable
from westmarch.games.meccg.catalogue import Facts
from westmarch.games.meccg.catalogue.terms import Alignment
from westmarch.games.meccg.decks import roles
from westmarch.games.meccg.decks.legality import MOST_COPIES, MOST_WIZARDS
from westmarch.games.meccg.decks.sections import DECK, POOL, SECTIONS, SIDEBOARD, SITES
from westmarch.games.meccg.printed import traits_of
from westmarch.games.protocol import Collectable, Collection, Named, Product
from westmarch.locale.wording import worded

_KINDS: Final = ("character", "resource", "hazard", "site")
_OPENING_HAND: Final = 8
_MOST_HAVENS: Final = 99  # the rules set no limit


@cache
def collection() -> Collection:
    sets: defaultdict[str, list[str]] = defaultdict(list)
    for card in catalogue.all_cards().values():
        sets[card.same_as or card.id].append(card.set)
    firsts = [card for card in catalogue.all_cards().values() if card.type in _KINDS and card.same_as is None]
    return Collection(
        cards=tuple(_collectable(card, sets[card.id]) for card in firsts),
        products=tuple(
            Product(each, worded("meccg-fact-set", "set", each), worded("meccg-collection-group", "set", each))
            for each in catalogue.SETS
        ),
        sections=tuple(Named(each, worded("meccg-collection-section", "section", each)) for each in SECTIONS),
        kinds=tuple(Named(each, worded("meccg-fact-type", "type", each)) for each in _KINDS),
        colours=tuple(Named(each, worded("meccg-fact-alignment", "alignment", each)) for each in get_args(Alignment)),
        cost_name=worded("collection-measure", "measure", "mind"),
        hand_size=_OPENING_HAND,
        exports=("text", "o8d"),
    )


def _collectable(card: Facts, sets: Sequence[str]) -> Collectable:
    return Collectable(
        id=card.id,
        name=card.title,
        products=tuple(dict.fromkeys(sets)),
        kind=card.type,
        colour=card.alignment,
        cost=card.mind,
        traits=(*[worded("meccg-ui-kind", "kind", subtype) for subtype in card.subtypes], *traits_of(card)),
        sections=_sections(card),
        limit=_limit(card),
        playable=is_playable(card.id),
    )


def _sections(card: Facts) -> tuple[str, ...]:
    if card.type == "site":
        return (SITES,)
    may_start = roles.role(card) == "character" or roles.is_starting_item(card)
    return (DECK, POOL, SIDEBOARD) if may_start else (DECK, SIDEBOARD)


def _limit(card: Facts) -> int:
    if roles.is_haven(card):
        return _MOST_HAVENS
    if card.avatar:
        return MOST_WIZARDS
    return 1 if card.unique else MOST_COPIES
