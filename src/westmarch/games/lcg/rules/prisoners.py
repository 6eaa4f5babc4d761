"""Cards set aside or suspended, and heroes held prisoner: on the table, but not in play."""

from westmarch.games.lcg.rules.elimination import eliminate_beaten_players
from westmarch.games.lcg.rules.faces import Play
from westmarch.games.lcg.rules.force import activate, deactivate
from westmarch.games.lcg.rules.memory import tell
from westmarch.games.lcg.rules.places import place
from westmarch.games.lcg.rules.timing import announce
from westmarch.games.lcg.state import Event, State
from westmarch.kernel.scripts import step


@step("set-aside")
def set_aside(s: State, cards: tuple[int, ...]) -> None:
    for card in cards:
        tell(s, "lcg-set-aside", card=place(s, card, "aside").code)


@step("suspend")
def suspend(s: State, card: int, suspended: bool) -> None:
    """A card in the staging area stops being in play, or resumes, with what it bears. It neither leaves nor enters."""
    piece = s.pieces[card]
    for part in (piece, *[s.pieces[attachment] for attachment in piece.attachments]):
        deactivate(s, part)
        part.zone = "suspended" if suspended else "staging" if part is piece else "attached"
        activate(s, part)
    tell(s, "lcg-suspended" if suspended else "lcg-resumed", card=piece.code)


def imprison(g: Play, hero: int) -> None:
    _lock_up(g, hero)
    eliminate_beaten_players(g)


def rescue(g: Play, hero: int, wounds: int) -> None:
    """The wounds are placed, not dealt, so nothing answers them."""
    _release(g, hero, wounds)
    announce(g, Event("rescued", (hero,)))


@step("lock-up")
def _lock_up(s: State, hero: int) -> None:
    piece = s.pieces[hero]
    piece.face_down = True
    piece.committed = False
    place(s, hero, "aside", piece.controller)
    tell(s, "lcg-imprisoned", card=piece.code)


@step("release")
def _release(s: State, hero: int, wounds: int) -> None:
    piece = place(s, hero, "play", s.pieces[hero].controller)
    piece.face_down = False
    piece.damage += wounds
    tell(s, "lcg-rescued", card=piece.code, amount=wounds)
