"""Rearranging companies. No character goes back to a leader or a company that he has had this phase."""

from westmarch.games.meccg.rules import force, stats
from westmarch.games.meccg.rules.asking import rule_option
from westmarch.games.meccg.rules.companies import are_together, companies_of, followers_of, has_room
from westmarch.games.meccg.rules.faces import face_of
from westmarch.games.meccg.rules.grouping import found_company, merge, move_with_followers
from westmarch.games.meccg.rules.log import log, name_of
from westmarch.games.meccg.rules.recruiting import may_organize, possible_leaders
from westmarch.games.meccg.rules.timing import at_once, offered
from westmarch.games.meccg.state import Company, State, Use
from westmarch.kernel.records import NOTHING, Option


def may_take_in(s: State, company: Company, newcomers: tuple[int, ...]) -> bool:
    return has_room(s, company, len(newcomers), sum([face_of(s, card).race == "Hobbit" for card in newcomers]))


@offered("organization")
def _rearrangements(s: State, seat: int) -> list[Option]:
    if not may_organize(s):
        return []
    options = []
    companies = companies_of(s, seat)
    staying = [company for company in companies if company.destination == NOTHING]
    for company in companies:
        options += _changes_of_control(s, company)
    for company in staying:
        options += _changes_of_company(
            s, company, [o for o in staying if o is not company and are_together(s, o, company)]
        )
    return options


def _changes_of_control(s: State, company: Company) -> list[Option]:
    options = []
    leaders = [s.pieces[member].leader for member in company.members]
    for member in company.members:
        piece, mind = s.pieces[member], stats.mind(s, member)
        unsettled = piece.adrift or (piece.leader != NOTHING and NOTHING not in piece.been)
        if unsettled and mind <= stats.general_influence_left(s, company.seat):
            options.append(rule_option("release", member))
        if len(leaders) > 1 and member not in leaders and not force.holds(s, "no-following", member):
            for leader in possible_leaders(s, company, face_of(s, member), mind):
                if leader != member and leader not in piece.been:
                    options.append(rule_option("follow", member, target=leader))
    return options


def _changes_of_company(s: State, company: Company, neighbours: list[Company]) -> list[Option]:
    """Those that have split from one another do not join again."""
    options = []
    for member in company.members:
        piece = s.pieces[member]
        party = (member, *followers_of(s, member))
        if piece.leader != NOTHING or piece.adrift or len(party) == len(company.members):
            continue
        if f"split:{member}" not in s.notes:
            options.append(rule_option("split", member))
        for other in neighbours:
            if other.id not in piece.been and may_take_in(s, other, party):
                options.append(rule_option("regroup", member, target=other.id))
    for other in neighbours:
        akin = company.family != NOTHING and company.family == other.family
        if other.id < company.id and not akin and may_take_in(s, other, company.members):
            options.append(rule_option("join", company.id, target=other.id))
    return options


@at_once("follow", composes=True)
def _follow(s: State, use: Use) -> None:
    piece = s.pieces[use.card]
    piece.leader, piece.adrift = use.target, False
    piece.been += (use.target,)
    log(s, "follows", card=piece.code, character=s.codes[use.target])


@at_once("release", composes=True)
def _release(s: State, use: Use) -> None:
    piece = s.pieces[use.card]
    piece.leader, piece.adrift = NOTHING, False
    piece.been += (NOTHING,)
    log(s, "released", card=piece.code)


@at_once("split", composes=True)
def _split(s: State, use: Use) -> None:
    original = s.companies[s.pieces[use.card].company]
    company = found_company(s, use.seat, original.site)
    company.family = original.family = original.id if original.family == NOTHING else original.family
    s.notes += (f"split:{use.card}",)
    _transfer(s, use.card, company)
    log(s, "splits", card=s.codes[use.card], character=name_of(s, original.id))


@at_once("regroup", composes=True)
def _regroup(s: State, use: Use) -> None:
    log(s, "regroups", card=s.codes[use.card], character=name_of(s, use.target))
    _transfer(s, use.card, s.companies[use.target])


@at_once("join", composes=True)
def _join(s: State, use: Use) -> None:
    leaving, staying = s.companies[use.card], s.companies[use.target]
    for member in leaving.members:
        s.pieces[member].been += (staying.id,)
    staying.family = max(staying.family, leaving.family)
    merge(s, leaving, staying)


def _transfer(s: State, character: int, company: Company) -> None:
    for member in (character, *followers_of(s, character)):
        s.pieces[member].been += (company.id,)
    move_with_followers(s, character, company)
