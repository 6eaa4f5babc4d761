"""Which of the cards that share a title a line means."""

from collections.abc import Callable, Sequence
from typing import Final

from westmarch.games.decklists.dialect import Entry, fold
from westmarch.games.lcg import catalogue
from westmarch.games.lcg.catalogue import Facts
from westmarch.games.lcg.decks import words
from westmarch.games.lcg.decks.contracts import SPHERES, Terms
from westmarch.games.lcg.decks.sections import DECK, HEROES, SIDEBOARD

MESSENGER_MARK: Final = "MotK"

_NUMERALS: Final = {
    form: index
    for index, roman in enumerate(("i", "ii", "iii", "iv"))
    for form in (roman, f"{index + 1}", f"v{index + 1}")
}
_FIRST_CYCLE: Final = 7
"""The Core Set and Shadows of Mirkwood, which a player who owns no more has no need to name."""


def is_messenger(entry: Entry) -> bool:
    """RingsDB marks the ally whom Messenger of the King makes a hero."""
    return fold(MESSENGER_MARK) in fold(entry.text).split()


def by_the_line(entry: Entry, cards: list[Facts]) -> list[Facts]:
    """By its remarks, its heading and its count."""
    said = {*entry.remarks, *(word for remark in entry.remarks if _is_label(remark) for word in remark.split())}
    cards = _keep(cards, lambda card: fold(card.code) in said)
    cards = _keep(cards, lambda card: any(said & words.names_of(p.product) for p in catalogue.printings(card.code)))
    cards = _keep(cards, lambda card: card.type in map(words.TYPES.get, said))
    cards = _keep(cards, lambda card: card.deck_limit is not None)
    if is_messenger(entry):
        cards = _keep(cards, lambda card: card.type == "Ally")
    elif (entry.count or 1) > 1:
        cards = _keep(cards, lambda card: card.type != "Hero")
    cards = _keep(cards, lambda card: card.type == entry.kind)
    cards = _keep(cards, lambda card: card.sphere in map(words.SPHERES.get, said))
    cards = _keep(cards, lambda card: card.sphere in (*SPHERES, "Neutral"))
    cards = _keep(cards, lambda card: str(card.threat_cost) in entry.remarks)
    numerals = [remark for remark in entry.remarks if remark in _NUMERALS]
    index = next((_NUMERALS[n] for n in numerals if not n.isdigit() or f"({n})" not in entry.text), len(cards))
    return [cards[index]] if index < len(cards) and len({card.type for card in cards}) == 1 else cards


def by_the_deck(entry: Entry, cards: list[Facts], settled: Sequence[tuple[Facts, str]]) -> list[Facts]:
    """By the room left for a hero, the spheres, and the products that the rest comes from."""
    heroes = [card for card, section in settled if section == HEROES and card.type == "Hero"]
    most = Terms().most_heroes
    if entry.section != SIDEBOARD and len(heroes) < most and entry.position < most:
        early_ally = entry.count is not None and not heroes
        cards = cards if early_ally else _keep(cards, lambda card: card.type == "Hero")
    elif entry.section != SIDEBOARD and len(heroes) >= most:
        cards = _keep(cards, lambda card: card.type != "Hero")
    cards = by_the_line(entry, cards)
    first_cycle = catalogue.product_ids()[:_FIRST_CYCLE]
    only_early = all(card.product in first_cycle for card, _ in settled)
    owned = _keep(cards, lambda card: only_early and card.product in first_cycle)
    paid = {hero.sphere for hero in heroes}
    if any(card.type == "Hero" for card in cards):
        if any(card.type != "Hero" for card in cards):
            return owned
        needed = {card.sphere for card, section in settled if section == DECK}
        fitting = _keep(cards, lambda card: card.sphere in needed)
        agreed = [card for card in fitting if card in owned]
        return _keep(agreed, lambda card: card.sphere not in paid) or cards
    cards = _keep(cards, lambda card: card.sphere in (*paid, "Neutral"))
    return _keep(cards, lambda card: card in owned)


def _is_label(remark: str) -> bool:
    """Such as "Lore hero" or "Core 73", unlike a sentence, whose words say nothing of the card."""
    return len(remark.split()) == 2


def _keep(cards: list[Facts], wanted: Callable[[Facts], bool]) -> list[Facts]:
    """A clue that no card fits is no clue."""
    return [card for card in cards if wanted(card)] or cards
