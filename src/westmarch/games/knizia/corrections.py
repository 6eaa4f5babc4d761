"""Changes made by hand."""

from collections.abc import Iterator
from typing import Final, cast

from westmarch.games.correcting import (
    MOST_TOKENS,
    Corrector,
    Departure,
    Thing,
    Way,
    card_name,
    counter,
    deed,
    group,
    is_paused_in,
    one_of_each,
)
from westmarch.games.knizia.components import CARDS, PLACES, SAURON_STARTS, TOKENS, Track
from westmarch.games.knizia.integrity import big_shields_ahead
from westmarch.games.knizia.rules.cards import add_to_hand, discard_from_hand
from westmarch.games.knizia.rules.causes import CORRECTION, end_cause
from westmarch.games.knizia.rules.ending import eliminate
from westmarch.games.knizia.rules.hooks import Play
from westmarch.games.knizia.rules.interruptions import within_reach
from westmarch.games.knizia.rules.seats import living
from westmarch.games.knizia.state import State
from westmarch.games.knizia.terms import Activity, Token
from westmarch.games.protocol import Correction
from westmarch.kernel.piles import without
from westmarch.kernel.records import NOBODY, Args, Message
from westmarch.kernel.scripts import interjection, step
from westmarch.kernel.secrets import shuffle

_LULL_QUESTIONS: Final = frozenset({"move", "interruptions", "track"})
_LULL_SCRIPTS: Final = frozenset({"knizia.turn", "knizia.take-turn", "knizia.tile"})
_TOKENS: Final = range(MOST_TOKENS + 1)
_NEVER: Final = range(0)
_MOST_DRAWN: Final = 10


def _things(run: Play, seat: int) -> Iterator[Thing]:
    s = run.state
    # Cards and shields can be spent at any window, so no script counts on them across one.
    may_lose = run.asked[0] == "interruptions" and s.bill is None
    hobbits = sorted(living(s))
    for owner in hobbits:
        yield Thing(group("players"), Message("correction-name-seat", {"seat": owner}), _hobbit(s, owner, may_lose))
    line, darkest = range(max(SAURON_STARTS) + 1), max(s.hobbits[owner].corruption for owner in hobbits)
    ways = counter(Correction("sauron"), {}, s.sauron, line, line[darkest + 1 :])
    yield Thing(group("table"), Message("correction-name-sauron"), ways)
    for track in PLACES[s.place].tracks:
        yield Thing(group("table"), Message("correction-name-track", {"what": track.activity}), _marker(s, track))
    deck: Args = {"deck": "hobbit"}
    ways = [deed(Correction("shuffle"), deck, harmless=True)]
    yield Thing(group("table"), Message("correction-name-deck", deck), ways)
    for owner in hobbits if s.open_hands else [seat]:
        for card in one_of_each(s, s.hobbits[owner].hand):
            leaving = Departure(card, s.codes[card], "hand", s.open_hands, may_lose)
            ways = [leaving.to("discard", face_up=True), *_moves(s, leaving, owner)]
            yield Thing(group("hand", owner), card_name(leaving.code), ways)
    for card in one_of_each(s, s.discard):
        leaving = Departure(card, s.codes[card], "discard", face_up=True, harmless=True)
        yield Thing(group("discard"), card_name(leaving.code), _moves(s, leaving, NOBODY))


def _hobbit(s: State, seat: int, may_lose: bool) -> list[Way]:
    hobbit = s.hobbits[seat]
    subject: Args = {"other_seat": seat}

    def goods(change: Correction, value: int) -> list[Way]:
        return counter(change, subject, value, _TOKENS, _TOKENS if may_lose else _TOKENS[value:])

    ways = counter(
        Correction("corruption", seat=seat), subject, hobbit.corruption, range(s.sauron + 1), range(s.sauron)
    )
    ways += goods(Correction("shields", seat=seat), hobbit.shields)
    for token in TOKENS:
        ways += goods(Correction("token", seat=seat, detail=token), hobbit.tokens.count(token))
    if s.deck:
        most = min(_MOST_DRAWN, len(s.deck))
        ways.append(deed(Correction("draw", seat=seat), subject, most=most, harmless=True))
    if s.bearer not in (seat, NOBODY):
        ways.append(deed(Correction("bearer", seat=seat), subject))
    return ways


