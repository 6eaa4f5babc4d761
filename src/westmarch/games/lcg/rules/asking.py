"""Posing decisions: merging interchangeable options, and choices of many."""

from collections.abc import Callable

from westmarch.games.lcg.rules.faces import Play
from westmarch.games.lcg.rules.places import piles_of
from westmarch.games.lcg.state import Piece, State
from westmarch.kernel.records import DONE, NOTHING, PICK, Args, Decision, Message, Option


def decide(
    s: State,
    seat: int,
    prompt: str,
    args: Args,
    options: list[Option],
    follow_up: bool = False,
    picked: tuple[Option, ...] = (),
) -> Decision:
    if s.players[seat].eliminated:
        seat = s.first_player
    twins = _twins(s, options) if len(options) > 1 else ()
    if twins:
        options = [option for option in options if option not in twins]
    return Decision(seat, Message(prompt, args), tuple(options), twins, follow_up, picked)


def offer(verb: str, pieces: list[Piece]) -> list[Option]:
    return [Option(verb, piece.id) for piece in pieces]


def decide_pick(
    s: State, seat: int, prompt: str, args: Args, candidates: list[Piece], picked: tuple[int, ...], begun: bool
) -> Decision:
    """The next pick of a choice of many. One that is `begun` follows another choice, and cannot be left empty."""
    options = [Option(PICK, piece.id) for piece in candidates if piece.id not in picked]
    if picked or not begun:
        options.append(DONE)
    return decide(s, seat, prompt, args, options, begun or bool(picked), tuple([Option(PICK, c) for c in picked]))


def pick_many(
    g: Play, ask: Callable[[Play, int, int, tuple[int, ...]], Option], seat: int, against: int
) -> tuple[int, ...]:
    picked: tuple[int, ...] = ()
    while (card := ask(g, seat, against, picked).card) != NOTHING:
        picked += (card,)
    return picked


def _twins(s: State, options: list[Option]) -> tuple[Option, ...]:
    twins: tuple[Option, ...] = ()
    kept: dict[str, list[Option]] = {}
    pieces = s.pieces
    for option in options:
        card = option.card
        if card == NOTHING:
            continue
        code = pieces[card].code if card in pieces else s.codes[card]
        if code not in kept:
            kept[code] = [option]
        elif any(_interchangeable(s, option, other) for other in kept[code]):
            twins += (option,)
        else:
            kept[code].append(option)
    return twins


def _interchangeable(s: State, one: Option, other: Option) -> bool:
    if one.verb != other.verb or one.detail != other.detail or s.pools[one.card] != s.pools[other.card]:
        return False
    first, second = s.pieces.get(one.card), s.pieces.get(other.card)
    if first is None or second is None:
        piles = piles_of(s, s.pools[one.card])
        return any(one.card in pile and other.card in pile for pile in (piles.hand, piles.deck, piles.discard))
    disguised = second.__copy__()
    disguised.id, disguised.serial = first.id, first.serial
    return disguised == first and not _singled_out(s, first) and not _singled_out(s, second)


def _singled_out(s: State, piece: Piece) -> bool:
    mark = f"#{piece.serial}"
    return (
        any(effect.use.pinned == piece.id for effect in s.lasting)
        or any(piece.id == attack.enemy or piece.id in attack.characters for attack in s.attacks)
        or any(fact.endswith(mark) for _, fact in s.notes)
    )
