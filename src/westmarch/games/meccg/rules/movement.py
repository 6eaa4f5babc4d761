"""The movement and hazard phase of each company."""

from functools import cache
from typing import Final

from westmarch.games.meccg.rules import force, stats
from westmarch.games.meccg.rules.alignment import has_ringwraith
from westmarch.games.meccg.rules.asking import choose, decide, rule_option
from westmarch.games.meccg.rules.chain import act, poll_window, settle, turn_order
from westmarch.games.meccg.rules.companies import are_together, companies_of, is_moving, size_of
from westmarch.games.meccg.rules.composition import burdens_a_lone_rider, get_along, may_take_in
from westmarch.games.meccg.rules.drawing import draw_up_to, reset_hand
from westmarch.games.meccg.rules.editions import edition_of
from westmarch.games.meccg.rules.faces import FACES, Play, face_of
from westmarch.games.meccg.rules.geography import path_through, region_routes, starter_path
from westmarch.games.meccg.rules.grouping import call_off_journey, merge, relocate, send_back
from westmarch.games.meccg.rules.log import log, name_of
from westmarch.games.meccg.rules.places import disband, discard_from_play, put_into_play
from westmarch.games.meccg.rules.ringwraiths import may_travel
from westmarch.games.meccg.rules.sites import reach
from westmarch.games.meccg.state import Company, State
from westmarch.games.meccg.terms import Hook
from westmarch.kernel.piles import without
from westmarch.kernel.records import NOTHING, PASS, Decision, Option
from westmarch.kernel.scripts import question, script, step

LEAST_HAZARD_LIMIT: Final = 2
LEAST_MIND_TO_DRAW: Final = 3

_ORDER_DEPENDENT: Final[tuple[Hook, ...]] = ("region-type", "site-type")


@script("meccg.move-companies")
def move_companies(g: Play) -> None:
    _, opponent = turn_order(g)
    _order_effects(g, opponent)
    while (company := next_company(g)) != NOTHING:
        _move(g, company)
    while crowded := _crowded(g):
        _turn_back(g, choose(g, opponent, "send-back", "", crowded, False).card)
    _arrive(g)
    while (pair := _ask_merge(g)) != PASS:
        _merge(g, pair)


def next_company(g: Play) -> int:
    return _ask_company(g).card


@question("meccg.next-company")
def _ask_company(s: State) -> Decision:
    waiting = [company for company in companies_of(s, s.active) if company.members and not company.done]
    return decide(s.active, "company", [Option("choose", company.id) for company in waiting], phase=s.phase)


@script("meccg.move")
def _move(g: Play, company: int) -> None:
    seats = turn_order(g)
    if _reveal_site(g, company):
        draws = _set_out(g, _ask_route(g))
        for seat, most in zip(seats, draws, strict=True):
            draw_up_to(g, seat, most)
    _face_hazards(g, seats)
    _halt(g)
    settle(g, "reflex", 0)
    _leave_origin(g)
    for seat in seats:
        reset_hand(g, seat)


@script("meccg.hazards")
def _face_hazards(g: Play, seats: tuple[int, int]) -> None:
    """It ends when the hazard player is done, and the other then does nothing more."""
    while True:
        while _stir(g):
            settle(g, "movement", 0)
        if (acted := poll_window(g, seats, "movement", False)) is not None:
            act(g, "movement", acted[0], acted[1])
        elif (acted := poll_window(g, seats[:1], "movement-end", False)) is not None:
            act(g, "movement-end", acted[0], acted[1])
        else:
            return


def _order_effects(g: Play, seat: int) -> None:
    """Where several cards change the types of regions or of sites, the hazard player orders them for the turn."""
    for hook in _ORDER_DEPENDENT:
        rivals = _changing_all(g, hook)
        while len(rivals) > 1:
            first = choose(g, seat, "precedence", "", rivals, False).card
            rivals = tuple([card for card in rivals if card != first])
            _put_last(g, rivals)


@step("meccg.order-dependent")
def _changing_all(s: State, hook: Hook) -> tuple[int, ...]:
    """A site's own text comes first. A card that lies with a site was played on it as the others had made it."""
    cards = [u.card for u in s.in_force.get(hook, ()) if u.card in s.pieces and face_of(s, u.card).kind != "site"]
    return tuple(dict.fromkeys([card for card in cards if s.pieces[card].host == NOTHING]))


@step("meccg.put-last")
def _put_last(s: State, cards: tuple[int, ...]) -> None:
    for card in cards:
        s.pieces[card] = s.pieces.pop(card)
    force.rebuild(s)


@step("meccg.reveal-site")
def _reveal_site(s: State, number: int) -> bool:
    """Returns whether the company moves."""
    company = s.companies[number]
    s.company, company.done = number, True
    company.hazards, company.guarded = 0, False
    limit = max(LEAST_HAZARD_LIMIT, size_of(s, company.members))
    company.base_limit = (limit + 1) // 2 if "hazards-sideboarded" in s.notes else limit
    name, destination = name_of(s, number), company.destination
    if destination != NOTHING:
        if destination not in s.pieces:
            put_into_play(s, destination)
        if may_travel(s, company, s.codes[destination]):
            log(s, "moves", character=name, origin=s.codes[company.site], site=s.codes[destination])
            return True
        log(s, "too-far", character=name, site=s.codes[destination])
        call_off_journey(s, company)
    log(s, "stays", character=name, site=s.codes[company.site])
    return False


