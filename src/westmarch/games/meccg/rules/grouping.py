"""Making, changing and moving whole companies."""

from msgspec.structs import replace

from westmarch.games.meccg.rules import force
from westmarch.games.meccg.rules.companies import followers_of
from westmarch.games.meccg.rules.editions import edition_of
from westmarch.games.meccg.rules.log import log, name_of
from westmarch.games.meccg.rules.places import (
    attach,
    cast_adrift,
    leave_company,
    put_into_play,
    recall_guards,
    release_site,
)
from westmarch.games.meccg.state import Company, Lasting, State
from westmarch.kernel.records import NOTHING


def found_company(s: State, seat: int, site: int) -> Company:
    if site not in s.pieces:
        put_into_play(s, site)
    company = s.companies[s.next_company] = Company(s.next_company, seat, site)
    s.next_company += 1
    return company


def enlist(s: State, character: int, company: Company, leader: int = NOTHING) -> None:
    """Into play, or out of another company, without his followers."""
    piece = s.pieces.get(character) or put_into_play(s, character)
    if piece.company != NOTHING:
        force.announce(s, "leaves-company", character)
        leave_company(s, piece)
    company.members += (character,)
    piece.company, piece.leader = company.id, leader
    force.announce(s, "company-changes", company.id)


def move_with_followers(s: State, character: int, company: Company) -> None:
    followers = followers_of(s, character)
    enlist(s, character, company)
    for follower in followers:
        enlist(s, follower, company, character)
        s.pieces[follower].adrift = False


def break_away(s: State, character: int, company: Company) -> None:
    """Alone, and outside the organization phase."""
    piece = s.pieces[character]
    if piece.leader != NOTHING:
        cast_adrift(piece)
    enlist(s, character, company)


def merge(s: State, leaving: Company, staying: Company) -> None:
    """Whatever affected either now affects both."""
    log(s, "joins", character=name_of(s, leaving.id), other=name_of(s, staying.id))
    for card in leaving.attached:
        attach(s, s.pieces[card], staying.id)
    if leaving.site != staying.site:
        for card in s.pieces[leaving.site].attached:
            attach(s, s.pieces[card], staying.site)
    for member in leaving.members:
        s.pieces[member].company = staying.id
    staying.members += leaving.members
    staying.on_guard += leaving.on_guard
    staying.faced += leaving.faced
    staying.moved |= leaving.moved
    staying.grounded |= leaving.grounded
    staying.path = staying.path or leaving.path
    staying.halted_at = max(staying.halted_at, leaving.halted_at)
    if any(effect.use.target == leaving.id for effect in s.lasting):
        s.lasting = tuple([_retargeted(effect, leaving.id, staying.id) for effect in s.lasting])
        force.rebuild(s)
    del s.companies[leaving.id]
    release_site(s, leaving.site)
    force.announce(s, "company-changes", staying.id)


def call_off_journey(s: State, company: Company) -> None:
    destination, company.destination = company.destination, NOTHING
    company.path, company.en_route, company.moved = (), False, False
    recall_guards(s, company)
    if destination != NOTHING:
        release_site(s, destination)


def send_back(s: State, company: Company, cause: str) -> None:
    """To its site of origin, which ends its movement phase."""
    log(s, "sent-back", cause, character=name_of(s, company.id), site=s.codes[company.site])
    call_off_journey(s, company)
    company.sent_back = True
    # One that has an origin had already finished its movement phase.
    if company.origin == NOTHING and edition_of(s).return_costs_site_phase:
        company.grounded = True
        log(s, "grounded", "ruling:grounded", character=name_of(s, company.id))


def relocate(s: State, company: Company, site: int) -> None:
    if site not in s.pieces:
        put_into_play(s, site)
    origin, company.site, company.destination = company.site, site, NOTHING
    release_site(s, origin)


def _retargeted(effect: Lasting, old: int, new: int) -> Lasting:
    return replace(effect, use=replace(effect.use, target=new)) if effect.use.target == old else effect
