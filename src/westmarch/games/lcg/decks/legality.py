"""Whether a game accepts a deck, and whether a tournament would."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Final

from msgspec import Struct

from westmarch.games.decklists.dialect import sentence
from westmarch.games.lcg import catalogue
from westmarch.games.lcg.cards import is_playable
from westmarch.games.lcg.catalogue import Facts
from westmarch.games.lcg.decks.contracts import CONTRACT, SPHERES, Terms, terms_of
from westmarch.games.lcg.decks.sections import DECK, HEROES, SECTIONS
from westmarch.games.protocol import Deck, DeckReport, Problem
from westmarch.kernel.errors import WestmarchError
from westmarch.locale import Text

LARGEST_DECK: Final = 300

_DECK_TYPES: Final = ("Ally", "Attachment", "Event", "Player Side Quest", "Treasure")
_SAGA_SPHERES: Final = ("Baggins", "Fellowship")  # the scenario adds such a hero to a player's own


class _Fault(Struct, frozen=True):
    message_id: str
    details: dict[str, str | int | Text]
    """Every message also takes the deck's name."""
    section: str | None = None
    cards: Iterable[Facts] = ()


def require_playable(deck: Deck) -> None:
    """Raise WestmarchError with the first reason why no game can be played with the deck."""
    if obstacles := _obstacles(deck):
        raise WestmarchError(obstacles[0].message_id, {"deck": deck.name, **obstacles[0].details})


@lru_cache(maxsize=256)
def is_tournament_legal(deck: Deck) -> bool:
    if any(_malformed(deck)):
        return False
    heroes, cards = _section(deck, HEROES), _section(deck, DECK)
    return not any(_tournament_breaches(heroes, cards)) and not any(_rule_breaches(heroes, cards))


def check_deck(deck: Deck) -> DeckReport:
    problems = tuple(problem.message for problem in review_deck(deck))
    return DeckReport(is_tournament_legal(deck), not _obstacles(deck), problems)


@lru_cache(maxsize=256)
def review_deck(deck: Deck) -> tuple[Problem, ...]:
    """What stops the deck from being played comes first."""
    breaches = () if any(_malformed(deck)) else _tournament_breaches(_section(deck, HEROES), _section(deck, DECK))
    return tuple(_problem(deck, fault) for fault in (*_obstacles(deck), *breaches))


def _problem(deck: Deck, fault: _Fault) -> Problem:
    codes = {card.code for card in fault.cards}
    at_fault = dict.fromkeys(entry.id for entry in deck.cards if catalogue.first_printing(entry.id) in codes)
    kind: Final = "unplayable" if fault.message_id == "lcg-deck-unplayable-cards" else "illegal"
    message = sentence(fault.message_id, deck=deck.name, **fault.details)
    return Problem(kind, message, cards=tuple(at_fault), section=fault.section)


@lru_cache(maxsize=256)
def _obstacles(deck: Deck) -> tuple[_Fault, ...]:
    if malformed := tuple(_malformed(deck)):
        return malformed
    heroes, cards = _section(deck, HEROES), _section(deck, DECK)
    return (*_engine_limits(heroes, cards), *_rule_breaches(heroes, cards))


def _malformed(deck: Deck) -> Iterator[_Fault]:
    """No deck file gives these, but a program can build any Deck."""
    for entry in deck.cards:
        if catalogue.by_code(entry.id) is None:
            yield _Fault("lcg-deck-unknown-code", {"card": entry.name, "code": entry.id})
        elif entry.count < 1 or entry.section not in SECTIONS:
            yield _Fault("lcg-deck-bad-entry", {"card": entry.name, "count": entry.count, "section": entry.section})


