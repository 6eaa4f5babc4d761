"""Drawing, dealing, passing and discarding cards."""

from typing import Final

from westmarch.games.knizia.components import CARDS, FEATURES_OF, HOBBITS
from westmarch.games.knizia.rules.seats import tell
from westmarch.games.knizia.state import State
from westmarch.games.knizia.terms import Symbol
from westmarch.kernel.piles import without
from westmarch.kernel.records import Entry
from westmarch.kernel.scripts import step
from westmarch.kernel.secrets import show, show_all, shuffle

_FEATURE_SHARES: Final = {2: (4, 4), 3: (4, 4, 4), 4: (3, 3, 3, 3), 5: (3, 3, 2, 2, 2)}


SYMBOLS: Final[dict[str, dict[str, Symbol | None]]] = {
    hobbit.id: {
        card.id: "wild" if hobbit.white_is_wild and card.colour == "white" and card.place is None else card.symbol
        for card in CARDS.values()
    }
    for hobbit in HOBBITS.values()
}
"""What each card counts as in each hobbit's hands."""


def add_to_hand(s: State, seat: int, cards: tuple[int, ...]) -> None:
    s.hobbits[seat].hand += cards
    for card in cards:
        if s.open_hands:
            show_all(s, card)
        else:
            show(s, card, seat)


def discard_from_hand(s: State, seat: int, card: int) -> None:
    hobbit = s.hobbits[seat]
    hobbit.hand = without(hobbit.hand, card)
    show_all(s, card)
    s.discard += (card,)
    code = s.codes[card]
    if code in s.yellow_cards:
        s.yellow_cards = tuple([other for other in s.yellow_cards if other != code])


def _take_from_deck(s: State, count: int) -> tuple[int, ...]:
    taken, s.deck = s.deck[:count], s.deck[count:]
    if len(taken) < count:
        _rebuild_deck(s)
        more = count - len(taken)
        taken, s.deck = taken + s.deck[:more], s.deck[more:]
    return taken


def _rebuild_deck(s: State) -> None:
    """Only Hobbit cards go back; the feature cards among them leave the game."""
    s.deck = tuple([card for card in s.discard if CARDS[s.codes[card]].place is None])
    s.gone += tuple([card for card in s.discard if CARDS[s.codes[card]].place is not None])
    s.discard = ()
    shuffle(s, s.deck)
    tell(s, "knizia-reshuffled")


def draw_cards(s: State, seat: int, count: int) -> None:
    if not s.hobbits[seat].eliminated:
        drawn = _take_from_deck(s, count)
        add_to_hand(s, seat, drawn)
        tell(s, "knizia-draws", seat=seat, amount=len(drawn))


draw = step("draw")(draw_cards)


@step("reveal")
def reveal(s: State, count: int) -> tuple[str, ...]:
    s.revealed = _take_from_deck(s, count)
    for card in s.revealed:
        show_all(s, card)
        tell(s, "knizia-revealed", card=s.codes[card])
    return tuple([s.codes[card] for card in s.revealed])


@step("discard-revealed")
def discard_revealed(s: State) -> None:
    s.discard += s.revealed
    s.revealed = ()


@step("hand-out")
def hand_out(s: State, card: int, seat: int) -> None:
    s.revealed = without(s.revealed, card)
    add_to_hand(s, seat, (card,))
    tell(s, "knizia-receives", seat=seat, card=s.codes[card])


@step("pass-card")
def pass_card(s: State, giver: int, card: int, taker: int) -> None:
    s.hobbits[giver].hand = without(s.hobbits[giver].hand, card)
    add_to_hand(s, taker, (card,))
    tell(s, "knizia-passes", seat=giver, other_seat=taker)
    s.log.append(Entry("knizia-receives", {"seat": taker, "card": s.codes[card]}, s.log[-1].cause, taker))


@step("deal-features")
def deal_features(s: State) -> None:
    """By seat, clockwise from the Ring-bearer. An eliminated player's share leaves the game unseen, like the rest."""
    pile = _take_features(s)
    s.yellow_cards += tuple(sorted([s.codes[card] for card in pile if CARDS[s.codes[card]].colour == "yellow"]))
    shuffle(s, pile)
    for offset, share in enumerate(_FEATURE_SHARES[s.seats]):
        seat = (s.bearer + offset) % s.seats
        if not s.hobbits[seat].eliminated:
            add_to_hand(s, seat, pile[:share])
            pile = pile[share:]
            tell(s, "knizia-dealt", seat=seat, amount=share)
    s.gone += pile


@step("forfeit-features")
def forfeit_features(s: State) -> None:
    """The feature cards still on this board leave the game."""
    for card in _take_features(s):
        s.gone += (card,)
        tell(s, "knizia-forfeited", card=s.codes[card])


def _take_features(s: State) -> tuple[int, ...]:
    return _take_named(s, FEATURES_OF[s.place])


def _take_named(s: State, wanted: set[str]) -> tuple[int, ...]:
    codes = s.codes
    found: list[int] = []
    left: list[int] = []
    for card in s.features:
        (found if codes[card] in wanted else left).append(card)
    s.features = tuple(left)
    return tuple(found)


def win_feature_card(s: State, seat: int, code: str) -> None:
    if not s.hobbits[seat].eliminated and (found := _take_named(s, {code})):
        add_to_hand(s, seat, found)
        tell(s, "knizia-receives", seat=seat, card=code)


win_feature = step("win-feature")(win_feature_card)


@step("forfeit-feature")
def forfeit_feature(s: State, code: str) -> None:
    s.gone += _take_named(s, {code})
    tell(s, "knizia-forfeited", card=code)
