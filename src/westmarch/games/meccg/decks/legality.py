"""The 1998 rules for building a Wizard player's deck."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Final

from westmarch.games.meccg.catalogue import Facts
from westmarch.games.meccg.decks import roles
from westmarch.games.meccg.decks.problems import Problem, titles
from westmarch.games.meccg.decks.sections import DECK, POOL, SECTIONS, SIDEBOARD, SITES, cards_in
from westmarch.games.meccg.terms import Length
from westmarch.games.protocol import Deck

MOST_COPIES: Final = 3
MOST_WIZARDS: Final = 3
MOST_CHARACTERS: Final = 10
MOST_AGENT_MIND: Final = 36
MOST_STARTING_ITEMS: Final = 2
FEWEST_RESOURCES: Final = 30
MOST_RESOURCES: Final = 50
FEWEST_CREATURES: Final = 12
LARGEST_SIDEBOARD: Final[Mapping[Length, int]] = {"starter": 30, "short": 30, "long": 35, "campaign": 40}


def breaches(deck: Deck, length: Length) -> Iterator[Problem]:
    yield from _whole_deck(cards_in(deck, *SECTIONS))
    yield from _pool(cards_in(deck, POOL))
    yield from _play_deck(cards_in(deck, DECK))
    in_deck_or_sideboard = cards_in(deck, DECK, SIDEBOARD)
    if (wizards := _by_role(in_deck_or_sideboard)["wizard"]) > MOST_WIZARDS:
        yield "meccg-deck-too-many-wizards", {"count": wizards, "most": MOST_WIZARDS}
    if (size := cards_in(deck, SIDEBOARD).total()) > LARGEST_SIDEBOARD[length]:
        yield "meccg-deck-large-sideboard", {"count": size, "most": LARGEST_SIDEBOARD[length], "length": length}
    if strays := [card for card in in_deck_or_sideboard if roles.role(card) == "place"]:
        yield "meccg-deck-stray-places", {"cards": titles(strays)}
    if strays := [card for card in cards_in(deck, SITES) if card.type != "site"]:
        yield "meccg-deck-not-sites", {"cards": titles(strays)}


def _whole_deck(cards: Counter[Facts]) -> Iterator[Problem]:
    if strays := [card for card in cards if not roles.suits_a_wizard(card)]:
        yield "meccg-deck-alignment", {"cards": titles(strays)}
    # By title, since a reprint, or an item's version in the other alignment, is the same card.
    limited = [card for card in cards if not card.avatar and not roles.is_haven(card)]
    for name, card in {card.name: card for card in limited}.items():
        copies = sum(cards[version] for version in limited if version.name == name)
        if copies > (most := 1 if card.unique else MOST_COPIES):
            yield "meccg-deck-too-many-copies", {"card": card.title, "count": copies, "most": most}
    mind = sum((card.mind or 0) * copies for card, copies in cards.items() if roles.is_agent(card))
    if mind > MOST_AGENT_MIND:
        yield "meccg-deck-agent-mind", {"count": mind, "most": MOST_AGENT_MIND}


def _pool(cards: Counter[Facts]) -> Iterator[Problem]:
    if strays := [card for card in cards if roles.role(card) != "character" and not roles.is_starting_item(card)]:
        yield "meccg-deck-pool-strays", {"cards": titles(strays)}
    if (characters := _by_role(cards)["character"]) > MOST_CHARACTERS:
        yield "meccg-deck-pool-characters", {"count": characters, "most": MOST_CHARACTERS}
    if (items := sum(copies for card, copies in cards.items() if roles.is_starting_item(card))) > MOST_STARTING_ITEMS:
        yield "meccg-deck-pool-items", {"count": items, "most": MOST_STARTING_ITEMS}


def _play_deck(cards: Counter[Facts]) -> Iterator[Problem]:
    counts = _by_role(cards)
    resources, hazards = _evened(counts["resource"], counts["hazard"], counts["either"])
    if not FEWEST_RESOURCES <= resources <= MOST_RESOURCES:
        yield "meccg-deck-resources", {"count": resources, "least": FEWEST_RESOURCES, "most": MOST_RESOURCES}
    if resources != hazards:
        yield "meccg-deck-uneven", {"resources": resources, "hazards": hazards}
    creatures = sum(roles.creature_halves(card) * copies for card, copies in cards.items()) // 2
    if creatures < FEWEST_CREATURES:
        yield "meccg-deck-few-creatures", {"count": creatures, "least": FEWEST_CREATURES}
    if counts["character"] > MOST_CHARACTERS:
        yield "meccg-deck-too-many-characters", {"count": counts["character"], "most": MOST_CHARACTERS}


def _evened(resources: int, hazards: int, either: int) -> tuple[int, int]:
    """The two counts, once the cards that may be either have brought them as close as they can."""
    total = resources + hazards + either
    resources = min(max(resources, (total + 1) // 2), resources + either)
    return resources, total - resources


def _by_role(cards: Counter[Facts]) -> Counter[roles.Role]:
    counts: Counter[roles.Role] = Counter()
    for card, copies in cards.items():
        counts[roles.role(card)] += copies
    return counts
