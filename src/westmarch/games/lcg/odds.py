"""The exact odds of the printed threat that a staging step will add, from what one seat knows of the deck."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import takewhile
from math import comb

from westmarch.games.lcg.rules.faces import FACES
from westmarch.games.lcg.state import ENCOUNTER, State
from westmarch.kernel.secrets import knows

Chances = tuple[tuple[int, float], ...]
"""Each amount of threat that can come, in rising order, with its chance."""

Heap = tuple[tuple[int, ...], tuple[int, ...]]
"""Cards in no known order: the threat of those that end a reveal, and of those that bring another card with them."""


def threat_to_come(s: State, seat: int, reveals: int) -> Chances:
    deck = s.encounter.deck
    on_top = list(takewhile(lambda card: knows(s, seat, card), deck))
    buried = [card for card in deck[len(on_top) :] if knows(s, seat, card)]
    layers = [*[[card] for card in on_top], _unseen(s, seat), buried, s.encounter.discard]
    return _chances(tuple([_heap(s, layer) for layer in layers]), reveals)


def _unseen(s: State, seat: int) -> list[int]:
    """Those of the deck, and any face down elsewhere: the seat cannot tell which lie where."""
    unseen = [card for card, pool in enumerate(s.pools) if pool == ENCOUNTER and not knows(s, seat, card)]
    return [card for card in unseen if FACES[s.codes[card]].type != "Quest"]


def _heap(s: State, cards: Iterable[int]) -> Heap:
    last: list[int] = []
    surging: list[int] = []
    for card in cards:
        face = FACES[s.codes[card]]
        (surging if "Surge" in face.keywords or "Guarded" in face.keywords else last).append(face.stats["threat"])
    return tuple(sorted(last)), tuple(sorted(surging))


@lru_cache(maxsize=256)
def _chances(heaps: tuple[Heap, ...], reveals: int) -> Chances:
    """The heaps are drawn from in order, each until it runs out."""
    if not reveals or not heaps:
        return ((0, 1.0),)
    last, surging = heaps[0]
    if len(last) < reveals:
        whole = sum(last) + sum(surging)
        return tuple([(whole + threat, chance) for threat, chance in _chances(heaps[1:], reveals - len(last))])
    chances: dict[int, float] = {}
    ends, orders = _totals(last, reveals)[reveals], comb(len(last) + len(surging), len(surging))
    for surges, extras in enumerate(_totals(surging, len(surging))):
        # The orders of the two kinds in which just so many surging cards come before the final reveal.
        spare = len(surging) - surges
        fitting = comb(surges + reveals - 1, surges) * comb(spare + len(last) - reveals, spare)
        each = fitting / (orders * ends.total() * extras.total())
        for end, ways in ends.items():
            for extra, more_ways in extras.items():
                chances[end + extra] = chances.get(end + extra, 0.0) + each * ways * more_ways
    return tuple(sorted(chances.items()))


def _totals(threats: tuple[int, ...], most: int) -> list[Counter[int]]:
    """For each number of cards up to `most`, how many sets of that many make each total."""
    totals: list[Counter[int]] = [Counter({0: 1}), *[Counter() for _ in range(most)]]
    for threat in threats:
        for size in range(most, 0, -1):
            for total, ways in totals[size - 1].items():
                totals[size][total + threat] += ways
    return totals
