"""Separate staging areas.

One party is played at a time. The others are lifted out of the state, so that no rule or card needs to know of them.
"""

from collections import Counter
from typing import get_args

from msgspec.structs import replace

from westmarch.games.lcg.rules.asking import decide
from westmarch.games.lcg.rules.faces import FACES, Play
from westmarch.games.lcg.rules.force import rebuild
from westmarch.games.lcg.rules.leaving import send
from westmarch.games.lcg.rules.memory import tell
from westmarch.games.lcg.rules.places import lift, place, put
from westmarch.games.lcg.rules.seats import living
from westmarch.games.lcg.state import Party, Piece, State
from westmarch.games.lcg.terms import Owed
from westmarch.kernel.randomness import below
from westmarch.kernel.records import NOBODY, NOTHING, Decision, Option
from westmarch.kernel.scripts import question, step, turn_to
from westmarch.kernel.seats import clockwise


def _lift_party(s: State) -> Party:
    """What belongs to nobody in particular stays: effects with no player, and what is noted for the whole game."""
    lasting = tuple([effect for effect in s.lasting if effect.use.seat != NOBODY])
    notes = tuple([noted for noted in s.notes if noted[0] != "game"])
    party = Party(living(s), tuple(s.pieces.values()), s.quest, lasting, notes, s.owes)
    s.pieces, s.quest = {}, NOTHING
    s.lasting = tuple([effect for effect in s.lasting if effect.use.seat == NOBODY])
    s.notes = tuple([noted for noted in s.notes if noted[0] == "game"])
    for seat in party.seats:
        s.players[seat].away = True
    return party


def _lay_party(s: State, party: Party) -> None:
    """Beside whatever is on the table."""
    s.pieces = {**s.pieces, **{piece.id: piece.__copy__() for piece in party.pieces}}
    s.quest, s.owes = party.quest, party.owes
    s.lasting += party.lasting
    s.notes = tuple((Counter(s.notes) | Counter(party.notes)).elements())
    for seat in party.seats:
        s.players[seat].away = False
    s.first_player = next(seat for seat in clockwise(s.seats, s.token) if seat in living(s))
    rebuild(s)


def as_played_by(s: State, party: Party) -> State:
    """A copy of the state, with that party on the table."""
    other = s.copy()
    _lift_party(other)
    _lay_party(other, party)
    return other


def _retire_stage(s: State) -> None:
    lift(s, s.quest)
    s.box += (s.quest,)
    s.quest = NOTHING


def _holder(s: State, piece: Piece) -> int:
    while piece.host != NOTHING:
        piece = s.pieces[piece.host]
    return next(
        (seat for seat in (piece.area, piece.controller, s.pools[piece.id]) if seat in living(s)), s.first_player
    )


@step("lent-heroes")
def lent_heroes(s: State) -> tuple[tuple[int, int], ...]:
    """Each with its owner, who could not get it back from another staging area."""
    heroes = [(p.id, s.pools[p.id], p.controller) for p in s.pieces.values() if FACES[p.code].type == "Hero"]
    return tuple([(hero, owner) for hero, owner, holder in heroes if holder != owner and owner in living(s)])


@step("part-ways")
def part_ways(s: State) -> None:
    """Each player gets a staging area, and at random one of the stages that bear the next number."""
    for card in [piece.id for piece in s.pieces.values() if piece.zone in ("resolving", "attacking")]:
        put(s, card, "discard")
    _retire_stage(s)
    number = FACES[s.codes[s.quest_deck[0]]].facts.stage
    stages = [card for card in s.quest_deck if FACES[s.codes[card]].facts.stage == number]
    quests = {seat: place(s, stages.pop(below(s, len(stages))), "quest") for seat in living(s)}
    for card in stages:
        put(s, card, "removed")
    holders = {piece.id: _holder(s, piece) for piece in s.pieces.values()} | {q.id: x for x, q in quests.items()}
    s.token, s.changing_stage, s.last_attack = s.first_player, False, None
    whole = _lift_party(s)
    for seat, quest in quests.items():
        tell(s, "lcg-own-staging-area", seat=seat, card=quest.code)
        pieces = tuple([piece for piece in whole.pieces if holders[piece.id] == seat])
        lasting = tuple([e for e in whole.lasting if holders.get(e.use.pinned, e.use.seat) == seat])
        s.apart += (Party((seat,), pieces, quest.id, lasting, whole.notes, "arrival"),)


@step("abandon-party")
def abandon(s: State) -> None:
    """Nobody is left at this staging area."""
    _retire_stage(s)
    while s.pieces:
        put(s, next(piece.id for piece in s.pieces.values() if not piece.attachments), "discard")
    s.changing_stage, s.last_attack = False, None
    tell(s, "lcg-staging-area-abandoned")


def _first_still_in(s: State, start: int) -> int:
    """At any staging area."""
    return next(seat for seat in clockwise(s.seats, start) if not s.players[seat].eliminated)


@step("next-party")
def turn_to_next_party(s: State) -> Owed:
    """Lay out the party whose turn it is, and say what it is to play: nothing, once all have played the phase."""
    current = _lift_party(s)
    parties = [*s.apart, current] if current.seats else [*s.apart]
    s.token = _first_still_in(s, s.token)
    order = clockwise(s.seats, s.token)
    party = min(parties, key=lambda p: (get_args(Owed).index(p.owes), min(map(order.index, p.seats))))
    s.apart = tuple([other for other in parties if other is not party])
    _lay_party(s, party)
    s.owes = "rest" if party.owes == "arrival" else "phase" if party.owes == "beginning" else ""
    if party.owes in ("arrival", "rest", "phase") and s.apart:
        tell(s, "lcg-party-plays", seat=s.first_player)
    if not party.owes:
        s.round += s.phase == "refresh"
        s.token = s.token if s.apart else NOBODY
    return party.owes


def open_phase_for_all(s: State) -> None:
    """The token passes as the refresh phase opens, since no one party could pass it."""
    s.owes = "beginning"
    s.apart = tuple([replace(party, owes="beginning") for party in s.apart])
    if s.phase == "refresh":
        s.token = _first_still_in(s, (s.token + 1) % s.seats)
        tell(s, "lcg-first-player", seat=s.token)


def join_another_party(g: Play) -> bool:
    """The staging area goes along, and the active location is discarded. It returns only if there is nobody to join."""
    seat = _ask_party(g).detail
    if isinstance(seat, int):
        send(g, _active_locations(g), "discard")
        _join(g, seat)
        turn_to(g, "lcg.next-party")
    return False


@question("party-to-join")
def _ask_party(s: State) -> Decision:
    options = [Option("player", detail=party.seats[0]) for party in s.apart]
    return decide(s, s.first_player, "lcg-ask-join", {}, options)


@step("active-locations")
def _active_locations(s: State) -> tuple[int, ...]:
    return tuple([piece.id for piece in s.pieces.values() if piece.zone == "active"])


@step("join-party")
def _join(s: State, seat: int) -> None:
    tell(s, "lcg-joins", seat=s.first_player, other_seat=seat)
    _retire_stage(s)
    host = next(party for party in s.apart if seat in party.seats)
    s.apart = tuple([party for party in s.apart if party is not host])
    _lay_party(s, host)
