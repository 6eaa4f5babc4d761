"""What a seat supposes an unpublished deck to hold, where it has not seen its cards.

It supposes the Challenge Deck of the same side that has most in common with what it has seen, and then the others.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import chain, cycle, islice

from msgspec.structs import replace

from westmarch.games.meccg import catalogue
from westmarch.games.meccg.catalogue import ChallengeDeck
from westmarch.games.meccg.decks.admission import MOST_COPIES
from westmarch.games.meccg.decks.sections import default_sites, first_printing
from westmarch.games.meccg.rules.faces import FACES
from westmarch.games.meccg.state import State
from westmarch.games.meccg.terms import STARTING_SITES
from westmarch.kernel.secrets import knows
from westmarch.kernel.state import Trace


def suppose_the_list(s: State, seat: int) -> None:
    """Give the opponent's unseen cards identities that depend only on what the seat knows. They are dealt next."""
    owner = 1 - seat
    if s.players[owner].deck_id:
        return
    to_draft = [card for card in (*s.declared, *s.players[owner].pool) if s.pools[card] >> 1 == owner and not s.turn]
    to_draft = [card for card in to_draft if not knows(s, seat, card)]
    s.traces = tuple([t for t in s.traces if not (t.seat == seat and set(t.among) <= set(to_draft))])
    seen = Counter([code for card, code in enumerate(s.codes) if s.pools[card] >> 1 == owner and knows(s, seat, card)])
    minion = s.players[owner].minion
    models = _models(seen, minion)

    on_view = {code for card, code in enumerate(s.codes) if knows(s, seat, card) and card in s.pieces}
    starters = [code for deck in models for code in (*deck.pool, *deck.characters) if _can_start(code)]
    fresh = [code for code in dict.fromkeys(starters) if code not in on_view and code not in seen]
    if to_draft:
        s.traces += (Trace(seat, tuple(sorted(islice(cycle(fresh), len(to_draft)))), tuple(sorted(to_draft))),)

    cards = [_spread(deck.characters, deck.resources, deck.hazards) + _spread(deck.sideboard) for deck in models]
    _fill(s, seat, 2 * owner, seen, list(chain(*cards)))
    sites = [*[code for deck in models for code in deck.sites], *default_sites(FACES.__contains__, minion)]
    _fill(s, seat, 2 * owner + 1, seen, sorted(sites, key=lambda code: FACES[code].name not in STARTING_SITES[minion]))


def _models(seen: Counter[str], minion: bool) -> list[ChallengeDeck]:
    def listed(deck: ChallengeDeck) -> set[str]:
        return {*deck.pool, *deck.characters, *deck.resources, *deck.hazards, *deck.sideboard, *deck.sites}

    return sorted(_decks_of(minion), key=lambda deck: -len(listed(deck) & seen.keys()))


@cache
def _decks_of(minion: bool) -> list[ChallengeDeck]:
    """In first printings, as a game holds them."""

    def firsts(part: Mapping[str, int]) -> Counter[str]:
        return Counter([first_printing(catalogue.all_cards()[code]).id for code in Counter(part).elements()])

    return [
        replace(deck, resources=firsts(deck.resources), hazards=firsts(deck.hazards), sideboard=firsts(deck.sideboard))
        for deck in catalogue.challenge_decks().values()
        if (deck.alignment == "minion") == minion
    ]


def _can_start(code: str) -> bool:
    face = FACES[code]
    return face.is_character and face.may_start and not face.facts.avatar


def _spread(*parts: Mapping[str, int]) -> list[str]:
    """So that however few are taken from the start, each part has its share."""
    piles = [list(Counter(part).elements()) for part in parts]
    return [code for _, code in sorted([(n / len(pile), code) for pile in piles for n, code in enumerate(pile)])]


def _fill(s: State, seat: int, pool: int, seen: Counter[str], likely: Sequence[str]) -> None:
    hidden = [card for card, each in enumerate(s.pools) if each == pool and not knows(s, seat, card)]
    traced = [code for trace in s.traces if trace.seat == seat for code in _sought(s, trace, pool)]
    codes = chain(traced, _within_limits(likely, seen + Counter(traced)), cycle(likely))
    for card, code in zip(hidden, codes, strict=False):
        s.codes[card] = code


def _sought(s: State, trace: Trace, pool: int) -> Iterable[str]:
    if not trace.among or s.pools[trace.among[0]] != pool:
        return ()
    found = Counter([s.codes[card] for card in trace.among if knows(s, trace.seat, card)])
    return (Counter(trace.codes) - found).elements()


def _within_limits(likely: Sequence[str], held: Counter[str]) -> Iterator[str]:
    for code in likely:
        facts = FACES[code].facts
        if held[code] < (1 if facts.site or (facts.unique and not facts.avatar) else MOST_COPIES):
            held[code] += 1
            yield code
