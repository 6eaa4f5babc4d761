"""The encounter phase: optional engagements, then engagement checks."""

from westmarch.games.lcg.rules.asking import decide, offer
from westmarch.games.lcg.rules.faces import Play
from westmarch.games.lcg.rules.force import cannot, rule
from westmarch.games.lcg.rules.seats import living, staged, turn_order
from westmarch.games.lcg.rules.staging_area import engage, is_checked, may_engage
from westmarch.games.lcg.rules.values import stat
from westmarch.games.lcg.rules.windows import window
from westmarch.games.lcg.state import Piece, State
from westmarch.kernel.records import NOTHING, PASS, Decision
from westmarch.kernel.scripts import question, script


def encounter_phase(g: Play) -> None:
    for seat in turn_order(g):
        enemy = _ask_optional_engagement(g, seat).card
        if enemy != NOTHING:
            engage(g, enemy, seat)
    window(g, "optional-engagements-made")
    while _round_of_checks(g):
        pass
    window(g, "engagement-checks-made")


def _within_sight(s: State, seat: int) -> list[Piece]:
    return [] if s.players[seat].eliminated else [enemy for enemy in staged(s, "Enemy") if may_engage(s, enemy)]


@question("optional-engagement")
def _ask_optional_engagement(s: State, seat: int) -> Decision:
    enemies = [enemy for enemy in _within_sight(s, seat) if not cannot(s, "be-optionally-engaged", enemy.id, seat)]
    return decide(s, seat, "lcg-ask-engage", {}, [*offer("engage", enemies), PASS])


def will_engage(s: State, enemy: Piece) -> bool:
    """Whether the engagement checks would bring it to some player, as things stand."""
    cost = stat(s, enemy, "engagement")
    return is_checked(s, enemy) and any(cost <= s.players[seat].threat for seat in living(s))


def _checks_are_made(s: State) -> bool:
    return bool(staged(s, "Enemy")) and not rule(s, "skip-engagement-checks")


@script("lcg.engagement-checks", only_if=_checks_are_made)
def _round_of_checks(g: Play) -> bool:
    """One check for each player. Whether any enemy engaged."""
    engaged = False
    for seat in turn_order(g):
        enemy = _ask_check(g, seat).card
        if enemy != NOTHING:
            engage(g, enemy, seat)
            engaged = True
    return engaged


@question("engagement-check")
def _ask_check(s: State, seat: int) -> Decision:
    """The enemy with the highest engagement cost that the player's threat reaches. The first player breaks a tie."""
    costs = [(stat(s, enemy, "engagement"), enemy) for enemy in _within_sight(s, seat) if is_checked(s, enemy)]
    highest = max([cost for cost, _ in costs if cost <= s.players[seat].threat], default=-1)
    enemies = [enemy for cost, enemy in costs if cost == highest]
    return decide(s, s.first_player, "lcg-ask-engagement-tie", {"seat": seat}, offer("engage", enemies))
