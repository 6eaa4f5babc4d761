"""Cards entering the staging area, and enemies leaving it to engage."""

from westmarch.games.lcg.rules.faces import FACES, Play
from westmarch.games.lcg.rules.memory import tell
from westmarch.games.lcg.rules.places import in_play, lay, place
from westmarch.games.lcg.rules.timing import announce, replaced
from westmarch.games.lcg.state import Event, State
from westmarch.kernel.records import NOBODY
from westmarch.kernel.scripts import step


def add_to_staging(g: Play, card: int) -> None:
    """From anywhere (FAQ 1.35). It is not revealed by this (FAQ 1.22)."""
    if replaced(g, Event("would-enter-staging", (card,))):
        return
    if _stage(g, card):
        announce(g, Event("entered-play", (card,)))
    announce(g, Event("entered-staging", (card,)))


@step("stage")
def _stage(s: State, card: int) -> bool:
    entering = not in_play(s, card)
    just_revealed = card in s.pieces and s.pieces[card].zone == "resolving"
    piece = place(s, card, "staging")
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
