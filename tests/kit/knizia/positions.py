"""Setting up a position."""

from tests.kit.knizia.table import PAUSED, Table, rig
from westmarch.games.knizia.components import CARDS, HOBBITS, JOURNEY, PLACES
from westmarch.games.knizia.definition import DEFINITION
from westmarch.games.knizia.opening import opening_state
from westmarch.games.knizia.rules.cards import add_to_hand, without
from westmarch.games.knizia.rules.journey import arrive, board_ends
from westmarch.games.knizia.rules.turns import play_turn
from westmarch.kernel.game import start
from westmarch.kernel.secrets import show_all


def hobbit(*hand, corruption=0, shields=0, tokens=(), eliminated=False):
    """Cards go by their ids: `white-fighting`, `white-wild`, `aragorn`."""
    return hand, {"corruption": corruption, "shields": shields, "tokens": tuple(tokens), "eliminated": eliminated}


def table(
    place="moria",
    *,
    at="turn",
    players=None,
    markers=None,
    event=0,
    tiles=(),
    dice=(),
    deck=(),
    deck_size=None,
    discard=(),
    big_shields=(),
    sauron=15,
    bearer="frodo",
    active=None,
    ring_used=False,
    gandalf=None,
    open_hands=False,
    **hobbits,
):
    """Frodo, Sam, Pippin, Merry and Fatty sit in that order; name any as `sam=hobbit(...)`. Hands start empty.

    at: "turn" (of `active`, by default the bearer), "board-ends", or "arrive", which is how a safe haven starts.
    event: how many events are already behind.
    tiles: the top of the pile, without their `tile-` prefix. `deck` and `big_shields` are tops too.
    dice: the faces to be rolled, as long as nothing is shuffled first; later, use `t.rig(...)`.
    deck_size: the cards below that many start in the discard pile.
    """
    order = list(HOBBITS)
    players = players or max(2, *[order.index(name) + 1 for name in (*hobbits, bearer, active or bearer)])
    s = opening_state(0, {"players": players, "open_hands": open_hands})
    s.sauron, s.sauron_start = sauron, PAUSED
    s.place, s.event, s.ring_used = place, event, ring_used
    s.bearer, s.active = order.index(bearer), order.index(active or bearer)
    s.gandalf = s.gandalf if gandalf is None else tuple(gandalf)
    tracks = PLACES[place].tracks
    s.markers = {track.activity: 0 for track in tracks} | (markers or {})
    s.score = PLACES[place].scores[s.markers[tracks[0].activity]] if tracks else 0
    for name, (hand, facts) in hobbits.items():
        add_to_hand(s, order.index(name), tuple(_take(s, code) for code in hand))
        s.yellow_cards += tuple(code for code in hand if CARDS[code].colour == "yellow")
        for field, value in facts.items():
            setattr(s.hobbits[order.index(name)], field, value)
    s.discard = tuple(_take(s, code) for code in discard)
    s.deck = _stacked(s, s.deck, deck)
    if deck_size is not None:
        s.deck, s.discard = s.deck[:deck_size], s.deck[deck_size:] + s.discard
    for card in s.discard:
        show_all(s, card)
    s.tiles = _stacked(s, s.tiles, [f"tile-{tile}" for tile in tiles])
    s.big_shields = _stacked(s, s.big_shields, [f"shield-{worth}" for worth in big_shields])
    _put_away_earlier_features(s)
    rig(s, dice)
    if at == "arrive" or not tracks:
        return Table(start(DEFINITION, s, lambda g: arrive(g, place)))
    return Table(start(DEFINITION, s, board_ends if at == "board-ends" else lambda g: play_turn(g, s.active)))


def _take(s, code):
    pile = "deck" if CARDS[code].place is None else "features"
    card = next((card for card in getattr(s, pile) if s.codes[card] == code), None)
    assert card is not None, f"the box has no more {code}"
    setattr(s, pile, without(getattr(s, pile), card))
    return card


def _stacked(s, pile, codes):
    top = []
    for code in codes:
        top.append(next((card for card in pile if s.codes[card] == code and card not in top), None))
        assert top[-1] is not None, f"the box has no more {code}"
    return (*top, *[card for card in pile if card not in top])


def _put_away_earlier_features(s):
    behind = JOURNEY[: JOURNEY.index(s.place)]
    s.gone = tuple(card for card in s.features if CARDS[s.codes[card]].place in behind)
    s.features = tuple(card for card in s.features if card not in s.gone)
