"""Who has seen which card, and how the unseen ones are dealt again.

A shuffle leaves ids where they are and deals the identities over them, so an id never follows a card through one.
"""

from collections.abc import Iterable
from typing import TypeVar

from westmarch.kernel.randomness import below, permute, seeded
from westmarch.kernel.records import NOBODY, Entry
from westmarch.kernel.state import State, Trace

S = TypeVar("S", bound=State)


def knows(s: State, seat: int, card: int) -> bool:
    return bool(s.seen[card] >> seat & 1)


def is_known_to_all(s: State, card: int) -> bool:
    return s.seen[card] == (1 << s.seats) - 1


def as_seen_by_the_public(s: S, face_down: Iterable[int]) -> S:
    """A copy in which each seat knows only what all do, and none of `face_down`, which all may know in private."""
    public = s.copy()
    public.seen = [seats if is_known_to_all(s, card) else 0 for card, seats in enumerate(s.seen)]
    public.traces = ()
    for card in face_down:
        public.seen[card] = 0
    return public


def show(s: State, card: int, seat: int) -> None:
    s.discoveries += not s.seen[card]
    s.seen[card] |= 1 << seat


def show_all(s: State, card: int) -> None:
    s.discoveries += not s.seen[card]
    s.seen[card] = (1 << s.seats) - 1


def shuffle(s: State, pile: tuple[int, ...]) -> None:
    """Shuffle a pile of one pool. Each seat still knows that the cards it had seen there are somewhere in it."""
    codes, seen, mixed = s.codes, s.seen, set(pile)
    traces = [_after_mixing(s, trace, mixed) for trace in s.traces]
    if known := sorted([(codes[card], seen[card]) for card in pile if seen[card]]):
        for seat in range(s.seats):
            traces.append(Trace(seat, tuple([code for code, seats in known if seats >> seat & 1]), pile))
    s.traces = tuple([trace for trace in traces if trace.codes])
    dealt = [codes[card] for card in pile]
    permute(s, dealt)
    for place, card in enumerate(pile):
        codes[card] = dealt[place]
        seen[card] = 0


def lose_track(s: State, seat: int, pile: tuple[int, ...]) -> None:
    """One of these cards is about to be chosen in secret, so the seat may no longer know which of them is which.

    It still knows that those it had seen or traced there are somewhere among them.
    """
    traces = [_after_mixing(s, trace, set(pile)) if trace.seat == seat else trace for trace in s.traces]
    known = [card for card in pile if knows(s, seat, card)]
    if known:
        traces.append(Trace(seat, tuple(sorted([s.codes[card] for card in known])), pile))
    s.traces = tuple([trace for trace in traces if trace.codes])
    for card in known:
        s.seen[card] &= ~(1 << seat)


def renumber(s: State, new_ids: dict[int, int]) -> None:
    """Exchange ids within pools. The game must do the same in its piles."""
    codes, seen = s.codes.copy(), s.seen.copy()
    for old, new in new_ids.items():
        s.codes[new], s.seen[new] = codes[old], seen[old]
    s.traces = tuple([Trace(t.seat, t.codes, tuple(sorted(map(new_ids.get, t.among, t.among)))) for t in s.traces])


def _after_mixing(s: State, trace: Trace, pile: set[int]) -> Trace:
    if pile.isdisjoint(trace.among):
        return trace
    missing, unseen = _still_sought(s, trace)
    return Trace(trace.seat, tuple(missing), tuple(sorted(pile.union(unseen))))


def _still_sought(s: State, trace: Trace) -> tuple[list[str], list[int]]:
    """The identities of a trace that have not turned up since, and the cards that they could still be."""
    missing, seen, bit = list(trace.codes), s.seen, 1 << trace.seat
    unseen = []
    for card in trace.among:
        if not seen[card] & bit:
            unseen.append(card)
        elif s.codes[card] in missing:
            missing.remove(s.codes[card])
    return missing, unseen


def readable_by(seat: int, log: list[Entry]) -> list[Entry]:
    return [entry for entry in log if (reader := entry.only_for) == NOBODY or reader == seat]


def resample(s: State, seat: int, seed: int) -> None:
    """Deal again every identity that the seat does not know, and forget all else that it could not know."""
    s.rng, s.discoveries = seeded(seed), 0
    s.log = readable_by(seat, s.log)
    s.traces = tuple([trace for trace in s.traces if trace.seat == seat])
    pools: dict[int, list[int]] = {}
    for card, pool in enumerate(s.pools):
        if not s.seen[card] >> seat & 1:
            pools.setdefault(pool, []).append(card)
    for cards in pools.values():
        _deal_again(s, cards)


def _deal_again(s: State, cards: list[int]) -> None:
    codes = sorted([s.codes[card] for card in cards])  # sorted, so that the true order leaves no trace
    for trace in reversed(s.traces):  # the latest are the narrowest
        free = set(cards)
        if free.isdisjoint(trace.among):
            continue
        missing, unseen = _still_sought(s, trace)
        places = [card for card in unseen if card in free]
        for code in missing:
            if places and code in codes:
                place = places.pop(below(s, len(places)))
                s.codes[place] = code
                cards.remove(place)
                codes.remove(code)
    permute(s, codes)
    for card, code in zip(cards, codes, strict=True):
        s.codes[card] = code
