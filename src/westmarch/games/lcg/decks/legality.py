"""Whether a game accepts a deck, and whether a tournament would."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Final

from westmarch.games.lcg import catalogue
from westmarch.games.lcg.cards import is_playable
from westmarch.games.lcg.catalogue import Facts
from westmarch.games.lcg.decks.sections import DECK, HEROES, SECTIONS
from westmarch.games.protocol import Deck, DeckReport
from westmarch.kernel.errors import WestmarchError
from westmarch.locale import Text, translate

MOST_HEROES: Final = 3
MOST_COPIES: Final = 3
TOURNAMENT_SIZE: Final = 50
LARGEST_DECK: Final = 300

_DECK_TYPES: Final = ("Ally", "Attachment", "Event", "Player Side Quest", "Treasure")
_CONTRACT: Final = "Contract"  # starts in play, so files list it with the heroes or with the deck

_Problem = tuple[str, dict[str, str | int | Text]]
"""A message's id and arguments. Every such message also takes the deck's name."""


def require_playable(deck: Deck) -> None:
    """Raise WestmarchError with the first reason why no game can be played with the deck."""
    if obstacles := _obstacles(deck):
        message_id, details = obstacles[0]
        raise WestmarchError(message_id, {"deck": deck.name, **details})


@lru_cache(maxsize=256)
def is_tournament_legal(deck: Deck) -> bool:
    if any(_malformed(deck)):
        return False
    heroes, cards = _section(deck, HEROES), _section(deck, DECK)
    return not any(_tournament_breaches(cards)) and not any(_rule_breaches(heroes, cards))


@lru_cache(maxsize=256)
def check_deck(deck: Deck) -> DeckReport:
    obstacles = _obstacles(deck)
    breaches = [] if any(_malformed(deck)) else [*_tournament_breaches(_section(deck, DECK))]
    return DeckReport(is_tournament_legal(deck), not obstacles, _sentences(deck, [*obstacles, *breaches]))


@lru_cache(maxsize=256)
def _obstacles(deck: Deck) -> tuple[_Problem, ...]:
    if malformed := tuple(_malformed(deck)):
        return malformed
    heroes, cards = _section(deck, HEROES), _section(deck, DECK)
    return (*_engine_limits(heroes, cards), *_rule_breaches(heroes, cards))


def _malformed(deck: Deck) -> Iterator[_Problem]:
    """No deck file gives these, but a program can build any Deck."""
    for entry in deck.cards:
        if catalogue.by_code(entry.id) is None:
            yield "lcg-deck-unknown-code", {"card": entry.name, "code": entry.id}
        elif entry.count < 1 or entry.section not in SECTIONS:
            yield "lcg-deck-bad-entry", {"card": entry.name, "count": entry.count, "section": entry.section}


def _engine_limits(heroes: Counter[Facts], cards: Counter[Facts]) -> Iterator[_Problem]:
    if waiting := [card for card in heroes + cards if not is_playable(card.code)]:
        yield "lcg-deck-unplayable-cards", {"cards": _titles(waiting, with_codes=True), "count": len(waiting)}
    if not 0 < cards.total() <= LARGEST_DECK:
        yield "lcg-deck-absurd-size", {"count": cards.total(), "most": LARGEST_DECK}


def _rule_breaches(heroes: Counter[Facts], cards: Counter[Facts]) -> Iterator[_Problem]:
    if strays := [card for card in heroes if card.type not in ("Hero", _CONTRACT)]:
        yield "lcg-deck-not-heroes", {"cards": _titles(strays)}
    if strays := [card for card in cards if card.type not in (*_DECK_TYPES, _CONTRACT)]:
        yield "lcg-deck-not-deck-cards", {"cards": _titles(strays)}
    count = sum(copies for card, copies in heroes.items() if card.type == "Hero")
    if not 0 < count <= MOST_HEROES:
        yield "lcg-deck-hero-count", {"count": count, "most": MOST_HEROES}
    for versions, copies in _by_title(heroes):
        if copies > 1 and versions[0].unique:
            yield "lcg-deck-hero-twice", {"card": versions[0].title}


def _tournament_breaches(cards: Counter[Facts]) -> Iterator[_Problem]:
    size = sum(copies for card, copies in cards.items() if card.type in _DECK_TYPES)
    if size < TOURNAMENT_SIZE:
        yield "lcg-deck-too-small", {"count": size, "least": TOURNAMENT_SIZE}
    for versions, copies in _by_title(cards):
        limit = min(card.deck_limit or MOST_COPIES for card in versions)
        if copies > limit:
            yield "lcg-deck-too-many-copies", {"card": versions[0].title, "count": copies, "most": limit}


def _section(deck: Deck, section: str) -> Counter[Facts]:
    counts: Counter[Facts] = Counter()
    for entry in deck.cards:
        if entry.section == section and (card := catalogue.by_code(entry.id)):
            counts[card] += entry.count
    return counts


def _by_title(cards: Counter[Facts]) -> list[tuple[list[Facts], int]]:
    """The cards that share each title, and their copies in all."""
    titles: dict[str, list[Facts]] = {}
    for card in cards:
        titles.setdefault(card.name, []).append(card)
    return [(versions, sum(cards[card] for card in versions)) for versions in titles.values()]


def _titles(cards: list[Facts], *, with_codes: bool = False) -> Text:
    """A code tells a later card from a Core Set one of the same title."""
    core_titles = {card.name for card in catalogue.product(catalogue.CORE_SET)}
    codes = [f" ({card.code})" if with_codes and card.name in core_titles else "" for card in cards]
    en = ", ".join(card.title.en + code for card, code in zip(cards, codes, strict=True))
    return Text(en, ", ".join(card.title.fr + code for card, code in zip(cards, codes, strict=True)))


def _sentences(deck: Deck, problems: Iterable[_Problem]) -> tuple[Text, ...]:
    named = [(message_id, {"deck": deck.name, **details}) for message_id, details in problems]
    return tuple(Text(translate("en", *problem), translate("fr", *problem)) for problem in named)
