"""The numbers of an attack and of those who face it."""

from typing import Final

from westmarch.games.meccg.rules import stats
from westmarch.games.meccg.rules.companies import figures
from westmarch.games.meccg.rules.force import fold, holds
from westmarch.games.meccg.state import Attack, Foe, State, Strike
from westmarch.kernel.records import NOTHING

STAYING_UNTAPPED: Final = -3
_FOR_STATUS: Final = {"tapped": -1, "wounded": -2}


def strike_count(s: State, foe: Foe) -> int:
    """Of an attack with a strike for each character, which nothing modifies: 1."""
    return foe.strikes if foe.each else fold(s, "most-strikes", foe, max(1, fold(s, "strikes", foe, foe.strikes)))


def strikes_to_assign(s: State, attack: Attack) -> int:
    """Leaving out any that someone has taken on himself."""
    foe, taken = attack.foe, len(attack.strikes)
    count = fold(s, "most-strikes", foe, taken + len(exposed(s, attack))) if foe.each else strike_count(s, foe)
    return max(0, count - taken)


def attack_prowess(s: State, foe: Foe) -> int:
    return foe.prowess if foe.bare else fold(s, "attack-prowess", foe, foe.prowess)


def attack_body(s: State, foe: Foe) -> int | None:
    return None if foe.body is None else fold(s, "attack-body", foe, foe.body)


def strike_body(s: State, foe: Foe, target: int) -> int | None:
    body = attack_body(s, foe)
    return None if body is None else fold(s, "strike-body", target, body)


def is_clash(s: State) -> bool:
    """Whether one company is fighting another."""
    return s.attack is not None and s.attack.foe.rivals != NOTHING


def defending_seat(s: State) -> int:
    return 1 - s.active if is_clash(s) else s.active


def sides(s: State, foe: Foe, seat: int) -> tuple[int, int]:
    """Of two companies that fight: the seat's own, and the other."""
    return (foe.rivals, foe.company) if seat == s.active else (foe.company, foe.rivals)


def as_faced_by(s: State, strike: Strike, seat: int) -> Strike:
    """Between companies both characters face the strike, so the attacker's is its target for him."""
    return reverse(strike) if strike.striker != NOTHING and seat == s.active else strike


def reverse(strike: Strike) -> Strike:
    """As its striker faces it."""
    return Strike(strike.striker, strike.outcome, stays_untapped=strike.striker_stays_untapped, striker=strike.target)


def force_of(s: State, foe: Foe, strike: Strike) -> int:
    """The prowess of one strike. What changes an attack's prowess changes that of each attacking character."""
    own = prowess_against(s, reverse(strike)) if strike.striker in s.pieces else 0
    return own + attack_prowess(s, foe)


def circumstances(s: State, strike: Strike) -> list[tuple[str, int]]:
    """What the strike sequence itself adds to the defender's prowess."""
    status = s.pieces[strike.target].status
    parts = [
        (status, _FOR_STATUS.get(status, 0)),
        ("excess", -strike.excess),
        ("stay-untapped", STAYING_UNTAPPED * strike.stays_untapped),
        ("support", strike.support),
    ]
    return [part for part in parts if part[1]]


def prowess_against(s: State, strike: Strike) -> int:
    prowess = fold(s, "strike-prowess", strike.target, stats.prowess(s, strike.target))
    return prowess + sum([amount for _, amount in circumstances(s, strike)])


def current_strike(s: State) -> Strike | None:
    return None if s.attack is None or s.attack.current < 0 else s.attack.strikes[s.attack.current]


def exposed(s: State, attack: Attack) -> list[int]:
    """Those who have no strike yet, and whom this attack may strike."""
    foe = attack.foe
    if foe.lone and attack.strikes:
        return []
    struck = [strike.target for strike in attack.strikes]
    return [
        figure
        for figure in figures(s, s.companies[foe.company])
        if figure not in struck and foe.victim in (NOTHING, figure) and not holds(s, "no-strike", figure)
    ]


def assignable(s: State, attack: Attack) -> list[int]:
    """Nobody is screened from a strike that was meant for him from the start."""
    found = exposed(s, attack)
    if attack.foe.victim != NOTHING or (attack.foe.each and attack.excess >= len(found)):
        return found
    return [figure for figure in found if not holds(s, "screened", figure)]


def yet_to_face(s: State, attack: Attack) -> tuple[int, ...]:
    """Those in play whose strike is unresolved."""
    return tuple([one.target for one in attack.strikes if one.outcome == "pending" and is_joined(s, one)])


def is_joined(s: State, strike: Strike) -> bool:
    """Whether nobody that it needs has left play."""
    return strike.target in s.pieces and (strike.striker == NOTHING or strike.striker in s.pieces)


def amend(attack: Attack, strike: Strike) -> None:
    """Replace the current strike."""
    attack.strikes = (*attack.strikes[: attack.current], strike, *attack.strikes[attack.current + 1 :])