def _engine_limits(heroes: Counter[Facts], cards: Counter[Facts]) -> Iterator[_Fault]:
    if waiting := [card for card in heroes + cards if not is_playable(card.code)]:
        details: dict[str, str | int | Text] = {"cards": _titles(waiting, with_codes=True), "count": len(waiting)}
        yield _Fault("lcg-deck-unplayable-cards", details, None, waiting)
    if not 0 < cards.total() <= LARGEST_DECK:
        yield _Fault("lcg-deck-absurd-size", {"count": cards.total(), "most": LARGEST_DECK}, DECK)


def _rule_breaches(heroes: Counter[Facts], cards: Counter[Facts]) -> Iterator[_Fault]:
    terms = terms_of(heroes + cards)
    messenger = _messenger(heroes, terms)
    if strays := [card for card in heroes - messenger if card.type not in ("Hero", CONTRACT)]:
        yield _Fault("lcg-deck-not-heroes", {"cards": _titles(strays)}, HEROES, strays)
    if strays := [card for card in cards if card.type not in (*_DECK_TYPES, CONTRACT) and not _is_campaign_card(card)]:
        yield _Fault("lcg-deck-not-deck-cards", {"cards": _titles(strays)}, DECK, strays)
    own = [card for card in heroes.elements() if card.type == "Hero" and card.sphere not in _SAGA_SPHERES]
    if not 0 < len(own) <= terms.most_heroes:
        yield _Fault("lcg-deck-hero-count", {"count": len(own), "most": terms.most_heroes}, HEROES)
    for versions, copies in _by_title(heroes):
        if copies > 1 and versions[0].unique:
            yield _Fault("lcg-deck-hero-twice", {"card": versions[0].title}, HEROES, versions)
    if len(contracts := [card for card in (heroes + cards).elements() if card.type == CONTRACT]) > 1:
        yield _Fault("lcg-deck-contracts", {"cards": _titles(contracts)}, None, contracts)
    if strays := [card for card in cards if card.type == terms.banned_type]:
        yield _Fault("lcg-deck-contract-bans", {"cards": _titles(strays)}, DECK, strays)
    if terms.each_sphere:
        if len({card.sphere for card in own}) < len(own):
            yield _Fault("lcg-deck-contract-hero-spheres", {}, HEROES)
        spheres = Counter(card.sphere for card in cards.elements() if card.type in _DECK_TYPES)
        if spheres.total() != terms.fewest_cards or any(spheres[sphere] != terms.each_sphere for sphere in SPHERES):
            yield _Fault("lcg-deck-contract-spheres", {"size": terms.fewest_cards, "each": terms.each_sphere}, DECK)


def _tournament_breaches(heroes: Counter[Facts], cards: Counter[Facts]) -> Iterator[_Fault]:
    terms = terms_of(heroes + cards)
    cards = cards + _messenger(heroes, terms)
    size = sum(copies for card, copies in cards.items() if card.type in _DECK_TYPES)
    if size < terms.fewest_cards:
        yield _Fault("lcg-deck-too-small", {"count": size, "least": terms.fewest_cards}, DECK)
    for versions, copies in _by_title(cards):
        limit = min(terms.most_copies, *(card.deck_limit or terms.most_copies for card in versions))
        if copies > limit:
            details: dict[str, str | int | Text] = {"card": versions[0].title, "count": copies, "most": limit}
            yield _Fault("lcg-deck-too-many-copies", details, DECK, versions)


def _messenger(heroes: Counter[Facts], terms: Terms) -> Counter[Facts]:
    """The ally listed among the heroes, where the contract takes one from the deck to be a hero."""
    allies = [card for card in heroes if card.type == "Ally" and card.unique and card.sphere != "Neutral"]
    return Counter(allies[:1] if terms.ally_as_hero else ())


def _is_campaign_card(card: Facts) -> bool:
    """A boon or a burden that a campaign shuffles into a player's deck."""
    return card.subtype in ("Boon", "Burden") and card.deck_limit is not None


def _section(deck: Deck, section: str) -> Counter[Facts]:
    counts: Counter[Facts] = Counter()
    for entry in deck.cards:
        if entry.section == section and (card := catalogue.by_code(catalogue.first_printing(entry.id))):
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
