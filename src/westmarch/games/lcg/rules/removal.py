"""Taking one card off the table, with what hangs on it. `leaving` is the whole rule."""

from westmarch.games.lcg.rules.faces import FACES, Play
from westmarch.games.lcg.rules.memory import tell
from westmarch.games.lcg.rules.places import place, put
from westmarch.games.lcg.rules.timing import announce, replaced
from westmarch.games.lcg.state import ENCOUNTER, Event, Piece, State
from westmarch.games.lcg.terms import Manner, Pile
from westmarch.kernel.records import NOBODY, NOTHING
from westmarch.kernel.scripts import script, step


def is_unclaimed_objective(piece: Piece) -> bool:
    return piece.type == "Objective" and piece.controller == NOBODY


@step("begin-removal")
def _begin_removal(s: State) -> None:
    s.removals += 1


def _end_removal(s: State) -> None:
    s.removals -= 1


def remove(g: Play, card: int, pile: Pile, defeated: bool) -> tuple[int, ...]:
    """The cards that left the table: this one and its attachments, unless effects sent them elsewhere."""
    return _remove(g, card, pile, defeated, "")


@script("lcg.remove", cleanup=_end_removal)
def _remove(g: Play, card: int, pile: Pile, defeated: bool, manner: Manner) -> tuple[int, ...]:
    _begin_removal(g)
    if pile == "discard" and replaced(g, Event("would-be-discarded", (card,), manner=manner)):
        return ()
    gone: tuple[int, ...] = ()
    for objective in _free_guarded(g, card):
        announce(g, Event("entered-staging", (objective,)))
    while (attachment := _last_attachment(g, card)) != NOTHING:
        gone += _remove(g, attachment, "discard", False, "with-its-bearer")
    if not _take_off(g, card, pile, defeated, manner):
        return gone
    g.end("enemy", card)
    return (card, *gone)


@step("free-guarded")
def _free_guarded(s: State, guard: int) -> tuple[int, ...]:
    attachments = s.pieces[guard].attachments if guard in s.pieces else ()
    freed = tuple([card for card in attachments if is_unclaimed_objective(s.pieces[card])])
    for card in freed:
        tell(s, "lcg-unguarded", card=place(s, card, "staging").code)
    return freed


@step("last-attachment")
def _last_attachment(s: State, card: int) -> int:
    piece = s.pieces.get(card)
    return piece.attachments[-1] if piece is not None and piece.attachments else NOTHING


@step("take-off")
def _take_off(s: State, card: int, pile: Pile, defeated: bool, manner: Manner) -> bool:
    piece = s.pieces.get(card)
    if piece is None:
        return False
    if defeated and FACES[piece.code].facts.victory:
        pile = "victory"
    elif s.pools[card] == ENCOUNTER:
        pile = "discard" if pile == "hand" else pile
    elif pile not in ("removed", "victory") and s.players[s.pools[card]].eliminated:
        pile = "discard"  # its owner has no hand or deck any more
    if pile == "victory":
        tell(s, "lcg-to-victory-display", card=piece.code)
    elif not defeated:
        tell(s, "lcg-sent", card=piece.code, pile=pile)
    host = piece.host
    put(s, card, pile)
    if manner == "with-its-bearer":
        piece.host = host  # so that it can answer its bearer's going
    return True
