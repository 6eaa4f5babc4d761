"""What the shared reader needs to know of Middle-earth CCG."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Final

from westmarch.games.decklists.dialect import Dialect, Entry, Heading, Known, Listing, fold, sentence
from westmarch.games.meccg import catalogue
from westmarch.games.meccg.catalogue import Facts
from westmarch.games.meccg.decks import formats, headings
from westmarch.games.meccg.decks.players import PlayerKind, player_kind
from westmarch.games.meccg.decks.sections import DECK, POOL, SITES
from westmarch.locale import Text

_PREFERRED: Final[Mapping[PlayerKind, tuple[str, ...]]] = {
    "wizard": ("hero",),
    "ringwraith": ("minion",),
    "fallen-wizard": ("fallen-wizard",),
    "balrog": ("balrog", "minion"),
}


class MiddleEarthDialect:
    game = "meccg"
    octgn_game = "1fe65646-3ee1-4dce-9a60-d33a7c3ce9f2"

    def cards(self) -> Sequence[Known]:
        """A reprint is read as its first printing."""
        return [
            Known(card.id, card.title, _label(card), _aliases(card), card.type, expected=card.type != "region")
            for card in catalogue.all_cards().values()
            if card.same_as is None
        ]

    def by_octgn_id(self, octgn_id: str) -> str | None:
        return _by_octgn_id().get(octgn_id)

    def by_link(self, link: str) -> str | None:
        return None

    def heading(self, words: str) -> Heading | None:
        return headings.heading(words)

    def parse(self, text: str, file: str) -> Listing | None:
        return formats.parse(text, self, file)

    def narrow(self, entry: Entry, candidates: Sequence[str], settled: Sequence[tuple[str, str]]) -> Sequence[str]:
        """By the line's own tag and set, then by its heading, then by the kind of player."""
        facts = catalogue.all_cards()
        cards = [facts[card_id] for card_id in candidates]
        words = [word for remark in entry.remarks for word in (remark, *remark.split()[:1])]
        under = (entry.kind or "").split()
        cards = _aligned(cards, map(headings.ALIGNMENTS.get, words))
        cards = [card for card in cards if {fold(card.set), "me" + fold(card.set)} & set(words)] or cards
        cards = [card for card in cards if card.type in under] or cards
        cards = _aligned(cards, under)
        if formats.UNMARKED in words:
            cards = _aligned(cards, ("hero", "minion"))
        in_deck = [facts[card_id] for card_id, section in settled if section == DECK]
        kind = player_kind(in_deck, [facts[card_id] for card_id, section in settled if section != DECK])
        # A Fallen-wizard may bring every version of a site.
        if kind and not (kind == "fallen-wizard" and cards[0].site):
            cards = _aligned(cards, _PREFERRED[kind])
        return [card.id for card in cards]

    def section(self, entry: Entry, card_id: str) -> str:
        under = (entry.kind or "").split()
        if entry.section in (POOL, SITES) and headings.GROUP in under and "site" not in under:
            return DECK
        if entry.section in (None, DECK) and not under and catalogue.all_cards()[card_id].type == "site":
            return SITES
        return entry.section or DECK


def has_versions(card: Facts) -> bool:
    """Whether another card has its title."""
    return _versions()[_bare_title(card)] > 1


def _aligned(cards: list[Facts], alignments: Iterable[str | None]) -> list[Facts]:
    """Those of the first alignment that any has, or else all."""
    return next(filter(None, ([card for card in cards if card.alignment == each] for each in alignments)), cards)


def _label(card: Facts) -> Text:
    if not has_versions(card):
        return card.title
    return sentence("meccg-deck-version", card=card.title, alignment=card.alignment, id=card.id)


def _aliases(card: Facts) -> tuple[str, ...]:
    """People leave out the second name of "Mûmak (Oliphant)"."""
    short, bracket, _ = card.name.partition(" (")
    return (short,) if bracket else ()


def _bare_title(card: Facts) -> str:
    return fold(card.name).removeprefix("the ")


@cache
def _versions() -> Counter[str]:
    return Counter(_bare_title(card) for card in catalogue.all_cards().values() if card.same_as is None)


@cache
def _by_octgn_id() -> Mapping[str, str]:
    return {card.octgn_id.lower(): card.same_as or card.id for card in catalogue.all_cards().values()}


DIALECT: Final[Dialect] = MiddleEarthDialect()
