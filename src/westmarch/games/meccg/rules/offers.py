"""What a seat may declare at a window, and whether the window opens for it at all."""

from msgspec.structs import replace

from westmarch.games.meccg.rules import foes, force
from westmarch.games.meccg.rules.asking import option_for
from westmarch.games.meccg.rules.companies import company_of
from westmarch.games.meccg.rules.conditions import declarations, hazard_cost, is_taken
from westmarch.games.meccg.rules.faces import ABILITIES, FACES, Ability, face_of
from westmarch.games.meccg.rules.places import discard, put_into_play
from westmarch.games.meccg.rules.stats import hazard_limit
from westmarch.games.meccg.rules.timing import Scene, scene_for, timings_for
from westmarch.games.meccg.state import Foe, State, Use
from westmarch.games.meccg.terms import TURN_ENDING, Moment
from westmarch.kernel.records import NOTHING, PASS, Option


def offers(s: State, seat: int, moment: Moment, responding: bool) -> list[Option]:
    """PASS alone if it holds nothing to declare, but might have for all that its opponent knows."""
    timings = timings_for(s, seat, moment)
    if not timings:
        return []
    scene = scene_for(timings)
    options: list[Option] = []
    opens = moment == "organization" and seat == s.active
    for rule in scene.in_response if responding else scene.rules:
        options += rule(s, seat)
    for hook in scene.hooks:
        for base in s.in_force.get(hook, ()):
            if base.seat == seat and _is_ready(s, ability := ABILITIES[base.ability], base.card):
                uses = _allowed(s, ability, base, responding)
                options += [option for use in uses if (option := option_for("use", use)) not in options]
                opens = opens or (ability.offered_if is not None and bool(declarations(s, ability, base)))
    hand, codes, from_hand = s.players[seat].hand, s.codes, scene.from_hand
    for card in hand:
        if codes[card] in from_hand:
            for ability in from_hand[codes[card]]:
                uses = _allowed(s, ability, Use(ability.key, card, seat), responding)
                if uses and not is_taken(s, FACES[codes[card]]):
                    options += [option_for("play", use) for use in uses]
    return options or ([PASS] if opens or (hand and _might_play(s, seat, scene)) else [])


def hazard_room(s: State) -> int:
    company = s.companies[s.company]
    return hazard_limit(s, company) - company.hazards


def _might_play(s: State, seat: int, scene: Scene) -> bool:
    if scene.broad or (scene.hazardous and (hazard_room(s) > 0 or "free-hazard" in s.in_force)):
        return True
    return any(declarations(s, ability, Use(ability.key, NOTHING, seat)) for ability in scene.probes)


def _is_ready(s: State, ability: Ability, card: int) -> bool:
    return ability.lasting or not ability.taps_card or s.pieces[card].status == "untapped"


def _allowed(s: State, ability: Ability, base: Use, responding: bool) -> list[Use]:
    if (responding and (ability.opens or ability.fights)) or (s.attack and (ability.fights or ability.sends_back)):
        return []
    if ability.counts and (cost := hazard_cost(s, ability, base)) and cost > hazard_room(s):
        return []
    uses = declarations(s, ability, base)
    if ability.weather and ability.verb == "play" and not FACES[ability.code].is_hazard:
        nobody: tuple[int, ...] = ()
        lenders = force.fold(s, "lends", base.seat, nobody)
        uses += [use for lender in lenders for use in declarations(s, ability, replace(base, via=lender))]
    return [use for use in uses if _fits_the_moment(s, ability, use)] if uses else uses


def _fits_the_moment(s: State, ability: Ability, use: Use) -> bool:
    if any(link.use == use and not link.cancelled for link in s.chain):  # or a free action could answer itself for ever
        return False
    if ability.offered_if is not None and not ability.offered_if(s, use):
        return False
    if TURN_ENDING in s.notes and not s.checks and all(link.use.card != use.target for link in s.chain):
        return False
    if ability.skill:
        strike = foes.current_strike(s)
        if strike is not None and strike.skill_played and not s.checks:
            return False
        if ability.skill == "scout" and force.holds(s, "no-scouting", use.actor):
            return False
    if s.phase == "site" and use.seat == s.active and not (ability.from_afar or foes.is_clash(s)):
        company = company_of(s, use.target if use.actor == NOTHING else use.actor)
        if company is not None and not company.entered and company.id != s.company:
            return False
    return not (s.attack is not None and s.attack.assigned and _alters_the_attack(s, ability, use))


def _alters_the_attack(s: State, ability: Ability, use: Use) -> bool:
    """Once strikes are assigned, nothing may be played that would change its numbers, even indirectly."""
    stays = ability.verb == "play" and face_of(s, use.card).kind in ("permanent-event", "long-event")
    goes = ability.discards_target and use.target in s.pieces
    if s.attack is None or not (stays or goes):
        return False
    after = s.copy()
    if goes:
        discard(after, use.target)
    else:
        put_into_play(after, use.card, use.target)
    return _numbers(after, s.attack.foe) != _numbers(s, s.attack.foe)


def _numbers(s: State, foe: Foe) -> tuple[int, int, int | None]:
    return foes.strike_count(s, foe), foes.attack_prowess(s, foe), foes.attack_body(s, foe)
