"""What may be asked of a subject: a card, a company or an attack. A test takes the state, the use and the subject."""

from typing import Any

from westmarch.games.meccg.rules import companies, sites, stats, status
from westmarch.games.meccg.rules.creatures import is_site_key
from westmarch.games.meccg.rules.faces import FACES, Condition, Selector, SiteTest, Test, face_of, owner_of
from westmarch.games.meccg.rules.foes import as_faced_by, current_strike, sides, strike_count
from westmarch.games.meccg.state import Foe, State, Use
from westmarch.kernel.records import NOTHING


def not_(test: Test) -> Test:
    return lambda s, use, subject: not test(s, use, subject)


def either(*tests: Test) -> Test:
    return lambda s, use, subject: any(test(s, use, subject) for test in tests)


def is_(selector: Selector) -> Test:
    return lambda s, use, subject: subject in selector(s, use)


def given(condition: Condition) -> Test:
    """Whatever the subject."""
    return lambda s, use, subject: condition(s, use)


# Of a card.


def itself(s: State, use: Use, card: int) -> bool:
    return card == use.card


def its_bearer(s: State, use: Use, card: int) -> bool:
    return s.pieces[use.card].host == card


def its_actor(s: State, use: Use, card: int) -> bool:
    return card == use.actor


def its_target(s: State, use: Use, thing: int) -> bool:
    return thing == use.target


def its_player(s: State, use: Use, seat: int) -> bool:
    return seat == use.seat


def named(*names: str) -> Test:
    return lambda s, use, card: face_of(s, card).name in names


def race(*races: str) -> Test:
    return lambda s, use, card: face_of(s, card).race in races


def kind(*kinds: str) -> Test:
    return lambda s, use, card: face_of(s, card).kind in kinds


def keyword(*keywords: str) -> Test:
    wanted = frozenset(keywords)
    return lambda s, use, card: not wanted.isdisjoint(face_of(s, card).facts.keywords)


def skilled(skill: str) -> Test:
    return lambda s, use, card: skill in stats.skills(s, card)


def mine(s: State, use: Use, card: int) -> bool:
    return owner_of(s, card) == use.seat


def hazard(s: State, use: Use, card: int) -> bool:
    return face_of(s, card).is_hazard


def item(s: State, use: Use, card: int) -> bool:
    return face_of(s, card).is_item


def avatar(s: State, use: Use, card: int) -> bool:
    return face_of(s, card).facts.avatar


def minion(s: State, use: Use, card: int) -> bool:
    return face_of(s, card).is_character and face_of(s, card).facts.alignment == "minion"


def untapped(s: State, use: Use, card: int) -> bool:
    return status.is_untapped(s, card)


def untappable(s: State, use: Use, card: int) -> bool:
    return status.can_untap(s, card)


def wounded(s: State, use: Use, card: int) -> bool:
    return s.pieces[card].status == "wounded"


def concerned(s: State, use: Use, figure: int) -> bool:
    """In the window of a check or a strike, only the one who makes or faces it."""
    if s.checks:
        return figure == s.checks[-1].character
    strike = current_strike(s)
    return strike is None or figure == as_faced_by(s, strike, use.seat).target


def _reading(use: Use) -> str:
    """The purpose for which a card asks the type of a site."""
    asker = FACES.get(use.ability.partition(":")[0])
    return "hazard-text" if asker is not None and asker.is_hazard else ""


def site_is(test: SiteTest, purpose: str = "") -> Test:
    return lambda s, use, site: test(face_of(s, site), sites.site_type(s, site, purpose or _reading(use)))


def at(test: SiteTest) -> Test:
    """Of a company, or of anything in one."""

    def is_there(s: State, use: Use, thing: int) -> bool:
        company = companies.company_of(s, thing)
        site = NOTHING if company is None else companies.site_at(company)
        return site != NOTHING and test(face_of(s, site), sites.site_type(s, site, _reading(use)))

    return is_there


def of_type(*types: str) -> SiteTest:
    return lambda site, now: now in types


def called(*names: str) -> SiteTest:
    return lambda site, now: site.name in names


# Of a company.


def moving(s: State, use: Use, company: int) -> bool:
    return companies.is_moving(s.companies[company])


def crossing(*types: str, times: int = 1) -> Test:
    """Moving, with that many regions of one of these types in its path."""

    def crosses(s: State, use: Use, company: int) -> bool:
        path = sites.terrain(s, s.companies[company].path) if moving(s, use, company) else []
        return any(path.count(kind) >= times for kind in types)

    return crosses


def smaller_than(size: int) -> Test:
    return lambda s, use, company: companies.size_of(s, s.companies[company].members) < size


# Of an attack.


def foes(*races: str) -> Test:
    """Between companies: the opposing figure in a strike, and outside one every character of the opposing company."""

    def is_of(s: State, use: Use, foe: Foe) -> bool:
        if foe.rivals == NOTHING:
            return foe.race in races or any(other in races for other in foe.kin)
        strike, company = current_strike(s), s.companies[sides(s, foe, use.seat)[1]]
        opposing = company.members if strike is None else (as_faced_by(s, strike, use.seat).striker,)
        return all(face_of(s, figure).race in races for figure in opposing)

    return is_of


def clash(s: State, use: Use, foe: Foe) -> bool:
    """Whether it is a company's."""
    return foe.rivals != NOTHING


def its_attack(s: State, use: Use, foe: Foe) -> bool:
    return foe.card == use.card


def the_attack(s: State, use: Use, foe: Foe) -> bool:
    return s.attack is not None and foe == s.attack.foe


def automatic(s: State, use: Use, foe: Foe) -> bool:
    return foe.kind == "automatic"


def by_a_creature(s: State, use: Use, foe: Foe) -> bool:
    return foe.kind == "creature"


def keyed_to(*keys: str) -> Test:
    return lambda s, use, foe: foe.key in keys


def keyed_to_site(s: State, use: Use, foe: Foe) -> bool:
    return is_site_key(foe.key)


def facing(*tests: Test) -> Test:
    """Whatever the subject: an attack is under way, and passes these tests."""

    def is_facing(s: State, use: Use, subject: Any) -> bool:
        attack = s.attack
        return attack is not None and all(test(s, use, attack.foe) for test in tests)

    return is_facing


def many_strikes(s: State, use: Use, foe: Foe) -> bool:
    """Whether it has strikes to lose."""
    return strike_count(s, foe) > 1
