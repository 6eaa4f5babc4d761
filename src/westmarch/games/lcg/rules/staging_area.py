"""Cards entering the staging area, and enemies leaving it to engage."""

from westmarch.games.lcg.rules.faces import FACES, Play
from westmarch.games.lcg.rules.force import cannot, rule
from westmarch.games.lcg.rules.memory import tell
from westmarch.games.lcg.rules.places import in_play, lay, place
from westmarch.games.lcg.rules.seats import living
from westmarch.games.lcg.rules.timing import announce, replaced
from westmarch.games.lcg.rules.values import has_keyword, stat
from westmarch.games.lcg.state import Event, Piece, State
from westmarch.games.lcg.terms import Manner
from westmarch.kernel.records import NOBODY
from westmarch.kernel.scripts import step


def add_to_staging(g: Play, card: int, manner: Manner = "") -> None:
    """From anywhere (FAQ 1.35). It is not revealed by this (FAQ 1.22)."""
    if replaced(g, Event("would-enter-staging", (card,), manner=manner)):
        return
    entering = _stage(g, card)
    if entering:
        announce(g, Event("entered-play", (card,)))
    announce(g, Event("entered-staging", (card,)))
    if entering and (seat := _ambushed(g, card)) != NOBODY:
        engage(g, card, seat)


def is_held_in_staging(s: State, piece: Piece) -> bool:
    return piece.zone == "staging" and cannot(s, "leave-staging-area", piece.id)


def may_engage(s: State, enemy: Piece) -> bool:
    return not cannot(s, "be-engaged", enemy.id) and not is_held_in_staging(s, enemy)


def is_checked(s: State, enemy: Piece) -> bool:
    """Whether engagement checks are made against it."""
    return may_engage(s, enemy) and not cannot(s, "be-checked", enemy.id) and not rule(s, "skip-engagement-checks")


@step("ambushed")
def _ambushed(s: State, card: int) -> int:
    """The first player, in turn order, whose threat reaches an enemy with Ambush."""
    enemy = s.pieces.get(card)
    if enemy is None or enemy.type != "Enemy" or enemy.zone != "staging" or not has_keyword(s, enemy, "Ambush"):
        return NOBODY
    if cannot(s, "ambush", card) or not is_checked(s, enemy):
        return NOBODY
    tell(s, "lcg-ambush", card=enemy.code)
    return next((seat for seat in living(s) if s.players[seat].threat >= stat(s, enemy, "engagement")), NOBODY)


@step("stage")
def _stage(s: State, card: int) -> bool:
    entering = not in_play(s, card)
    just_revealed = card in s.pieces and s.pieces[card].zone == "resolving"
    controller = s.pools[card] if FACES[s.codes[card]].unattached else NOBODY  # FAQ 1.38
    piece = place(s, card, "staging", controller)
    piece.type = FACES[piece.code].type
    if not just_revealed:
        tell(s, "lcg-staged", card=piece.code)
        if entering and "when-revealed" in FACES[piece.code].printed:
            tell(s, "lcg-not-revealed", card=piece.code)
    return entering


def engage(g: Play, enemy: int, seat: int) -> None:
    """However it comes about, the two have engaged each other (FAQ 1.49)."""
    if _move_to_player(g, enemy, seat):
        announce(g, Event("entered-play", (enemy,)))
    announce(g, Event("engaged", (enemy,), seat))


@step("engage")
def _move_to_player(s: State, enemy: int, seat: int) -> bool:
    entering = not in_play(s, enemy)
    tell(s, "lcg-engaged", enemy=place(s, enemy, "engaged", NOBODY, seat).code, seat=seat)
    return entering


def engage_face_down(g: Play, card: int, code: str, seat: int) -> None:
    """A card that nobody looks at engages a player, as the enemy of that code."""
    _lay_face_down(g, card, code)
    engage(g, card, seat)


@step("lay-face-down")
def _lay_face_down(s: State, card: int, code: str) -> None:
    lay(s, card, code)
