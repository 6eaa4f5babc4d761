"""Rearranging companies, one change at a time, and never back to an arrangement that they have left this phase."""

from collections.abc import Callable
from typing import Final

from westmarch.games.meccg.rules import force, stats
from westmarch.games.meccg.rules.asking import rule_option, use_of
from westmarch.games.meccg.rules.companies import are_together, companies_of, followers_of
from westmarch.games.meccg.rules.composition import may_take_in
from westmarch.games.meccg.rules.faces import Change, face_of
from westmarch.games.meccg.rules.grouping import found_company, merge, move_with_followers
from westmarch.games.meccg.rules.log import log, name_of
from westmarch.games.meccg.rules.recruiting import may_organize, possible_leaders
from westmarch.games.meccg.rules.timing import at_once, offered
from westmarch.games.meccg.state import Company, State, Use
from westmarch.kernel.records import NOTHING, Option

Arrangement = dict[int, tuple[int, int]]
"""The company and the leader of each character, and of each card that lies with a company. One adrift leads himself."""

_LEFT: Final = "left:"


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
        neighbours = [other for other in staying if other is not company and are_together(s, other, company)]
        options += _changes_of_company(s, company, neighbours)
    left = {note for note in s.notes if note.startswith(_LEFT)}
    if not left:
        return options
    now = _arrangement(s, seat)
    return [option for option in options if _note_of(now | _outcome(s, now, option)) not in left]


def _changes_of_control(s: State, company: Company) -> list[Option]:
    options = []
    leaders = [s.pieces[member].leader for member in company.members]
    for member in company.members:
        if face_of(s, member).facts.avatar:
            continue
        piece, mind = s.pieces[member], stats.control_cost(s, member)
        if (piece.adrift or piece.leader != NOTHING) and mind <= stats.general_influence_left(s, company.seat):
            options.append(rule_option("release", member))
        if len(leaders) > 1 and member not in leaders and not force.holds(s, "no-following", member):
            for leader in possible_leaders(s, company, face_of(s, member), mind):
                if leader not in (member, piece.leader):
                    options.append(rule_option("follow", member, target=leader))
    return options


def _changes_of_company(s: State, company: Company, neighbours: list[Company]) -> list[Option]:
    """Two that both come of a split do not join, which could undo one. Regrouping first gives all that is legal."""
    options = []
    for member in company.members:
        piece = s.pieces[member]
        party = (member, *followers_of(s, member))
        if piece.leader == NOTHING and not piece.adrift and len(party) < len(company.members):
            options.append(rule_option("split", member))
            options += [rule_option("regroup", member, target=o.id) for o in neighbours if may_take_in(s, o, party)]
    for other in neighbours:
        both_split = NOTHING not in (company.family, other.family)
        if other.id < company.id and not both_split and may_take_in(s, other, company.members):
            options.append(rule_option("join", company.id, target=other.id))
    return options


def _arrangement(s: State, seat: int) -> Arrangement:
    return {
        card: (company.id, card if s.pieces[card].adrift else s.pieces[card].leader)
        for company in companies_of(s, seat)
        for card in (*company.members, *company.attached)
    }


def _outcome(s: State, now: Arrangement, option: Option) -> Arrangement:
    """The part of the arrangement that an option would change."""
    use = use_of(option, s.active)
    if option.verb in ("follow", "release"):
        return {use.card: (now[use.card][0], use.target)}
    company = s.next_company if option.verb == "split" else use.target
    return {card: (company, place[1]) for card, place in now.items() if use.card in (card, *place)}


def _note_of(arrangement: Arrangement) -> str:
    """A company goes by the lowest of its cards, since its own number makes no difference to the game."""
    lowest: dict[int, int] = {}
    places = sorted(arrangement.items())
    return _LEFT + " ".join([f"{card}/{lowest.setdefault(company, card)}/{lead}" for card, (company, lead) in places])


def _rearranging(verb: str) -> Callable[[Change], Change]:
    def register(change: Change) -> Change:
        def rearrange(s: State, use: Use) -> None:
            s.notes += (_note_of(_arrangement(s, use.seat)),)
            change(s, use)

        return at_once(verb, composes=True)(rearrange)

    return register


@_rearranging("follow")
def _follow(s: State, use: Use) -> None:
    piece = s.pieces[use.card]
    piece.leader, piece.adrift = use.target, False
    log(s, "follows", card=piece.code, character=s.codes[use.target])


@_rearranging("release")
def _release(s: State, use: Use) -> None:
    piece = s.pieces[use.card]
    piece.leader, piece.adrift = NOTHING, False
    log(s, "released", card=piece.code)


@_rearranging("split")
def _split(s: State, use: Use) -> None:
    original = s.companies[s.pieces[use.card].company]
    company = found_company(s, use.seat, original.site)
    company.family = original.family = original.id if original.family == NOTHING else original.family
    move_with_followers(s, use.card, company)
    log(s, "splits", card=s.codes[use.card], character=name_of(s, original.id))


@_rearranging("regroup")
def _regroup(s: State, use: Use) -> None:
    log(s, "regroups", card=s.codes[use.card], character=name_of(s, use.target))
    move_with_followers(s, use.card, s.companies[use.target])


@_rearranging("join")
def _join(s: State, use: Use) -> None:
    leaving, staying = s.companies[use.card], s.companies[use.target]
    if staying.family == NOTHING:
        staying.family = leaving.family
    merge(s, leaving, staying)
