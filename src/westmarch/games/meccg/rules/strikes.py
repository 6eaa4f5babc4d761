"""The strike sequence."""

from msgspec.structs import replace

from westmarch.games.meccg.rules import foes, force
from westmarch.games.meccg.rules.asking import decide, rule_option
from westmarch.games.meccg.rules.chain import marks, settle, window
from westmarch.games.meccg.rules.checks import body_check
from westmarch.games.meccg.rules.companies import figures, items_of
from westmarch.games.meccg.rules.dice import roll
from westmarch.games.meccg.rules.editions import edition_of
from westmarch.games.meccg.rules.faces import Play, face_of
from westmarch.games.meccg.rules.items import may_bear
from westmarch.games.meccg.rules.log import log
from westmarch.games.meccg.rules.places import attach, eliminate
from westmarch.games.meccg.rules.second_rolls import choose_rolls, roll_for_strike
from westmarch.games.meccg.rules.status import is_untapped, tap, wound
from westmarch.games.meccg.rules.timing import at_once, offered
from westmarch.games.meccg.state import Attack, Check, Foe, State, Strike, Use
from westmarch.games.meccg.terms import Outcome
from westmarch.kernel.records import NOTHING, PASS, Decision, Option
from westmarch.kernel.scripts import question, script, step


@script("meccg.strike")
def strike(g: Play, target: int) -> None:
    begin_strike(g, target)
    window(g, "strike-hazard")
    spend_excess(g)
    window(g, "strike")
    _, waiting = marks(g)
    choose_rolls(g)
    check = _roll(g)
    settle(g, "reflex", waiting)
    if check is not None:
        margin = 1 if check.hopeless else body_check(g, check)
        if _falls(g, margin):
            bequeath(g, target, 0)
            _eliminate(g, target)
        settle(g, "reflex", waiting)
    end_strike(g)


def spend_excess(g: Play) -> None:
    _spend_excess(g, _ask_excess(g))


def bequeath(g: Play, character: int, most: int) -> None:
    """His items may go to his companions: `most` of them to anyone or, with 0, one to each who is unwounded."""
    heirs: tuple[int, ...] = ()
    while (not most or len(heirs) < most) and (gift := _ask_gift(g, character, heirs, not most)) != PASS:
        heirs += (_give(g, gift),)


def under_way(s: State) -> tuple[Attack, Strike]:
    assert s.attack is not None
    return s.attack, s.attack.strikes[s.attack.current]


def settle_strike(s: State, outcome: Outcome, cause: str) -> None:
    """Without a roll."""
    attack, current = under_way(s)
    foes.amend(attack, replace(current, outcome=outcome))
    log(s, "strike-" + outcome, cause, character=s.codes[current.target])


def is_shielded(s: State, figure: int) -> bool:
    """Asked once, of a strike that would wound him: whatever takes the blow in his place is told of it."""
    if not force.holds(s, "shielded", figure):
        return False
    log(s, "shielded", character=s.codes[figure])
    force.announce(s, "strike-shielded", figure)
    return True


@offered("strike")
def _stances(s: State, seat: int) -> list[Option]:
    attack, current = under_way(s)
    if not foes.is_joined(s, current):
        return []
    struck = [other.target for other in attack.strikes]
    helpers = [f for f in figures(s, s.companies[attack.foe.company]) if f not in struck and is_untapped(s, f)]
    options = [rule_option("support", helper) for helper in helpers if seat == foes.defending_seat(s)]
    own = foes.as_faced_by(s, current, seat)
    if is_untapped(s, own.target) and not own.stays_untapped:
        options.append(rule_option("stay-untapped", own.target))
    return options


@at_once("support")
def _support(s: State, use: Use) -> None:
    attack, current = under_way(s)
    tap(s, use.card)
    foes.amend(attack, replace(current, support=current.support + 1))
    log(s, "supports", card=s.codes[use.card], character=s.codes[current.target])


@at_once("stay-untapped")
def _stay_untapped(s: State, use: Use) -> None:
    attack, current = under_way(s)
    if use.card == current.striker:
        foes.amend(attack, replace(current, striker_stays_untapped=True))
    else:
        foes.amend(attack, replace(current, stays_untapped=True))
    log(s, "stays-untapped", character=s.codes[use.card])


@step("meccg.begin-strike")
def begin_strike(s: State, target: int) -> None:
    assert s.attack is not None
    s.attack.current = [other.target for other in s.attack.strikes].index(target)


