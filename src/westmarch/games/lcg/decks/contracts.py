"""How a contract changes the rules for building a deck. Only its text says so, and it may have no behaviour yet."""

from collections.abc import Iterable, Mapping
from typing import Final

from msgspec import Struct

from westmarch.games.lcg.catalogue import Facts

CONTRACT: Final = "Contract"  # starts in play, so files list it with the heroes or with the deck
SPHERES: Final = ("Leadership", "Tactics", "Spirit", "Lore")


class Terms(Struct, frozen=True):
    """The defaults are the rulebook's."""

    most_heroes: int = 3
    most_copies: int = 3
    fewest_cards: int = 50
    banned_type: str | None = None
    each_sphere: int | None = None
    ally_as_hero: bool = False


_TERMS: Final[Mapping[str, Terms]] = {
    "A Perilous Voyage": Terms(fewest_cards=100),
    "Bond of Friendship": Terms(most_heroes=4, most_copies=2, each_sphere=10),
    "Council of the Wise": Terms(most_copies=1),
    "Forth, The Three Hunters!": Terms(banned_type="Ally"),
    "Messenger of the King": Terms(most_heroes=2, ally_as_hero=True),
    "The Burglar's Turn": Terms(banned_type="Attachment"),
    "The Grey Wanderer": Terms(most_heroes=1),
}


def terms_of(cards: Iterable[Facts]) -> Terms:
    return next((_TERMS[card.name] for card in cards if card.type == CONTRACT and card.name in _TERMS), Terms())
