"""A strike for which a player rolls twice, and chooses. He may want to tie, or even to lose."""

from msgspec.structs import replace

from westmarch.games.meccg.rules import foes, force
from westmarch.games.meccg.rules.alignment import if_minions_play
from westmarch.games.meccg.rules.asking import decide
from westmarch.games.meccg.rules.dice import roll
from westmarch.games.meccg.rules.faces import Play, owner_of
from westmarch.games.meccg.rules.log import log
from westmarch.games.meccg.state import State, Strike
from westmarch.kernel.records import NOTHING, Decision, Option
from westmarch.kernel.scripts import question, script, step


def _strike(s: State) -> Strike:
    strike = foes.current_strike(s)
    assert strike is not None
    return strike


def _brings_a_choice(s: State) -> bool:
    strike = _strike(s)
    is_doubled = any(force.holds(s, "second-roll", f) for f in (strike.striker, strike.target) if f in s.pieces)
    return is_doubled and strike.outcome == "pending" and strike.target in s.pieces and foes.is_joined(s, strike)


@if_minions_play
@script("meccg.choose-rolls", only_if=_brings_a_choice)
def choose_rolls(g: Play) -> None:
    for figure in _rollers(g):
        _roll_ahead(g, figure)
        _keep(g, figure, _ask_roll(g, figure))


def roll_for_strike(s: State, figure: int) -> dict[str, int]:
    """The roll that his player has kept, if he made any ahead."""
    seat = owner_of(s, figure)
    for kept in _strike(s).rolls:
        if kept.seat == seat:
            s.roll = kept
            return {"first": kept.dice[0], "second": kept.dice[1], "total": sum(kept.dice)}
    return roll(s, seat)


@step("meccg.rollers")
def _rollers(s: State) -> tuple[int, ...]:
    """Between companies, the attacker rolls first."""
    strike = _strike(s)
    return tuple([figure for figure in (strike.striker, strike.target) if figure != NOTHING])


@step("meccg.roll-ahead")
def _roll_ahead(s: State, figure: int) -> None:
    totals = []
    for _ in range(2 if force.holds(s, "second-roll", figure) else 1):
        totals.append(roll(s, owner_of(s, figure))["total"])
        assert s.attack is not None
        assert s.roll is not None
        foes.amend(s.attack, replace(_strike(s), rolls=(*_strike(s).rolls, s.roll)))
    if len(totals) == 1:
        log(s, "rolls-once", character=s.codes[figure], total=totals[0])
    else:
        log(s, "rolls-twice", character=s.codes[figure], first=totals[0], second=totals[1])


@question("meccg.which-roll")
def _ask_roll(s: State, figure: int) -> Decision:
    seat = owner_of(s, figure)
    totals = sorted({sum(made.dice) for made in _strike(s).rolls if made.seat == seat}, reverse=True)
    return decide(seat, "roll", [Option("amount", NOTHING, total) for total in totals], character=s.codes[figure])


@step("meccg.keep-roll")
def _keep(s: State, figure: int, choice: Option) -> None:
    assert s.attack is not None
    strike, seat = _strike(s), owner_of(s, figure)
    kept = [made for made in strike.rolls if made.seat != seat or sum(made.dice) == choice.detail]
    foes.amend(s.attack, replace(strike, rolls=tuple(kept)))