@question("meccg.excess")
def _ask_excess(s: State) -> Decision:
    attack, current = under_way(s)
    last = all(target == current.target for target in foes.yet_to_face(s, attack))
    amounts = [attack.excess] if last else range(attack.excess + 1)
    options = [Option("amount", NOTHING, amount) for amount in amounts]
    return decide(1 - foes.defending_seat(s), "excess", options, character=s.codes[current.target])


@step("meccg.spend-excess")
def _spend_excess(s: State, option: Option) -> None:
    attack, current = under_way(s)
    if isinstance(option.detail, int) and option.detail:
        attack.excess -= option.detail
        foes.amend(attack, replace(current, excess=option.detail))


@step("meccg.roll-strike")
def _roll(s: State) -> Check | None:
    """Returns the body check that the defender must make, if any."""
    attack, current = under_way(s)
    target, foe = current.target, attack.foe
    if target not in s.pieces or current.outcome == "cancelled":
        return None
    margin = 0
    if current.outcome == "pending":
        dice, against = roll_for_strike(s, target), foes.attack_prowess(s, foe)
        result = dice["total"] + foes.prowess_against(s, current)
        log(s, "strike", foe.code, character=s.codes[target], result=result, against=against, **dice)
        margin = result - against
    if margin < 0 and not foe.detainment and not force.holds(s, "no-wound", target):
        if is_shielded(s, target):
            foes.amend(attack, replace(current, outcome="ineffectual"))
            tap_for_facing(s, current)
            return None
        check = check_for_wound(s, foe, target)
        foes.amend(attack, replace(current, outcome="wounded"))
        wound(s, target, foe.code)
        return check
    outcome: Outcome = "detained" if margin < 0 else "ineffectual" if margin == 0 else _strike_back(s, attack, target)
    if margin < 0:
        tap(s, target)
    tap_for_facing(s, current)
    if current.outcome == "pending":
        settle_strike(s, outcome, "")
    return None


def check_for_wound(s: State, foe: Foe, target: int) -> Check:
    """As he is before the wound."""
    again = s.pieces[target].status == "wounded"
    return Check("body", target, foe.code, bonuses=(("wounded", 1),) if again else (), hopeless=foe.deadly)


def tap_for_facing(s: State, faced: Strike) -> None:
    if not (faced.stays_untapped or force.holds(s, "no-strike-tap", faced.target)):
        tap(s, faced.target)


def _strike_back(s: State, attack: Attack, target: int) -> Outcome:
    if attack.foe.detainment:
        return "defeated" if edition_of(s).detainment_can_be_defeated else "survived"
    body = foes.strike_body(s, attack.foe, target)
    if body is None:
        return "defeated"
    dice = roll(s, s.active)
    log(s, "body-check", character=attack.foe.code, result=dice["total"], against=body, **dice)
    return "defeated" if dice["total"] > body else "survived"


@step("meccg.falls")
def _falls(s: State, margin: int) -> bool:
    attack, current = under_way(s)
    if current.target in s.pieces:
        foes.amend(attack, replace(current, body_margin=margin))
        force.announce(s, "body-checked", current.target)
    return margin > 0 and current.target in s.pieces


@question("meccg.gift")
def _ask_gift(s: State, character: int, heirs: tuple[int, ...], unwounded_only: bool) -> Decision:
    piece = s.pieces[character]
    others = s.companies[piece.company].members if piece.company != NOTHING else ()
    others = tuple([o for o in others if o != character and o not in heirs])
    able = [other for other in others if not unwounded_only or s.pieces[other].status != "wounded"]
    gifts = [
        rule_option("give", item, actor=character, target=heir)
        for item in items_of(s, character)
        for heir in able
        if may_bear(s, face_of(s, item), heir, item)
    ]
    return decide(piece.owner, "give", [*gifts, PASS], character=piece.code)


@step("meccg.give")
def _give(s: State, gift: Option) -> int:
    heir = int(gift.targets[1])
    log(s, "receives", character=s.codes[heir], card=s.codes[gift.card])
    attach(s, s.pieces[gift.card], heir)
    return heir


@step("meccg.eliminate")
def _eliminate(s: State, target: int) -> None:
    eliminate(s, target, under_way(s)[0].foe.code)


@step("meccg.end-strike")
def end_strike(s: State) -> None:
    attack, current = under_way(s)
    if current.outcome == "pending":
        foes.amend(attack, replace(current, outcome="cancelled"))
    force.announce(s, "strike-ends", current.target)
    attack.current = -1
    force.expire(s, "strike")
