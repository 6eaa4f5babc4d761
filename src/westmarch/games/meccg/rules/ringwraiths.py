"""Ringwraiths: their followers, their journeys, and the rings that come near them or Sauron."""

from typing import Final

from westmarch.games.meccg.rules import force
from westmarch.games.meccg.rules.alignment import has_ringwraith, if_minions_play, mode_of
from westmarch.games.meccg.rules.chain import turn_order
from westmarch.games.meccg.rules.companies import (
    avatar_of,
    belongings,
    characters_of,
    companies_of,
    company_of,
    followers_of,
)
from westmarch.games.meccg.rules.faces import FACES, Face, Play, face_of, owner_of
from westmarch.games.meccg.rules.geography import can_travel, is_home, starter_path
from westmarch.games.meccg.rules.log import log
from westmarch.games.meccg.rules.places import discard_from_play
from westmarch.games.meccg.rules.sites import reach, region_types
from westmarch.games.meccg.state import Company, State
from westmarch.kernel.records import NOTHING, Message, Result
from westmarch.kernel.scripts import script, step

SAURONS_TOWER: Final = "Barad-dûr"


def is_follower_wraith(s: State, character: int) -> bool:
    face = face_of(s, character)
    return face.is_ringwraith and s.players[owner_of(s, character)].avatar != face.code


def master_for(s: State, seat: int, wraith: Face) -> int:
    """The player's own Ringwraith, if he may take this one as a follower where he is."""
    master = avatar_of(s, seat)
    if master == NOTHING:
        return NOTHING
    site = face_of(s, s.companies[s.pieces[master].company].site)
    followers = sum([face_of(s, follower).is_ringwraith for follower in followers_of(s, master)])
    has_place = followers < force.fold(s, "ringwraith-followers", master, 0)
    return master if has_place and ((site.is_haven and site.welcomes(wraith)) or is_home(wraith, site)) else NOTHING


def may_travel(s: State, company: Company, destination: str) -> bool:
    """A Ringwraith keeps off the sea, and leaves the Darkhavens only in a mode, for one site at a time."""
    origin = s.codes[company.site]
    if not can_travel(origin, destination, reach(s, company)):
        return False
    if not has_ringwraith(s, company):
        return True
    if FACES[destination].bars_ringwraiths or "coastal-sea" in region_types(s, starter_path(origin, destination)):
        return False
    in_mode = any(mode_of(s, member) for member in company.members)
    return FACES[destination].is_haven or (in_mode and FACES[origin].is_haven)


def scrutiny(s: State, ring: int) -> int:
    """What a Ringwraith or the Dark Tower takes from a ring's test."""
    company = company_of(s, ring)
    return 0 if company is None else -2 * has_ringwraith(s, company) - 3 * _is_at_the_tower(s, company)


def _is_at_the_tower(s: State, company: Company) -> bool:
    return s.players[company.seat].minion and not company.en_route and face_of(s, company.site).name == SAURONS_TOWER


def _masterless(s: State) -> list[int]:
    followers = [c for c in characters_of(s, s.active) if is_follower_wraith(s, c)]
    return [follower for follower in followers if s.pieces[follower].leader == NOTHING]


@if_minions_play
@script("meccg.masterless", only_if=lambda s: s.players[s.active].minion and bool(_masterless(s)))
def settle_masterless(g: Play) -> None:
    """At the end of the organization phase."""
    _reclaim_or_discard(g)


@step("meccg.reclaim-followers")
def _reclaim_or_discard(s: State) -> None:
    master = avatar_of(s, s.active)
    for follower in _masterless(s):
        piece = s.pieces[follower]
        if master != NOTHING and s.pieces[master].company == piece.company:
            piece.leader, piece.adrift = master, False
            log(s, "follows", card=piece.code, character=s.codes[master])
        else:
            discard_from_play(s, follower, "ruling:masterless")


def _brings_the_ring(s: State) -> bool:
    arrived = [company for company in companies_of(s, s.active) if _is_at_the_tower(s, company)]
    return any("The One Ring" in face_of(s, card).facts.keywords for c in arrived for card in belongings(s, c))


@if_minions_play
@script("meccg.ring-to-sauron", only_if=_brings_the_ring)
def bring_the_ring(g: Play) -> None:
    g.finish(Result(turn_order(g)[:1], None, Message("meccg-result-sauron")))
