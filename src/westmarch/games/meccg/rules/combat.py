"""An attack: the chance to cancel it, the assigning of its strikes, and how it ends."""

from msgspec.structs import replace

from westmarch.games.meccg.rules import foes, force
from westmarch.games.meccg.rules.asking import choose, decide, rule_option
from westmarch.games.meccg.rules.chain import marks, settle, turn_order, window
from westmarch.games.meccg.rules.checks import corruption_check
from westmarch.games.meccg.rules.detainment import detains
from westmarch.games.meccg.rules.editions import edition_of
from westmarch.games.meccg.rules.faces import Face, Play, face_of
from westmarch.games.meccg.rules.geography import is_home
from westmarch.games.meccg.rules.log import log, name_of
from westmarch.games.meccg.rules.status import is_untapped, tap
from westmarch.games.meccg.rules.strikes import strike
from westmarch.games.meccg.rules.timing import at_once, offered
from westmarch.games.meccg.state import Attack, Foe, State, Strike, Use
from westmarch.games.meccg.terms import Outcome
from westmarch.kernel.piles import without
from westmarch.kernel.records import DONE, NOTHING, PICK, Decision, Message, Option
from westmarch.kernel.scripts import question, script, step


@script("meccg.attack")
def fight(g: Play, foe: Foe) -> tuple[Outcome, tuple[Strike, ...]]:
    """Against the company whose phase it is."""
    if not _begin(g, foe):
        return "cancelled", ()
    window(g, "attack")
    _, waiting = marks(g)
    if _stands(g):
        settle(g, "reflex", waiting)
        _assign(g)
        while _next_strike(g):
            pass
    outcome, strikes = _conclude(g)
    settle(g, "reflex", waiting)
    _end(g)
    if foe.wound_check is not None:
        wounded = tuple([resolved.target for resolved in strikes if resolved.outcome == "wounded"])
        check_each(g, wounded, foe.wound_check, foe.code)
    return outcome, strikes


@script("meccg.bare-strikes")
def strike_without_attack(g: Play, foe: Foe) -> None:
    """Nothing that cancels, modifies or follows from an attack applies."""
    _begin_strikes(g, foe)
    _assign(g)
    while _next_strike(g):
        pass
    _end_strikes(g)


@step("meccg.begin-bare-strikes")
def _begin_strikes(s: State, foe: Foe) -> None:
    s.attack = Attack(replace(foe, company=s.company, bare=True), open=False)


@step("meccg.end-bare-strikes")
def _end_strikes(s: State) -> None:
    s.attack = None
    force.expire(s, "attack")


@script("meccg.check-each")
def check_each(g: Play, characters: tuple[int, ...], modifier: int, cause: str) -> None:
    """Corruption checks, in the order that the defender chooses."""
    seat, _ = turn_order(g)
    while waiting := _still_there(g, characters):
        character = choose(g, seat, "check-order", cause, waiting, False).card
        corruption_check(g, character, modifier, cause)
        characters = without(waiting, character)


def isolate(g: Play, attacks: tuple[Foe, ...]) -> tuple[Foe, ...]:
    """All of them, unless an effect leaves only one, which the attacker chooses."""
    if len(attacks) < 2 or not _is_reduced(g, attacks[0]):
        return attacks
    tag = _ask_attack(g, attacks).detail
    return (replace(next(foe for foe in attacks if foe.tag == tag), isolated=True),)


def cancel_attack(s: State, cause: str) -> None:
    assert s.attack is not None
    s.attack.cancelled = True
    log(s, "attack-cancelled", cause, card=s.attack.foe.code)


def forestall(s: State) -> None:
    """Cancel the attack that has just begun, if an effect in force does so unasked."""
    if s.attack is not None and can_be_cancelled(s) and (canceller := force.fold(s, "canceller", s.attack.foe, "")):
        cancel_attack(s, canceller)


def can_be_cancelled(s: State) -> bool:
    attack = s.attack
    return attack is not None and not (attack.cancelled or attack.assigned or attack.foe.uncancellable)


@offered("cancel")
def _home_defenders(s: State, seat: int) -> list[Option]:
    if s.attack is None or s.attack.foe.kind != "automatic" or not can_be_cancelled(s):
        return []
    company = s.companies[s.company]
    locals_ = [member for member in company.members if _defends(s, face_of(s, member), face_of(s, company.site))]
    return [rule_option("defend-home", member) for member in locals_ if is_untapped(s, member)]


def _defends(s: State, character: Face, site: Face) -> bool:
    return site.name in character.facts.home_sites if edition_of(s).home_must_be_named else is_home(character, site)


@at_once("defend-home")
def _defend_home(s: State, use: Use) -> None:
    tap(s, use.card)
    log(s, "defends-home", "ruling:home", character=s.codes[use.card])
    cancel_attack(s, s.codes[use.card])


