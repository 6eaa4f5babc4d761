"""Combat between companies. The attacker is the player whose turn it is, and each strike is a duel."""

from typing import Final, Literal

from msgspec.structs import replace

from westmarch.games.meccg.rules import foes, force, stats
from westmarch.games.meccg.rules.alignment import if_minions_play
from westmarch.games.meccg.rules.asking import choose, decide, rule_option
from westmarch.games.meccg.rules.chain import marks, settle, turn_order, window
from westmarch.games.meccg.rules.checks import body_check
from westmarch.games.meccg.rules.combat import forestall
from westmarch.games.meccg.rules.companies import are_together, companies_of, figures
from westmarch.games.meccg.rules.faces import Play, face_of, owner_of
from westmarch.games.meccg.rules.log import log, name_of
from westmarch.games.meccg.rules.places import disband, eliminate
from westmarch.games.meccg.rules.second_rolls import choose_rolls, roll_for_strike
from westmarch.games.meccg.rules.status import is_untapped, wound
from westmarch.games.meccg.rules.strikes import (
    begin_strike,
    bequeath,
    end_strike,
    is_shielded,
    spend_excess,
    tap_for_facing,
    under_way,
)
from westmarch.games.meccg.state import Attack, Check, Company, Foe, State, Strike
from westmarch.kernel.piles import without
from westmarch.kernel.records import NOTHING, PASS, Decision, Option
from westmarch.kernel.scripts import question, script, step

Stage = Literal["untapped", "attacker", "rest"]
"""Of pairing off: the defender's untapped figures, then the attacker's, then whoever the defender has left."""

_STAGES: Final[tuple[Stage, ...]] = ("untapped", "attacker", "rest")


def quarries(s: State, company: Company) -> tuple[int, ...]:
    """The companies that it could attack once inside its site. A turn has one such attack or one influence attempt."""
    if s.players[0].minion == s.players[1].minion or not company.members or {"influenced", "clashed"} & set(s.notes):
        return ()
    if force.holds(s, "no-clash", company.id):
        return ()
    others = companies_of(s, 1 - company.seat)
    return tuple([other.id for other in others if other.members and are_together(s, company, other)])


def strike_for(s: State, seat: int, pairing: Option) -> Strike:
    """The option's card is the seat's own figure, and its target the opposing one."""
    own, other = pairing.card, int(pairing.targets[1])
    return Strike(other, striker=own) if seat == s.active else Strike(own, striker=other)


@if_minions_play
@script("meccg.clash", only_if=lambda s: bool(quarries(s, s.companies[s.company])))
def offer_clash(g: Play) -> None:
    """As the site phase of a company that has entered its site ends."""
    if (quarry := _ask_quarry(g).card) == NOTHING:
        return
    _begin(g, quarry)
    window(g, "attack")
    _, waiting = marks(g)
    if _stands(g):
        settle(g, "reflex", waiting)
        _pair_off(g)
        _, defender = turn_order(g)
        while targets := _unresolved(g):
            _duel(g, choose(g, defender, "strike-order", "", targets, False).card)
    _conclude(g)
    settle(g, "reflex", waiting)
    _end(g)


@script("meccg.clash-pair-off")
def _pair_off(g: Play) -> None:
    attacker, defender = turn_order(g)
    _count_strikes(g)
    for stage in _STAGES:
        while (pairing := _ask_pairing(g, stage)) != PASS:
            _pair(g, attacker if stage == "attacker" else defender, pairing)


@script("meccg.duel")
def _duel(g: Play, target: int) -> None:
    begin_strike(g, target)
    window(g, "striking")
    spend_excess(g)
    _turn_to_the_defender(g)
    window(g, "strike")
    _, waiting = marks(g)
    choose_rolls(g)
    check = _roll(g)
    settle(g, "reflex", waiting)
    if check is not None:
        if _falls(g, check.character, body_check(g, check)):
            bequeath(g, check.character, 0)
            _slay(g, check.character, check.cause)
        settle(g, "reflex", waiting)
    end_strike(g)


def _attack(s: State) -> Attack:
    assert s.attack is not None
    return s.attack


def _fighters(s: State, company: int) -> list[int]:
    """An ally that cannot be struck deals no strike either."""
    return [figure for figure in figures(s, s.companies[company]) if not force.holds(s, "no-strike", figure)]


@question("meccg.clash-quarry")
def _ask_quarry(s: State) -> Decision:
    options = [Option("choose", company) for company in quarries(s, s.companies[s.company])]
    return decide(s.active, "clash", [*options, PASS])


@step("meccg.begin-clash")
def _begin(s: State, quarry: int) -> None:
    first, *others = dict.fromkeys([face_of(s, member).race for member in s.companies[s.company].members])
    leader = name_of(s, s.company)
    foe = Foe(leader, "company", first, 0, 0, kin=tuple(others), company=quarry, rivals=s.company)
    s.attack = Attack(foe, open=False)
    s.attack.foe = replace(foe, strikes=len(_fighters(s, s.company)))
    s.notes = (*[note for note in s.notes if not note.startswith("wielded:")], "clashed")
    log(s, "clashes", character=leader, target=name_of(s, quarry))
    forestall(s)


@step("meccg.clash-stands")
def _stands(s: State) -> bool:
    attack = _attack(s)
    if not attack.cancelled:
        force.announce(s, "attack-stands", attack.foe.company)
    return not attack.cancelled


