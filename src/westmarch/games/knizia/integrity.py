"""What must hold of any state, checked on one that comes from a save."""

from collections import Counter

from westmarch.games.knizia.components import BACKS, HOBBITS, JOURNEY, PLACES, PLAYER_COUNTS, SAURON_STARTS, TILES
from westmarch.games.knizia.opening import BOX
from westmarch.games.knizia.rules.hooks import EVENTS, GANDALF_CARDS
from westmarch.games.knizia.rules.interruptions import GANDALFS_PRICE
from westmarch.games.knizia.rules.tracks import steps_to_finish
from westmarch.games.knizia.state import Offer, State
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
    require(all(BACKS[s.pools[card]] == "hobbit" for card in s.deck), "its deck")
    require(len(tiles) == sum(TILES.values()) and len(s.big_shields) >= big_shields_ahead(s), "its tiles and shields")
    standing = [hobbit.corruption for hobbit in s.hobbits if not hobbit.eliminated]
    require(0 <= s.sauron <= max(SAURON_STARTS) and all(step < s.sauron for step in standing), "its corruption line")
    require(s.bearer != NOBODY or s.place == JOURNEY[0] or _is_at_mount_doom(s), "its Ring-bearer")
    if s.bill is not None:
        _check_offers(s, s.bill.offers)


def _is_at_mount_doom(s: State) -> bool:
    return s.place == JOURNEY[-1] and steps_to_finish(s) == 0


def big_shields_ahead(s: State) -> int:
    """On the spaces that no marker has reached, and at Mount Doom."""
    later = [PLACES[place] for place in JOURNEY[JOURNEY.index(s.place) + 1 :]]
    spaces = [space for place in later for track in place.tracks for space in track.spaces]
    spaces += [space for track in PLACES[s.place].tracks for space in track.spaces[s.markers[track.activity] :]]
    return 1 + sum(space.reward == "big-shield" for space in spaces)


def _check_offers(s: State, offers: tuple[Offer, ...]) -> None:
    require(all(0 <= offer.seat < s.seats and offer.shields >= 0 for offer in offers), "its payment")
    for seat, hobbit in enumerate(s.hobbits):
        own = [offer for offer in offers if offer.seat == seat]
        things = Counter(offer.token or offer.card for offer in own if offer.token or offer.card != NOTHING)
        shields = sum(offer.shields + GANDALFS_PRICE * offer.guidance for offer in own)
        require(things <= Counter([*hobbit.hand, *hobbit.tokens]) and shields <= hobbit.shields, "its payment")