@step("meccg.still-there")
def _still_there(s: State, characters: tuple[int, ...]) -> tuple[int, ...]:
    return tuple([member for member in s.companies[s.company].members if member in characters])


@step("meccg.is-reduced")
def _is_reduced(s: State, foe: Foe) -> bool:
    return force.holds(s, "one-attack", foe)


@question("meccg.which-attack")
def _ask_attack(s: State, attacks: tuple[Foe, ...]) -> Decision:
    tags = dict.fromkeys([foe.tag for foe in attacks])
    return decide(1 - s.active, "attack", [Option("attack", NOTHING, tag) for tag in tags])


@step("meccg.begin-attack")
def _begin(s: State, foe: Foe) -> bool:
    if not s.companies[s.company].members or (foe.victim != NOTHING and foe.victim not in s.pieces):
        return False
    foe = replace(foe, company=s.company)
    foe = replace(foe, detainment=detains(s, foe))
    s.attack = Attack(foe, open=s.phase == "movement" and foe.kind == "creature" and not s.chain)
    s.notes = tuple([note for note in s.notes if not note.startswith("wielded:")])
    strikes, prowess = 0 if foe.each else foes.strike_count(s, foe), foes.attack_prowess(s, foe)
    victim = name_of(s, s.company)
    log(s, "attacks", card=foe.code, race=f"race:{foe.race}", character=victim, strikes=strikes, prowess=prowess)
    forestall(s)
    return True


@step("meccg.attack-stands")
def _stands(s: State) -> bool:
    assert s.attack is not None
    if not s.attack.cancelled:
        force.announce(s, "attack-stands", s.company)
    return not s.attack.cancelled


@script("meccg.assign")
def _assign(g: Play) -> None:
    if _count_strikes(g):
        for seat in turn_order(g):
            picked: tuple[int, ...] = ()
            while (card := _ask_assign(g, seat, picked).card) != NOTHING:
                _aim(g, card)
                picked += (card,)


@step("meccg.count-strikes")
def _count_strikes(s: State) -> bool:
    """Returns whether there is any choice in assigning them."""
    attack = s.attack
    assert attack is not None
    attack.assigned = True
    exposed = foes.exposed(s, attack)
    attack.excess = foes.strikes_to_assign(s, attack)
    if len(exposed) > (1 if attack.foe.lone else attack.excess):
        return True
    while attack.excess and (open_ := foes.assignable(s, attack)):
        _assign_to(attack, open_[0])
    return False


@question("meccg.assign-strike")
def _ask_assign(s: State, seat: int, picked: tuple[int, ...]) -> Decision:
    attack = s.attack
    assert attack is not None
    candidates = foes.assignable(s, attack) if attack.excess else []
    if seat == s.active:
        ready = [c for c in candidates if is_untapped(s, c) or force.holds(s, "as-untapped", c)]
        options = [*[Option(PICK, card) for card in ready if not attack.foe.chooses], DONE]
    else:
        options = [Option(PICK, card) for card in candidates] or [DONE]
    prompt = Message("meccg-ask-assign", {"amount": attack.excess, "side": "own" if seat == s.active else "other"})
    return Decision(seat, prompt, tuple(options), (), bool(picked), tuple([Option(PICK, card) for card in picked]))


@step("meccg.aim-strike")
def _aim(s: State, card: int) -> None:
    assert s.attack is not None
    _assign_to(s.attack, card)


def _assign_to(attack: Attack, card: int) -> None:
    attack.strikes += (Strike(card),)
    attack.excess -= 1


@script("meccg.next-strike")
def _next_strike(g: Play) -> bool:
    targets, is_open, seat = _unresolved(g)
    if targets and is_open:
        window(g, "between-strikes")
        targets, _, _ = _unresolved(g)
    if targets:
        strike(g, choose(g, seat, "strike-order", "", targets, False).card)
    return bool(targets)


@step("meccg.unresolved-strikes")
def _unresolved(s: State) -> tuple[tuple[int, ...], bool, int]:
    assert s.attack is not None
    return foes.yet_to_face(s, s.attack), s.attack.open, s.active


@step("meccg.conclude-attack")
def _conclude(s: State) -> tuple[Outcome, tuple[Strike, ...]]:
    attack = s.attack
    assert attack is not None
    if attack.cancelled:
        attack.outcome = "cancelled"
    elif attack.strikes and all(strike.outcome == "defeated" for strike in attack.strikes):
        attack.outcome = "defeated"
        log(s, "attack-defeated", card=attack.foe.code)
        force.announce(s, "attack-defeated", s.company)
    else:
        attack.outcome = "survived"
    force.announce(s, "attack-ends", s.company)
    return attack.outcome, attack.strikes


@step("meccg.end-attack")
def _end(s: State) -> None:
    assert s.attack is not None
    s.companies[s.company].faced += (s.attack.foe,)
    s.attack = None
    force.expire(s, "attack")