def _marker(s: State, track: Track) -> list[Way]:
    """Only play ends a board. A marker goes back no further than the pile of large shields could pay for again."""
    first = position = s.markers[track.activity]
    spare = len(s.big_shields) - big_shields_ahead(s)
    while first and (spare := spare - (track.spaces[first - 1].reward == "big-shield")) >= 0:
        first -= 1
    last = len(track.spaces) - (track is PLACES[s.place].tracks[0])
    return counter(Correction("marker", detail=track.activity), {}, position, range(first, last + 1), _NEVER)


def _moves(s: State, leaving: Departure, holder: int) -> list[Way]:
    ways = [leaving.to("hand-of", face_up=s.open_hands, seat=seat) for seat in sorted(living(s)) if seat != holder]
    return [*ways, leaving.to("deck-top", face_up=False)] if CARDS[leaving.code].place is None else ways


def _make(s: State, seat: int, change: Correction) -> None:
    verb, amount, hobbit = change.verb, change.amount, s.hobbits[change.seat]
    if verb == "corruption":
        hobbit.corruption += amount
    elif verb == "shields":
        hobbit.shields += amount
    elif verb == "token":
        token = cast(Token, change.detail)
        others = tuple([other for other in hobbit.tokens if other != token])
        hobbit.tokens = others + (token,) * (hobbit.tokens.count(token) + amount)
    elif verb == "sauron":
        s.sauron += amount
    elif verb == "marker":
        activity, place = cast(Activity, change.detail), PLACES[s.place]
        s.markers = {**s.markers, activity: s.markers[activity] + amount}
        s.score = place.scores[s.markers[place.tracks[0].activity]]
    elif verb == "bearer":
        s.bearer = change.seat
    elif verb == "draw":
        drawn, s.deck = s.deck[:amount], s.deck[amount:]
        add_to_hand(s, change.seat, drawn)
    elif verb == "shuffle":
        shuffle(s, s.deck)
    else:
        _move(s, change)


def _move(s: State, move: Correction) -> None:
    card, code = move.card, s.codes[move.card]
    holder = next((seat for seat, hobbit in enumerate(s.hobbits) if card in hobbit.hand), NOBODY)
    if move.detail == "discard":
        discard_from_hand(s, holder, card)
        return
    if holder == NOBODY:
        s.discard = without(s.discard, card)
        s.yellow_cards += (code,) if CARDS[code].colour == "yellow" else ()
    else:
        s.hobbits[holder].hand = without(s.hobbits[holder].hand, card)
    if move.detail == "deck-top":
        s.deck = (card, *s.deck)
    else:
        add_to_hand(s, move.seat, (card,))


def _follow_up(run: Play, _change: Correction) -> None:
    s = run.state
    s.causes += (CORRECTION,)
    _catch(run, tuple(within_reach(s, s.sauron)))


@interjection("knizia.correction")
def _catch(g: Play, caught: tuple[int, ...]) -> None:
    if caught:
        eliminate(g, caught, "sauron")
    _end_cause(g)


_end_cause = step("end-correction")(end_cause)


def _is_lull(run: Play) -> bool:
    return is_paused_in(run, _LULL_QUESTIONS, _LULL_SCRIPTS)


_CORRECTOR: Final = Corrector(_things, _is_lull, "correction-later-knizia", _make, _follow_up)
menu, sentence, correct = _CORRECTOR.menu, _CORRECTOR.sentence, _CORRECTOR.correct
