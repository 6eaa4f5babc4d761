"""The Card Game's part in reading a list."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Final

from westmarch.games.decklists.dialect import Dialect, Entry, Heading, Known, Listing, sentence
from westmarch.games.lcg import catalogue
from westmarch.games.lcg.catalogue import Facts
from westmarch.games.lcg.decks import french, ringsdb, versions
from westmarch.games.lcg.decks.contracts import CONTRACT
from westmarch.games.lcg.decks.sections import DECK, HEROES, SIDEBOARD
from westmarch.games.lcg.decks.words import HEADINGS
from westmarch.locale import Text

_CARD_LINK: Final = re.compile(r"ringsdb\.com/card/(\d+)", re.IGNORECASE)


class CardGameDialect:
    game = "lcg"
    octgn_game = "a21af4e8-be4b-4cda-a6b6-534f9717391f"

    def cards(self) -> Sequence[Known]:
        products = map(catalogue.product, catalogue.product_ids())
        return [_known(card) for cards in products for card in cards if card.same_as is None]

    def by_octgn_id(self, octgn_id: str) -> str | None:
        card = catalogue.by_octgn_id(octgn_id)
        return None if card is None else card.same_as or card.code

    def by_link(self, link: str) -> str | None:
        found = _CARD_LINK.search(link)
        return ringsdb.card_code(found[1]) if found else None

    def heading(self, words: str) -> Heading | None:
        return HEADINGS.get(re.sub("^(?:the|my|les?|la|mes|mon) ", "", words))

    def parse(self, text: str, file: str) -> Listing | None:
        return ringsdb.parse(text, file) if ringsdb.is_json(text) else None

    def narrow(self, entry: Entry, candidates: Sequence[str], settled: Sequence[tuple[str, str]]) -> Sequence[str]:
        facts = catalogue.all_cards()
        cards = [facts[code] for code in candidates]
        if settled:
            cards = versions.by_the_deck(entry, cards, [(facts[code], section) for code, section in settled])
        else:
            cards = versions.by_the_line(entry, cards)
        return [card.code for card in cards]

    def section(self, entry: Entry, card_id: str) -> str:
        """A typed list often goes on from its heroes without another heading; a file with ids means what it says."""
        card_type = catalogue.all_cards()[card_id].type
        if entry.section == SIDEBOARD:
            return SIDEBOARD
        if card_type == "Hero":
            return HEROES if entry.kind in (None, "Hero", CONTRACT) else DECK
        among_heroes = entry.kind == "Hero" and entry.id is not None
        return HEROES if card_type == CONTRACT or among_heroes or versions.is_messenger(entry) else DECK


def _known(card: Facts) -> Known:
    expected = card.deck_limit is not None
    aliases = [reprint.name for reprint in catalogue.printings(card.code)[1:]]
    if card.type == "Ally" and card.unique:
        aliases.append(f"({versions.MESSENGER_MARK}) {card.name}")
    hints = french.hints(card.name) if expected else ""
    return Known(card.code, card.title, _label(card), tuple(aliases), card.type, expected, hints, card.threat_cost)


def _label(card: Facts) -> Text:
    parts = (*_kind(card.type, card.sphere), catalogue.product_title(card.product))
    en, fr = ", ".join(part.en for part in parts), ", ".join(part.fr for part in parts)
    return Text(f"{card.title.en} ({en})", f"{card.title.fr} ({fr})")


@cache
def _kind(card_type: str, sphere: str | None) -> tuple[Text, ...]:
    named = sentence("lcg-fact-type", type=card_type.replace(" ", "-"))
    return (named, sentence("lcg-fact-sphere", sphere=sphere)) if sphere else (named,)


DIALECT: Final[Dialect] = CardGameDialect()
