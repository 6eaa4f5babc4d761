"""What must hold of any state, checked on one that comes from a save."""

from collections import Counter

from westmarch.games.knizia.components import BACKS, HOBBITS, PLACES
from westmarch.games.knizia.opening import BOX, PLAYER_COUNTS
from westmarch.games.knizia.rules.hooks import EVENTS, GANDALF_CARDS
from westmarch.games.knizia.state import State
from westmarch.kernel.records import NOBODY, NOTHING
from westmarch.kernel.rules import require


def check(s: State) -> None:
    """Raise ValueError, naming the first fault."""
    seats = range(s.seats)
    require(s.seats in PLAYER_COUNTS and len(s.hobbits) == s.seats and s.active in seats, "its seats")
    require(all(seat == NOBODY or seat in seats for seat in (s.bearer, s.roller)), "its seats")
    require(sorted(h.character for h in s.hobbits) == sorted(list(HOBBITS)[: s.seats]), "its hobbits")
    require(all(h.shields >= 0 and h.corruption >= 0 for h in s.hobbits), "its hobbits")
    box = Counter((code, BACKS.index(back)) for code, back in BOX)
    require(Counter(zip(s.codes, s.pools, strict=True)) == box, "its cards")
    cards = [*s.deck, *s.discard, *s.revealed, *s.features, *[card for h in s.hobbits for card in h.hand]]
    tiles = [*s.tiles, *s.turned_tiles]
    require(sorted([*cards, *tiles, *s.big_shields, *s.gone]) == list(range(len(BOX))), "where its cards lie")
    for pile, backs in ((cards, BACKS[:-2]), (tiles, ("tile",)), (s.big_shields, ("shield",))):
        require(all(BACKS[s.pools[card]] in backs for card in pile), "where its cards lie")
    require(s.place in PLACES and 0 <= s.event <= len(EVENTS[s.place]), "its place")
    lengths = {track.activity: len(track.spaces) for track in PLACES[s.place].tracks}
    require(
        s.markers.keys() == lengths.keys() and all(0 <= s.markers[a] <= n for a, n in lengths.items()), "its tracks"
    )
    require(Counter(s.gandalf) <= Counter(list(GANDALF_CARDS)), "its Gandalf cards")
    for offer in s.bill.offers if s.bill else ():
        require(offer.seat in seats and offer.card in (NOTHING, *s.hobbits[offer.seat].hand), "its payment")
