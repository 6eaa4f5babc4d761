"""The four kinds of player, and which of them a deck is for."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Final, Literal

from westmarch.games.meccg.catalogue import Facts
from westmarch.games.meccg.decks.sections import DECK, POOL, SIDEBOARD, SITES, cards_in
from westmarch.games.protocol import Deck

PlayerKind = Literal["wizard", "ringwraith", "fallen-wizard", "balrog"]

_BY_ALIGNMENT: Final[Mapping[str, PlayerKind]] = {
    "hero": "wizard",
    "minion": "ringwraith",
    "fallen-wizard": "fallen-wizard",
    "stage": "fallen-wizard",
    "balrog": "balrog",
}
_TELLING_FEW: Final = 3
"""Fewer cards that only a Fallen-wizard or the Balrog may use are taken for slips."""


def kind_of(deck: Deck) -> PlayerKind:
    return player_kind(cards_in(deck, DECK), cards_in(deck, POOL, SIDEBOARD, SITES)) or "wizard"


def player_kind(play_deck: Iterable[Facts], others: Iterable[Facts] = ()) -> PlayerKind | None:
    """By the avatars of the play deck, or else by the alignment of all the cards. None where nothing tells."""
    in_deck = list(play_deck)
    if avatars := Counter(_BY_ALIGNMENT[card.alignment] for card in in_deck if card.avatar):
        return avatars.most_common(1)[0][0]
    aligned = [card for card in (*in_deck, *others) if card.alignment in _BY_ALIGNMENT and "Agent" not in card.keywords]
    votes = Counter("balrog" if card.specific_to == "Balrog" else _BY_ALIGNMENT[card.alignment] for card in aligned)
    if votes["fallen-wizard"] >= _TELLING_FEW:
        return "fallen-wizard"
    if votes["balrog"] >= _TELLING_FEW and votes["balrog"] + votes["ringwraith"] > votes["wizard"]:
        return "balrog"
    return max(_BY_ALIGNMENT.values(), key=votes.__getitem__) if votes else None
