"""Heroes and minions: who is what, and which companies go openly."""

from collections.abc import Callable
from typing import Final, TypeVarTuple

from westmarch.games.meccg.rules.companies import figures
from westmarch.games.meccg.rules.editions import edition_of
from westmarch.games.meccg.rules.faces import FACES, Face, Play, face_of
from westmarch.games.meccg.rules.force import fold, holds
from westmarch.games.meccg.state import Company, Piece, State
from westmarch.games.meccg.terms import Bearing

GRIM_RACES: Final = ("Orc", "Troll")
FELL_RIDER: Final = "fell-rider"

Ts = TypeVarTuple("Ts")


def if_minions_play(rule: Callable[[Play, *Ts], object]) -> Callable[[Play, *Ts], None]:
    """A game between Wizards records no call to the script, so its older saves resume. The sides never change."""

    def guarded(g: Play, /, *args: *Ts) -> None:
        if any(player.minion for player in g.state.players):
            rule(g, *args)

    return guarded


def is_half_orc(face: Face) -> bool:
    return "Half-orc" in face.facts.keywords


def is_grim(face: Face) -> bool:
    """An Orc or a Troll, in the senses in which a Half-orc is not one."""
    return face.race in GRIM_RACES and not is_half_orc(face)


def is_leader(s: State, character: int) -> bool:
    return "Leader" in face_of(s, character).facts.keywords or holds(s, "leader", character)


def mode_of(s: State, ringwraith: int) -> str:
    """`fell-rider`, `black-rider`, `heralded-lord`, or none."""
    return fold(s, "mode", ringwraith, "")


def magic_of(s: State, character: int) -> tuple[str, ...]:
    """Among `sorcery`, `spirit-magic` and `shadow-magic`."""
    none: tuple[str, ...] = ()
    return fold(s, "magic", character, none)


def has_ringwraith(s: State, company: Company) -> bool:
    return s.players[company.seat].minion and any(face_of(s, member).is_ringwraith for member in company.members)


def is_overt(s: State, company: Company) -> bool:
    """Half-orcs pass unnoticed only among Men and their own kind."""
    if not s.players[company.seat].minion:
        return False
    faces = [face_of(s, member) for member in company.members]
    if any(map(is_half_orc, faces)) and not all(is_half_orc(face) or face.race == "Man" for face in faces):
        return True
    if edition_of(s).grim_allies_are_overt and any(is_grim(face_of(s, figure)) for figure in figures(s, company)):
        return True
    rides = any(mode_of(s, member) == FELL_RIDER for member in company.members)
    return rides or any(map(is_grim, faces)) or holds(s, "overt", company.id)


def answers_to(s: State, company: Company, bearing: Bearing) -> bool:
    if bearing == "hero":
        return not s.players[company.seat].minion
    return bearing == "all" or is_overt(s, company) == (bearing == "overt")


def is_foreign(s: State, item: Face, seat: int) -> bool:
    """Whether an item is of the other side."""
    return item.facts.alignment == ("hero" if s.players[seat].minion else "minion")


def is_usable(s: State, item: Piece) -> bool:
    face = FACES[item.code]
    return not is_foreign(s, face, item.owner) and (face.serves_ringwraiths or not face_of(s, item.host).is_ringwraith)
