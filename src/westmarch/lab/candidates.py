"""Which swaps are worth trying."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from westmarch import games
from westmarch.games.protocol import Collectable, Deck, DeckCard
from westmarch.lab.counts import DRAWN_FROM, copies_in
from westmarch.lab.experiment import Experiment, SwapSearch
from westmarch.lab.report import CardFigures, Rate, SwappedCard

_WEAKEST: Final = 4
"""How many of the deck's cards take turns at being replaced."""

_STRONGEST: Final = 4
"""How many of the deck's cards are tried in more copies, before any new card."""


class Candidate(Struct, frozen=True):
    remove: SwappedCard
    add: SwappedCard
    copies: int
    deck: Deck


def candidates(experiment: Experiment, search: SwapSearch, figures: Sequence[CardFigures]) -> list[Candidate]:
    """Each keeps the deck's size, and gives it no problem that it did not have."""
    weakest_first = sorted(figures, key=lambda card: (_worth(card), card.id))
    offers = []
    for place, card in enumerate(_additions(experiment, search, weakest_first)):
        turn = place % _WEAKEST
        offers.append(_swaps_for(experiment, card, weakest_first[turn:] + weakest_first[:turn]))
    return list(islice(_in_turn(offers), search.candidates))


def _worth(card: CardFigures) -> float:
    """A rough guide to what to try: how often it is played, and how much better games go when it comes early."""
    return _smoothed(card.played) + _smoothed(card.won_if_early) - _smoothed(card.won_otherwise)


def _smoothed(rate: Rate) -> float:
    return (rate.count + 2) / (rate.of + 4)


def _additions(experiment: Experiment, search: SwapSearch, weakest_first: Sequence[CardFigures]) -> list[Collectable]:
    """More of the deck's best cards, then others in an order that the seed decides."""
    telemetry, copies = games.telemetry(experiment.game), copies_in(experiment.deck)
    usable = {
        card.id: card
        for card in games.deck_rules(experiment.game).collection().cards
        if card.playable
        and DRAWN_FROM in card.sections
        and copies[card.id] < card.limit
        and (search.owned is None or any(product in search.owned for product in card.products))
        and telemetry.can_pay_for(experiment.deck, card.id)
    }
    stronger_half = [card.id for card in reversed(weakest_first[len(weakest_first) // 2 :]) if card.id in usable]
    best = [usable.pop(code) for code in stronger_half[:_STRONGEST]]
    lot = Random(experiment.seed).random
    return best + sorted(usable.values(), key=lambda _: lot())


def _swaps_for(experiment: Experiment, card: Collectable, removals: Sequence[CardFigures]) -> Iterator[Candidate]:
    """For each removal, as many copies as the rules allow: a larger change is easier to measure."""
    rules, forfeits = games.deck_rules(experiment.game), games.telemetry(experiment.game).forfeits(experiment.deck)
    deck = replace(experiment.deck, cards=tuple(entry for entry in experiment.deck.cards if entry not in forfeits))
    before, room = rules.check(experiment.deck), card.limit - copies_in(deck)[card.id]
    for old in removals:
        for copies in range(min(old.copies, room), 0, -1) if old.id != card.id else ():
            changed = _swapped(deck, old.id, card, copies)
            after = rules.check(changed)
            if after.playable and after.legal >= before.legal and set(after.problems) <= set(before.problems):
                yield Candidate(SwappedCard(old.id, old.name), SwappedCard(card.id, card.name), copies, changed)
                break


def _swapped(deck: Deck, remove: str, add: Collectable, copies: int) -> Deck:
    names = {add.id: add.name.en} | {card.id: card.name for card in deck.cards}
    counts = copies_in(deck)
    counts.update({remove: -copies, add.id: copies})
    drawn = [DeckCard(code, names[code], count, DRAWN_FROM) for code, count in counts.items() if count]
    return replace(deck, cards=(*[card for card in deck.cards if card.section != DRAWN_FROM], *drawn))


def _in_turn(offers: list[Iterator[Candidate]]) -> Iterator[Candidate]:
    """The first of each, then the second of each, and so on."""
    while offers:
        left = []
        for offer in offers:
            if (candidate := next(offer, None)) is not None:
                left.append(offer)
                yield candidate
        offers = left