@cache
def _routes(origin: str, destination: str, regions: int) -> tuple[Option, ...]:
    start, end = FACES[origin].site.region, FACES[destination].site.region
    routes = region_routes(start, end, regions, FACES[origin].is_minion)
    options = [Option("route", NOTHING, "regions", route) for route in routes]
    starter = [Option("route", NOTHING, "starter", (start, end))] if starter_path(origin, destination) else []
    return (*starter, *options)


@question("meccg.route")
def _ask_route(s: State) -> Decision:
    company = s.companies[s.company]
    origin, destination = s.codes[company.site], s.codes[company.destination]
    return decide(s.active, "route", _routes(origin, destination, reach(s, company)), site=destination)


@step("meccg.set-out")
def _set_out(s: State, route: Option) -> tuple[int, int]:
    """Returns how many cards each player may draw."""
    company = s.companies[s.company]
    origin, destination = face_of(s, company.site), face_of(s, company.destination)
    regions = tuple([str(region) for region in route.targets])
    company.path = starter_path(origin.code, destination.code) if route.detail == "starter" else path_through(regions)
    company.en_route = company.moved = True
    company.by_regions = route.detail == "regions"
    log(s, "route", way=str(route.detail), amount=len(company.path))
    force.announce(s, "moved", company.id)
    site = (origin if destination.is_haven else destination).site
    led = any(face_of(s, m).facts.avatar or stats.mind(s, m) >= LEAST_MIND_TO_DRAW for m in company.members)
    own = force.fold(s, "draws", company.id, site.draw) if led else 0
    return own, force.fold(s, "opponent-draws", company.id, site.opponent_draw)


@step("meccg.stir")
def _stir(s: State) -> bool:
    """Returns whether a passive condition waits."""
    if is_moving(s.companies[s.company]):
        force.announce(s, "moving", s.company)
    return bool(s.pending)


@step("meccg.halt")
def _halt(s: State) -> None:
    company = s.companies[s.company]
    company.halted_at = s.serial
    if not company.sent_back:
        force.announce(s, "movement-ends", company.id)


@step("meccg.leave-origin")
def _leave_origin(s: State) -> None:
    company = s.companies[s.company]
    if is_moving(company):
        company.origin = company.site
        relocate(s, company, company.destination)
    force.expire(s, "movement")


@step("meccg.crowded")
def _crowded(s: State) -> tuple[int, ...]:
    """Of companies that would make too large a one by joining, those that have a site of origin to go back to."""
    companies = [company for company in companies_of(s, s.active) if company.members]
    for host in companies:
        there = [company for company in companies if company.site == host.site]
        guests = tuple([member for company in there if company is not host for member in company.members])
        travellers = tuple([company.id for company in there if company.moved])
        must_join = guests and not face_of(s, host.site).is_haven
        if must_join and travellers and (f"crowded:{host.site}" in s.notes or not may_take_in(s, host, guests)):
            return travellers
    return ()


@step("meccg.turn-back")
def _turn_back(s: State, number: int) -> None:
    """Its site of origin has been put away by now, and comes back as it was."""
    company = s.companies[number]
    player, origin = s.players[company.seat], company.origin
    if edition_of(s).crowd_leaves_one:
        s.notes += (f"crowded:{company.site}",)
    if origin in player.used_sites:
        player.used_sites = without(player.used_sites, origin)
        put_into_play(s, origin).status = "tapped"
    relocate(s, company, origin)
    send_back(s, company, "ruling:crowd")


@step("meccg.arrive")
def _arrive(s: State) -> None:
    s.company = NOTHING
    force.announce(s, "all-have-moved")
    for company in list(s.companies.values()):
        company.en_route = company.done = False
        if not company.members:
            disband(s, company)
    for leaving, staying in _pairs(s):
        if leaving.id in s.companies and staying.id in s.companies and not face_of(s, staying.site).is_haven:
            _meet(s, leaving, staying)


def _meet(s: State, leaving: Company, staying: Company) -> None:
    """Those who cannot abide each other, and have nowhere to go back to, stay apart. A Ringwraith suffers nobody."""
    if get_along(s, staying, leaving.members):
        merge(s, leaving, staying)
    elif has_ringwraith(s, leaving) != has_ringwraith(s, staying):
        mortals = staying if has_ringwraith(s, leaving) else leaving
        for member in mortals.members:
            discard_from_play(s, member, "ruling:influence")
        if not mortals.members:
            disband(s, mortals)


def _pairs(s: State) -> list[tuple[Company, Company]]:
    companies = companies_of(s, s.active)
    return [
        (one, other) for one in companies for other in companies if other.id < one.id and are_together(s, one, other)
    ]


@question("meccg.merge")
def _ask_merge(s: State) -> Decision:
    pairs = [(one, other) for one, other in _pairs(s) if not burdens_a_lone_rider(s, one.members + other.members)]
    joins = [rule_option("join", leaving.id, target=staying.id) for leaving, staying in pairs]
    return decide(s.active, "merge", [*joins, PASS])


@step("meccg.merge-companies")
def _merge(s: State, pair: Option) -> None:
    merge(s, s.companies[pair.card], s.companies[int(pair.targets[1])])
