"""Whether a game accepts a deck, and whether a tournament would."""

from collections.abc import Callable, Iterator
from typing import Final

from westmarch.games.meccg import catalogue
from westmarch.games.meccg.decks import roles
from westmarch.games.meccg.decks.challenge import published
from westmarch.games.meccg.decks.legality import breaches, misplaced
from westmarch.games.meccg.decks.players import kind_of
from westmarch.games.meccg.decks.problems import MOST_TITLES, Fault, fault
from westmarch.games.meccg.decks.sections import DECK, POOL, SECTIONS, SITES, cards_in
from westmarch.games.meccg.terms import STARTING_SITES, Length, RuleSet
from westmarch.games.protocol import Deck, DeckReport, Problem, ProblemKind
from westmarch.kernel.errors import WestmarchError
from westmarch.locale import LANGUAGES, Text, translate

SMALLEST_PLAY_DECK: Final = 30
"""A smaller one could lie all in hand and in play, and so never run out."""
LARGEST_DECK: Final = 400
"""Two decks and their default sites must be numbered below the first company."""


def review_deck(
    deck: Deck, is_playable: Callable[[str], bool], length: Length = "short", rules: RuleSet = "1998"
) -> list[Problem]:
    """`is_playable` takes a card's id. What stops the deck from being played comes first."""
    return _judge(deck, is_playable, length, rules)[0]


def check_deck(
    deck: Deck, is_playable: Callable[[str], bool], length: Length = "short", rules: RuleSet = "1998"
) -> DeckReport:
    problems, legal, playable = _judge(deck, is_playable, length, rules)
    return DeckReport(legal, playable, tuple(problem.message for problem in problems))


def require_well_formed(deck: Deck) -> None:
    _refuse(deck, _malformed(deck))


def require_playable(deck: Deck, is_playable: Callable[[str], bool]) -> None:
    """Raises WestmarchError with the first reason why it is not."""
    require_well_formed(deck)
    _refuse(deck, _obstacles(deck, is_playable))


def _judge(
    deck: Deck, is_playable: Callable[[str], bool], length: Length, rules: RuleSet
) -> tuple[list[Problem], bool, bool]:
    if malformed := [*_malformed(deck)]:
        return [_problem(deck, "illegal", each) for each in malformed], False, False
    obstacles = [*_obstacles(deck, is_playable)]
    # A Challenge Deck is legal as printed, even with its fourth Wizard.
    illegal = [] if published(deck) else [*breaches(deck, length, rules)]
    faults = [*obstacles, *(each for each in illegal if each not in obstacles)]
    problems = [_problem(deck, "illegal" if each in illegal else "unplayable", each) for each in faults]
    return problems, not illegal, not obstacles


def _malformed(deck: Deck) -> Iterator[Fault]:
    """A program can build any Deck."""
    for entry in deck.cards:
        if catalogue.by_id(entry.id) is None:
            yield fault("unknown-id", card=entry.name, id=entry.id)
        elif entry.count < 1 or entry.section not in SECTIONS:
            yield fault("bad-entry", card=entry.name, count=entry.count, section=entry.section)


def _obstacles(deck: Deck, is_playable: Callable[[str], bool]) -> Iterator[Fault]:
    cards = cards_in(deck, *SECTIONS)
    if waiting := [card for card in cards if not is_playable(card.id)]:
        yield fault("unplayable-cards", waiting[:MOST_TITLES], count=len(waiting))
        for start in range(MOST_TITLES, len(waiting), MOST_TITLES):
            yield fault("more-unplayable-cards", waiting[start : start + MOST_TITLES])
    if published(deck):
        return
    if (kind := kind_of(deck)) not in ("wizard", "ringwraith"):
        yield fault("unplayable-kind", kind=kind)
        return
    yield from misplaced(deck)
    if not any(roles.role(card, kind) == "character" and roles.may_start(card, kind) for card in cards_in(deck, POOL)):
        yield fault("no-starting-character", (), POOL)
    minion, sites = kind == "ringwraith", cards_in(deck, SITES)
    if sites and not any(roles.is_haven(site) and site.name in STARTING_SITES[minion] for site in sites):
        yield fault("no-starting-darkhaven" if minion else "no-starting-haven", (), SITES)
    if (size := cards_in(deck, DECK).total()) < SMALLEST_PLAY_DECK:
        yield fault("too-small", (), DECK, count=size, least=SMALLEST_PLAY_DECK)
    if cards.total() > LARGEST_DECK:
        yield fault("too-large", count=cards.total(), most=LARGEST_DECK)


def _refuse(deck: Deck, faults: Iterator[Fault]) -> None:
    if first := next(faults, None):
        raise WestmarchError(first.message_id, {"deck": deck.name, **first.details})


def _problem(deck: Deck, kind: ProblemKind, found: Fault) -> Problem:
    message = Text(*[translate(lang, found.message_id, {"deck": deck.name, **found.details}) for lang in LANGUAGES])
    return Problem(kind, message, cards=found.cards, section=found.section)
