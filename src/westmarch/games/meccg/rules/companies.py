"""Who is with whom, and where."""

from typing import Final

from westmarch.games.meccg.rules.faces import FACES, face_of
from westmarch.games.meccg.state import Company, State
from westmarch.games.meccg.terms import FIRST_COMPANY
from westmarch.kernel.records import NOTHING

LARGEST_ABROAD: Final = 7


def company_of(s: State, thing: int) -> Company | None:
    """That of a character, of anything that lies with one, or the company itself."""
    while thing < FIRST_COMPANY:
        piece = s.pieces.get(thing)
        if piece is None:
            return None
        thing = piece.host if piece.company == NOTHING else piece.company
    return s.companies.get(thing)


def bearer_of(s: State, card: int) -> int:
    """The character with whom a card lies, however deeply, or the character himself."""
    while (piece := s.pieces.get(card)) is not None:
        if piece.company != NOTHING:
            return card
        card = piece.host
    return NOTHING


def companies_of(s: State, seat: int) -> list[Company]:
    return [company for company in s.companies.values() if company.seat == seat]


def characters_of(s: State, seat: int) -> list[int]:
    return [member for company in s.companies.values() if company.seat == seat for member in company.members]


def avatar_of(s: State, seat: int) -> int:
    code = s.players[seat].avatar
    for member in characters_of(s, seat) if code else ():
        if s.codes[member] == code:
            return member
    return NOTHING


def followers_of(s: State, leader: int) -> list[int]:
    pieces = s.pieces
    return [member for member in s.companies[pieces[leader].company].members if pieces[member].leader == leader]


def items_of(s: State, character: int) -> list[int]:
    return [card for card in s.pieces[character].attached if FACES[s.codes[card]].is_item]


def allies_of(s: State, character: int) -> list[int]:
    return [card for card in s.pieces[character].attached if FACES[s.codes[card]].kind == "ally"]


def figures(s: State, company: Company) -> list[int]:
    """Its characters and its allies."""
    found = list(company.members)
    for member in company.members:
        if s.pieces[member].attached:
            found += allies_of(s, member)
    return found


def belongings(s: State, company: Company) -> list[int]:
    """Every card that lies with it or with its characters."""
    found = [*company.attached, *[card for member in company.members for card in s.pieces[member].attached]]
    for card in found:
        found += s.pieces[card].attached
    return found


def size_of(s: State, members: tuple[int, ...]) -> int:
    return len(members) - sum([FACES[s.codes[member]].is_small for member in members]) // 2


def has_room(s: State, company: Company, newcomers: int, halves: int = 0) -> bool:
    """Whether that many more characters, of whom `halves` are small, keep it within the size allowed where it is."""
    total = len(company.members) + newcomers
    if total <= LARGEST_ABROAD or (face_of(s, company.site).is_haven and company.destination == NOTHING):
        return True
    small = halves + sum([face_of(s, member).is_small for member in company.members])
    return total - small // 2 <= LARGEST_ABROAD


def site_at(company: Company) -> int:
    """NOTHING from the revealing of its new site until the site phase."""
    return NOTHING if company.en_route else company.site


def new_site(company: Company) -> int:
    """Where it is moving to, once that is known, or else where it stays."""
    return company.destination if is_moving(company) else company.site


def is_moving(company: Company) -> bool:
    return company.en_route and company.destination != NOTHING


def are_together(s: State, one: Company, other: Company) -> bool:
    """At the same site, whichever cards stand for it."""
    return not one.en_route and not other.en_route and face_of(s, one.site).name == face_of(s, other.site).name
