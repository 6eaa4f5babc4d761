"""The organization phase: declaring movement, the avatar's use of the sideboard, and influence at its end."""

from westmarch.games.meccg.rules import force, stats
from westmarch.games.meccg.rules.alignment import has_ringwraith
from westmarch.games.meccg.rules.asking import choose, decide, decide_in_secret, use_of
from westmarch.games.meccg.rules.chain import settle, turn_order, window
from westmarch.games.meccg.rules.companies import (
    avatar_of,
    characters_of,
    companies_of,
    followers_of,
)
from westmarch.games.meccg.rules.composition import may_set_out, may_take_in
from westmarch.games.meccg.rules.drawing import sideboard_options, use_sideboard
from westmarch.games.meccg.rules.faces import Ability, Play, apply, face_of
from westmarch.games.meccg.rules.geography import can_travel
from westmarch.games.meccg.rules.grouping import merge
from westmarch.games.meccg.rules.log import confide, log, name_of
from westmarch.games.meccg.rules.places import attach, cast_adrift, discard, discard_from_play, lift, send_to_hand
from westmarch.games.meccg.rules.ringwraiths import may_travel, settle_masterless
from westmarch.games.meccg.rules.sites import reach
from westmarch.games.meccg.rules.status import is_untapped, tap
from westmarch.games.meccg.rules.timing import at_once, offered, rule_action
from westmarch.games.meccg.state import Company, State, Use
from westmarch.kernel.records import NOTHING, PASS, Decision, Option
from westmarch.kernel.scripts import question, script, step


@script("meccg.organize")
def organize(g: Play) -> None:
    seat, _ = turn_order(g)
    _begin(g)
    settle(g, "organization", 0)
    window(g, "organization")
    settle_masterless(g)
    while overstretched := _too_many_followers(g):
        _let_go(g, choose(g, seat, "let-go", "", overstretched, False).card)
    while surplus := _surplus(g):
        _turn_away(g, choose(g, seat, "overflow", "", surplus, False).card)
    for hazard in _hazards_on_kin(g):
        _burden(g, hazard, _ask_burdened(g, hazard).card)
    while _has_idle_kin(g):
        if (move := _ask_move(g)) == PASS:
            _reunite(g)
            break
        apply(g, use_of(move, seat), _declare_movement)
    window(g, "organization-end")


def destinations(s: State, company: Company) -> list[int]:
    """From the location deck, or among the sites that the player's other companies are at or bound for."""
    if not may_set_out(s, company):
        return []
    codes, origin, regions = s.codes, s.codes[company.site], reach(s, company)
    others = [other for other in companies_of(s, company.seat) if other is not company]
    taken = [codes[o.destination] for o in others if o.destination != NOTHING and codes[o.site] == origin]
    in_use = [site for other in others for site in (other.site, other.destination) if site != NOTHING]
    # A Haven may be offered twice: face up where it is in play, and as a secret copy.
    sites = {(codes[site], site in s.pieces): site for site in (*s.players[company.seat].sites, *in_use)}
    near = [site for (code, _), site in sites.items() if can_travel(origin, code, regions) and code not in taken]
    return [site for site in near if may_travel(s, company, codes[site])] if has_ringwraith(s, company) else near


def _moves_of(s: State, companies: list[Company]) -> list[Option]:
    return [
        Option("move", site, "rule:move", (NOTHING, company.id, "", NOTHING))
        for company in companies
        if company.destination == NOTHING
        for site in destinations(s, company)
    ]


@offered("organization")
def _moves(s: State, seat: int) -> list[Option]:
    return _moves_of(s, companies_of(s, seat))


@at_once("move")
def _declare_movement(s: State, use: Use) -> None:
    name = name_of(s, use.target)
    if use.card in s.pieces:
        log(s, "heads-for", character=name, site=s.codes[use.card])
    else:
        lift(s, use.card)
        log(s, "sets-out", character=name)
        confide(s, use.seat, "you-head-for", site=s.codes[use.card])
    s.companies[use.target].destination = use.card


@offered("organization")
def _wizards_errands(s: State, seat: int) -> list[Option]:
    avatar = avatar_of(s, seat)
    return sideboard_options(s, seat, avatar) if avatar != NOTHING and is_untapped(s, avatar) else []


