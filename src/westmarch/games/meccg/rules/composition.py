"""Who may be in a company with whom. At a haven, anyone may."""

from typing import Final

from westmarch.games.meccg.rules.alignment import GRIM_RACES, is_leader
from westmarch.games.meccg.rules.companies import LARGEST_ABROAD, allies_of, has_room, size_of
from westmarch.games.meccg.rules.faces import face_of
from westmarch.games.meccg.rules.force import fold, holds
from westmarch.games.meccg.state import Company, State
from westmarch.kernel.records import NOTHING

_ENEMIES_OF_ORCS: Final = frozenset({"Dúnadan", "Dwarf", "Elf", "Hobbit"})


def may_take_in(s: State, company: Company, newcomers: tuple[int, ...]) -> bool:
    """They are cards, in play or not."""
    if not has_room(s, company, len(newcomers), sum([face_of(s, card).is_small for card in newcomers])):
        return False
    if burdens_a_lone_rider(s, company.members + newcomers):
        return False
    at_rest = face_of(s, company.site).is_haven and company.destination == NOTHING
    return at_rest or get_along(s, company, newcomers)


def may_set_out(s: State, company: Company) -> bool:
    return size_of(s, company.members) <= LARGEST_ABROAD and get_along(s, company, ())


def get_along(s: State, company: Company, newcomers: tuple[int, ...]) -> bool:
    if not s.players[company.seat].minion:
        return True
    members = company.members + newcomers
    if not races_agree({face_of(s, member).race for member in members}):
        return False
    leaders = tuple([member for member in members if is_leader(s, member)])
    # A card on either of two companies that meet may excuse a leader.
    return len(leaders) < 2 or len(fold(s, "leaders", members, leaders)) < 2


def races_agree(races: set[str]) -> bool:
    if "Ringwraith" in races:
        return len(races) == 1
    return races.isdisjoint(_ENEMIES_OF_ORCS) or races.isdisjoint(GRIM_RACES)


def takes_allies(s: State, character: int) -> bool:
    return not any(holds(s, "no-retinue", member) for member in s.companies[s.pieces[character].company].members)


def burdens_a_lone_rider(s: State, members: tuple[int, ...]) -> bool:
    """Whether one of them suffers no ally and no other Ringwraith, and would have to."""
    if "no-retinue" not in s.in_force:
        return False
    has_allies = any(allies_of(s, member) for member in members if member in s.pieces)
    has_retinue = has_allies or sum([face_of(s, member).is_ringwraith for member in members]) > 1
    return has_retinue and any(holds(s, "no-retinue", member) for member in members)
