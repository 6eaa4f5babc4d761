"""From what a browser sends to a deck, and the verdict on it."""

from collections import Counter
from collections.abc import Mapping
from functools import cache

from westmarch import games
from westmarch.games.protocol import Collection, Deck, DeckCard
from westmarch.kernel.errors import WestmarchError
from westmarch.locale import Text, translate
from westmarch.server.decks.messages import MOST_COPIES, DeckDraft, Review


@cache
def collection(game: str) -> Collection:
    return games.deck_rules(game).collection()


@cache
def _titles(game: str) -> Mapping[str, Text]:
    """Of every card, since a file may name one that belongs in no deck."""
    return {card.id: Text(card.name, card.name_fr or card.name) for card in games.definition(game).listing("cards")}


def card_title(game: str, card_id: str) -> Text | None:
    return _titles(game).get(card_id)


def require_card(game: str, card_id: str) -> Text:
    title = card_title(game, card_id)
    if title is None:
        raise WestmarchError("server-unknown-card", {"card": card_id})
    return title


def deck_of(game: str, draft: DeckDraft) -> Deck:
    """It need not be legal, but its cards and sections must exist."""
    sections = [section.id for section in collection(game).sections]
    counts: Counter[tuple[str, str]] = Counter()
    for card in draft.cards:
        if card.section not in sections:
            raise WestmarchError("server-unknown-section", {"section": card.section, "known": ", ".join(sections)})
        counts[card.id, card.section] += card.count
        if counts[card.id, card.section] > MOST_COPIES:
            raise WestmarchError("server-too-many-copies", {"card": require_card(game, card.id), "most": MOST_COPIES})
    cards = (DeckCard(card, require_card(game, card).en, count, section) for (card, section), count in counts.items())
    return Deck(deck_name(draft.name), tuple(cards))


def deck_name(typed: str) -> Text:
    """On one line, so that every format can hold it."""
    name = " ".join("".join(letter if letter.isprintable() else " " for letter in typed).split())
    return (
        Text(name, name)
        if name
        else Text(translate("en", "server-unnamed-deck"), translate("fr", "server-unnamed-deck"))
    )


def review(game: str, deck: Deck) -> Review:
    rules = games.deck_rules(game)
    report = rules.check(deck)
    return Review(tuple(rules.review(deck)), report.legal, report.playable)