@step("meccg.count-clash-strikes")
def _count_strikes(s: State) -> None:
    """Some of the attackers may have gone since it began."""
    attack = _attack(s)
    gone = attack.foe.strikes - len(_fighters(s, attack.foe.rivals))
    attack.assigned, attack.excess = True, max(0, foes.strike_count(s, attack.foe) - gone)


@question("meccg.clash-pairing")
def _ask_pairing(s: State, stage: Stage) -> Decision:
    attack = _attack(s)
    engaged = [strike.striker for strike in attack.strikes]
    strikers = [figure for figure in _fighters(s, attack.foe.rivals) if figure not in engaged]
    targets = foes.assignable(s, attack) if attack.excess else []
    if stage != "rest" and len(strikers) == len(targets) == len(foes.exposed(s, attack)) == 1:
        pairs = []  # there is nothing to choose
    elif stage == "attacker":
        pairs = [(own, other) for own in strikers if is_untapped(s, own) for other in targets]
    else:
        ready = [own for own in targets if stage == "rest" or is_untapped(s, own) or force.holds(s, "as-untapped", own)]
        pairs = [(own, other) for own in ready for other in strikers]
    options = [rule_option("face", own, target=other) for own, other in pairs]
    options += [] if options and stage == "rest" else [PASS]
    return decide(s.active if stage == "attacker" else 1 - s.active, "pair", options, stage=stage, amount=attack.excess)


@step("meccg.clash-pair")
def _pair(s: State, seat: int, pairing: Option) -> None:
    attack, strike = _attack(s), strike_for(s, seat, pairing)
    attack.strikes += (strike,)
    attack.excess -= 1
    log(s, "faces", character=s.codes[strike.target], card=s.codes[strike.striker])


@step("meccg.unresolved-duels")
def _unresolved(s: State) -> tuple[int, ...]:
    return foes.yet_to_face(s, _attack(s))


@step("meccg.turn-to-the-defender")
def _turn_to_the_defender(s: State) -> None:
    """Each side may play one card that needs a skill."""
    attack, current = under_way(s)
    foes.amend(attack, replace(current, skill_played=False))


@step("meccg.roll-duel")
def _roll(s: State) -> Check | None:
    """Returns the body check that the loser must make, if any."""
    attack, current = under_way(s)
    if not foes.is_joined(s, current) or current.outcome == "cancelled":
        return None
    blow, margin = foes.reverse(current), 0
    if current.outcome == "pending":
        dealt = _throw(s, current.striker, foes.force_of(s, attack.foe, current))
        margin = _throw(s, current.target, foes.prowess_against(s, current)) - dealt
    lost = None if margin == 0 else current if margin < 0 else blow
    shielded = lost is not None and not force.holds(s, "no-wound", lost.target) and is_shielded(s, lost.target)
    tap_for_facing(s, blow)
    tap_for_facing(s, current)
    if lost is None or shielded or force.holds(s, "no-wound", lost.target):
        if current.outcome == "pending" and not shielded:
            log(s, "strike-ineffectual", character=s.codes[current.target])
        foes.amend(attack, replace(current, outcome="ineffectual"))
        return None
    check = _check_for(s, attack.foe, lost)
    foes.amend(attack, replace(current, outcome="wounded" if lost is current else "defeated"))
    wound(s, lost.target, check.cause)
    return check


def _throw(s: State, figure: int, prowess: int) -> int:
    dice = roll_for_strike(s, figure)
    log(s, "duels", character=s.codes[figure], result=dice["total"] + prowess, **dice)
    return dice["total"] + prowess


def _check_for(s: State, foe: Foe, lost: Strike) -> Check:
    """What would lower the body of an attack, or of a strike that the winner faces, adds to the roll."""
    loser, winner = lost.target, lost.striker
    body = stats.body(s, loser)
    changes = force.steps_of(s, "attack-body", foe, body) if owner_of(s, loser) == s.active else []
    changes += force.steps_of(s, "strike-body", winner, body + sum([amount for _, amount in changes]))
    again = [("wounded", 1)] if s.pieces[loser].status == "wounded" else []
    return Check("body", loser, s.codes[winner], bonuses=(*again, *[(code, -amount) for code, amount in changes]))


@step("meccg.falls-in-duel")
def _falls(s: State, loser: int, margin: int) -> bool:
    if loser in s.pieces:
        force.announce(s, "body-checked", loser)
    return margin > 0 and loser in s.pieces


@step("meccg.slay")
def _slay(s: State, figure: int, cause: str) -> None:
    eliminate(s, figure, cause)
    if face_of(s, figure).is_character:
        owner = owner_of(s, figure)
        s.players[owner].removed = without(s.players[owner].removed, figure)
        s.players[1 - owner].kills += (figure,)


@step("meccg.conclude-clash")
def _conclude(s: State) -> None:
    attack = _attack(s)
    attack.outcome = "cancelled" if attack.cancelled else "survived"
    force.announce(s, "attack-ends", attack.foe.company)


@step("meccg.end-clash")
def _end(s: State) -> None:
    defenders, s.attack = s.companies[_attack(s).foe.company], None
    force.expire(s, "attack")
    if not defenders.members:
        disband(s, defenders)
