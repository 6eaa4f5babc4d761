"""Playing and discarding characters."""

from westmarch.games.meccg.rules import force, stats
from westmarch.games.meccg.rules.asking import rule_option
from westmarch.games.meccg.rules.companies import are_together, avatar_of, companies_of
from westmarch.games.meccg.rules.composition import may_take_in
from westmarch.games.meccg.rules.conditions import is_taken
from westmarch.games.meccg.rules.faces import FACES, Face, face_of
from westmarch.games.meccg.rules.geography import is_home
from westmarch.games.meccg.rules.grouping import enlist, found_company
from westmarch.games.meccg.rules.log import log
from westmarch.games.meccg.rules.places import discard_from_play
from westmarch.games.meccg.rules.ringwraiths import is_follower_wraith, master_for
from westmarch.games.meccg.rules.timing import at_once, offered
from westmarch.games.meccg.state import Company, State, Use
from westmarch.games.meccg.terms import FIRST_COMPANY, STARTING_DARKHAVENS, STARTING_HAVEN
from westmarch.kernel.records import NOTHING, Option


def may_organize(s: State) -> bool:
    """Changes to companies are made all together, once a turn."""
    return "organized" not in s.notes


def may_appear_at(character: Face, site: Face) -> bool:
    if is_home(character, site):
        return True
    if character.facts.avatar:
        return site.is_haven and site.name in (STARTING_DARKHAVENS if character.is_ringwraith else (STARTING_HAVEN,))
    return site.is_haven and site.welcomes(character) and not character.home_only


def is_available(s: State, seat: int, character: Face) -> bool:
    """A player reveals one avatar in a game. A Ringwraith so revealed ousts his other manifestations."""
    if not character.facts.avatar:
        return not is_taken(s, character)
    if s.players[seat].avatar not in ("", character.code):
        return False
    if not character.is_ringwraith:
        return not is_taken(s, character)
    return s.players[1 - seat].avatar != character.code and not is_taken(s, character, _ousted(s, character, True))


def _ousted(s: State, wraith: Face, as_avatar: bool) -> int:
    for card in s.pieces:
        face = face_of(s, card)
        if face.identity == wraith.identity and (face.is_hazard or (as_avatar and is_follower_wraith(s, card))):
            return card
    return NOTHING


def _may_follow(s: State, seat: int, wraith: Face) -> bool:
    is_spoken_for = wraith.code in [player.avatar for player in s.players]
    return not is_spoken_for and not is_taken(s, wraith, _ousted(s, wraith, False))


def possible_leaders(s: State, company: Company, character: Face, mind: int) -> list[int]:
    if character.facts.avatar:
        return []
    leaders = [member for member in company.members if s.pieces[member].leader == NOTHING]
    return [c for c in leaders if not s.pieces[c].adrift and stats.free_influence(s, c, character) >= mind]


def bring_in(s: State, use: Use, cause: str = "") -> None:
    """The target is a leader, a company, or the site of a new company."""
    leader = NOTHING
    if use.target >= FIRST_COMPANY:
        company = s.companies[use.target]
    elif face_of(s, use.target).is_character:
        leader, company = use.target, s.companies[s.pieces[use.target].company]
    else:
        company = found_company(s, use.seat, use.target)
    face = face_of(s, use.card)
    if face.is_ringwraith and (ousted := _ousted(s, face, True)) != NOTHING:
        discard_from_play(s, ousted, face.code)
    if face.facts.avatar and leader == NOTHING:
        s.players[use.seat].avatar = s.codes[use.card]
    enlist(s, use.card, company, leader)
    s.notes += (f"newcomer:{use.card}",)
    log(s, "recruits", cause, seat=use.seat, card=s.codes[use.card], site=s.codes[company.site])


@offered("organization")
def _comings_and_goings(s: State, seat: int) -> list[Option]:
    is_spent = "recruited" in s.notes
    if not may_organize(s) or (is_spent and "extra-recruit" not in s.in_force):
        return []
    options = []
    companies = companies_of(s, seat)
    for card in s.players[seat].hand:
        face = FACES[s.codes[card]]
        if not face.is_character or (is_spent and not force.holds(s, "extra-recruit", face)):
            continue
        if is_available(s, seat, face):
            options += [rule_option("recruit", card, target=place) for place in _places(s, seat, card, companies)]
        elif face.is_ringwraith and (master := master_for(s, seat, face)) != NOTHING and _may_follow(s, seat, face):
            options.append(rule_option("recruit", card, target=master))
    for company in () if is_spent else companies:
        site = face_of(s, company.site)
        for member in company.members:
            face = FACES[s.codes[member]]
            at_ease = site.is_haven or is_home(face, site)
            is_the_avatar = face.facts.avatar and not is_follower_wraith(s, member)
            if at_ease and not is_the_avatar and not force.holds(s, "no-discard", member):
                options.append(rule_option("dismiss", member))
    return options


def _places(s: State, seat: int, card: int, companies: list[Company]) -> list[int]:
    """Once the avatar is in play, general influence reaches only to where he is."""
    face, avatar = face_of(s, card), avatar_of(s, seat)
    court = None if avatar == NOTHING else s.companies[s.pieces[avatar].company]
    places: list[int] = []
    sites: dict[str, int] = {}
    for company in companies:
        if may_appear_at(face, face_of(s, company.site)):
            general = court is None or are_together(s, company, court)
            if general:
                sites.setdefault(s.codes[company.site], company.site)
            if may_take_in(s, company, (card,)):
                places += [company.id] if general else []
                places += possible_leaders(s, company, face, face.facts.mind or 0)
        elif face_of(s, company.site).lodges(face) and may_take_in(s, company, (card,)):
            places += possible_leaders(s, company, face, face.facts.mind or 0)
    if court is None:
        bound_for = [company.destination for company in companies if company.destination != NOTHING]
        for site in (*s.players[seat].sites, *[site for site in bound_for if site in s.pieces]):
            if may_appear_at(face, face_of(s, site)):
                sites.setdefault(s.codes[site], site)
    return [*places, *sites.values()]


@at_once("recruit", composes=True)
def _recruit(s: State, use: Use) -> None:
    s.notes += ("recruited",)
    bring_in(s, use)


@at_once("dismiss", composes=True)
def _dismiss(s: State, use: Use) -> None:
    s.notes += ("recruited",)
    discard_from_play(s, use.card, "rule:dismiss")
