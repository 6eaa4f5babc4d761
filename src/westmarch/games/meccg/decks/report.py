"""Whether a game accepts a deck, and whether a tournament would."""

from collections.abc import Callable, Iterable, Iterator

from westmarch.games.meccg import catalogue
from westmarch.games.meccg.catalogue import ChallengeDeck
from westmarch.games.meccg.decks.challenge import nearest, published
from westmarch.games.meccg.decks.legality import breaches
from westmarch.games.meccg.decks.problems import Problem, titles
from westmarch.games.meccg.decks.sections import SECTIONS, cards_in
from westmarch.games.meccg.terms import Length
from westmarch.games.protocol import Deck, DeckReport
from westmarch.kernel.errors import WestmarchError
from westmarch.locale import Text, translate


def check_deck(deck: Deck, is_playable: Callable[[str], bool], length: Length = "short") -> DeckReport:
    """`is_playable` takes a card's id. What stops the deck from being played comes first among the problems."""
    if malformed := [*_malformed(deck)]:
        return DeckReport(legal=False, playable=False, problems=_sentences(deck, malformed))
    obstacles = [*_obstacles(deck, is_playable)]
    # A Challenge Deck is legal as printed, even with its fourth Wizard.
    illegal = [] if published(deck) else [*breaches(deck, length)]
    return DeckReport(legal=not illegal, playable=not obstacles, problems=_sentences(deck, [*obstacles, *illegal]))


def require_playable(deck: Deck, is_playable: Callable[[str], bool]) -> ChallengeDeck:
    """The Challenge Deck to play, or WestmarchError with the first reason why there is none."""
    if obstacles := [*_malformed(deck)] or [*_obstacles(deck, is_playable)]:
        message_id, details = obstacles[0]
        raise WestmarchError(message_id, {"deck": deck.name, **details})
    listed = published(deck)
    assert listed is not None
    return listed


def _malformed(deck: Deck) -> Iterator[Problem]:
    """A program can build any Deck."""
    for entry in deck.cards:
        if catalogue.by_id(entry.id) is None:
            yield "meccg-deck-unknown-id", {"card": entry.name, "id": entry.id}
        elif entry.count < 1 or entry.section not in SECTIONS:
            yield "meccg-deck-bad-entry", {"card": entry.name, "count": entry.count, "section": entry.section}


def _obstacles(deck: Deck, is_playable: Callable[[str], bool]) -> Iterator[Problem]:
    if waiting := [card for card in cards_in(deck, *SECTIONS) if not is_playable(card.id)]:
        yield "meccg-deck-unplayable-cards", {"cards": titles(waiting), "count": len(waiting)}
    if published(deck) is None:
        listed, differing = nearest(deck)
        cards = titles(catalogue.all_cards()[card_id] for card_id in differing)
        yield "meccg-deck-not-published", {"nearest": listed.id, "cards": cards}


def _sentences(deck: Deck, problems: Iterable[Problem]) -> tuple[Text, ...]:
    named = [(message_id, {"deck": deck.name, **details}) for message_id, details in problems]
    return tuple(Text(translate("en", *problem), translate("fr", *problem)) for problem in named)