@offered("hazard")
def _nazguls_errands(s: State, seat: int) -> list[Option]:
    company = s.companies[s.company]
    wraiths = [p.id for p in s.pieces.values() if p.owner == seat and face_of(s, p.id).race == "Nazgûl"]
    attacker = NOTHING if s.attack is None else s.attack.foe.card
    if not wraiths or company.hazards >= stats.hazard_limit(s, company):
        return []
    ready = [card for card in wraiths if card != attacker and is_untapped(s, card)]
    return [option for card in ready for option in sideboard_options(s, seat, card)]


def _pay_for_errand(s: State, use: Use) -> None:
    if use.seat == s.active:
        tap(s, use.card)
    else:
        s.companies[s.company].hazards += 1
        discard(s, use.card)


def _run_errand(g: Play, use: Use) -> None:
    use_sideboard(g, use.seat, use.choice, use.seat == turn_order(g)[0])


rule_action("sideboard", Ability(effect=_run_errand, pay=_pay_for_errand, immediate=True))


@step("meccg.begin-organization")
def _begin(s: State) -> None:
    force.announce(s, "organization-begins")


@step("meccg.too-many-followers")
def _too_many_followers(s: State) -> tuple[int, ...]:
    for leader in characters_of(s, s.active):
        followers = [follower for follower in followers_of(s, leader) if not face_of(s, follower).is_ringwraith]
        if followers and stats.free_influence(s, leader) < 0:
            return tuple(followers)
    return ()


@step("meccg.let-go")
def _let_go(s: State, follower: int) -> None:
    cast_adrift(s.pieces[follower])


@step("meccg.surplus")
def _surplus(s: State) -> tuple[int, ...]:
    """Who may be the next to go, while general influence is exceeded. Otherwise it takes in whoever is adrift."""
    pieces = [s.pieces[member] for member in characters_of(s, s.active)]
    if stats.general_influence_left(s, s.active, counting_adrift=True) < 0:
        mortals = [p for p in pieces if not face_of(s, p.id).facts.avatar]
        newcomers = [p.id for p in mortals if f"newcomer:{p.id}" in s.notes]
        free = [p for p in mortals if p.leader == NOTHING and not force.holds(s, "no-discard", p.id)]
        if surplus := newcomers or [p.id for p in free if p.adrift] or [p.id for p in free]:
            return tuple(surplus)
    for piece in pieces:
        piece.adrift = False
    return ()


@step("meccg.turn-away")
def _turn_away(s: State, character: int) -> None:
    if f"newcomer:{character}" in s.notes:
        send_to_hand(s, character, "ruling:influence")
    else:
        discard_from_play(s, character, "general-influence")


@step("meccg.hazards-on-kin")
def _hazards_on_kin(s: State) -> tuple[int, ...]:
    """Those that lie with a company which has split."""
    kin = [company for company in companies_of(s, s.active) if company.family != NOTHING]
    return tuple([card for company in kin for card in company.attached if face_of(s, card).is_hazard])


@question("meccg.burdened")
def _ask_burdened(s: State, hazard: int) -> Decision:
    family = s.companies[s.pieces[hazard].host].family
    options = [Option("choose", company.id) for company in companies_of(s, s.active) if company.family == family]
    return decide(1 - s.active, "choose", options, card=s.codes[hazard])


@step("meccg.burden")
def _burden(s: State, hazard: int, company: int) -> None:
    attach(s, s.pieces[hazard], company)


def _idle_kin(s: State) -> list[Company]:
    """Of the companies that one has split into, all but one must move."""
    idle = [c for c in companies_of(s, s.active) if c.family != NOTHING and c.destination == NOTHING]
    return [company for company in idle if sum([other.family == company.family for other in idle]) > 1]


@step("meccg.has-idle-kin")
def _has_idle_kin(s: State) -> bool:
    return bool(_idle_kin(s))


@question("meccg.must-move")
def _ask_move(s: State) -> Decision:
    return decide_in_secret(s, s.active, "must-move", _moves_of(s, _idle_kin(s)))


@step("meccg.reunite")
def _reunite(s: State) -> None:
    """A split is undone where it leaves several companies with nowhere to go."""
    staying: dict[int, Company] = {}
    for company in _idle_kin(s):
        first = staying.setdefault(company.family, company)
        if first is not company and may_take_in(s, first, company.members):
            merge(s, company, first)
