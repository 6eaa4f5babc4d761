"""The odds of what the encounter deck will bring to a staging step or a test, from what one seat knows of it."""

from collections import Counter
from collections.abc import Callable
from copy import copy
from functools import cache, lru_cache
from itertools import takewhile
from math import comb
from typing import Final

from westmarch.games.lcg.rules.encounter import will_engage
from westmarch.games.lcg.rules.faces import FACES
from westmarch.games.lcg.rules.force import BAN_HOOKS, activate, cannot
from westmarch.games.lcg.rules.trials import escape_value
from westmarch.games.lcg.rules.values import has_keyword, staging_threat
from westmarch.games.lcg.state import ENCOUNTER, Piece, State
from westmarch.kernel.records import NOTHING
from westmarch.kernel.secrets import knows

Chances = tuple[tuple[int, float], ...]
"""Each total that can come, in rising order, with its chance."""

Heap = tuple[tuple[int, ...], tuple[int, ...]]
"""Cards in no known order: the worth of those that end a reveal, and of those that bring another card with them."""

Worth = tuple[int, bool]
"""What a card adds to the total, and whether it brings another card with it."""

_STAGING_HOOKS: Final = ("threat", "staging-threat", BAN_HOOKS["count-threat"], "keyword:Surge", "keyword:Ambush")


def threat_to_come(s: State, seat: int, reveals: int) -> Chances:
    is_altered = any(use.pinned == NOTHING for hook in _STAGING_HOOKS for use in s.in_force.get(hook, ()))
    supposed: dict[str, Worth] = {}

    def worth(card: int) -> Worth:
        code = s.codes[card]
        if not is_altered and (printed := _printed_worth(code)) is not None:
            return printed
        if code not in supposed:
            supposed[code] = _worth_if_staged(s, card)
        return supposed[code]

    return _drawn(s, seat, reveals, worth, refilled=True)


def escape_to_come(s: State, seat: int, cards: int) -> Chances:
    return _drawn(s, seat, cards, lambda card: (escape_value(s, s.codes[card]), False), s.phase == "quest")


def chance_to_locate(s: State, seat: int) -> float:
    def worth(card: int) -> Worth:
        return int(FACES[s.codes[card]].facts.corner == "PASS"), False

    return dict(_drawn(s, seat, 1, worth, s.phase == "quest")).get(1, 0.0)


@cache
def _printed_worth(code: str) -> Worth | None:
    """None for a card whose threat depends on the table."""
    face = FACES[code]
    if "Ambush" in face.keywords or any(hook in _STAGING_HOOKS for hook, _ in face.listeners.get("staging", ())):
        return None
    return face.stats["threat"], "Surge" in face.keywords or "Guarded" in face.keywords


def _worth_if_staged(s: State, card: int) -> Worth:
    face = FACES[s.codes[card]]
    piece, supposed = Piece(card, face.code, face.type, "staging"), copy(s)
    supposed.pieces, supposed.in_force = {**s.pieces, card: piece}, s.in_force.copy()
    activate(supposed, piece)
    surges = has_keyword(supposed, piece, "Surge") or "Guarded" in face.keywords
    if face.type == "Treachery" or _ambushes(supposed, piece):
        return 0, surges
    return staging_threat(supposed) - staging_threat(s), surges


def _ambushes(s: State, piece: Piece) -> bool:
    lurks = piece.type == "Enemy" and has_keyword(s, piece, "Ambush") and not cannot(s, "ambush", piece.id)
    return lurks and will_engage(s, piece)


def _drawn(s: State, seat: int, cards: int, worth: Callable[[int], Worth], refilled: bool) -> Chances:
    deck = s.encounter.deck
    on_top = list(takewhile(lambda card: knows(s, seat, card), deck))
    buried = [card for card in deck[len(on_top) :] if knows(s, seat, card)]
    unseen = _unseen(s, seat) if len(on_top) < len(deck) else []
    layers = [*[[card] for card in on_top], unseen, buried, list(s.encounter.discard) if refilled else []]
    return _chances(tuple([_heap([worth(card) for card in layer]) for layer in layers]), cards)


def _unseen(s: State, seat: int) -> list[int]:
    """Those of the deck, and any face down elsewhere: the seat cannot tell which lie where."""
    unseen = [card for card, pool in enumerate(s.pools) if pool == ENCOUNTER and not knows(s, seat, card)]
    return [card for card in unseen if FACES[s.codes[card]].type != "Quest"]


def _heap(cards: list[Worth]) -> Heap:
    last = sorted([amount for amount, surges in cards if not surges])
    return tuple(last), tuple(sorted([amount for amount, surges in cards if surges]))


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
