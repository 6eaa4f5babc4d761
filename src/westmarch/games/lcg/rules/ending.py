"""Victory, defeat and the score."""

from typing import Final, NoReturn

from westmarch.games.lcg.rules.faces import FACES, Play
from westmarch.games.lcg.rules.memory import tell
from westmarch.games.lcg.rules.values import victory_points
from westmarch.games.lcg.state import State
from westmarch.games.lcg.view_types import Score
from westmarch.kernel.records import Message, Result
from westmarch.kernel.scripts import step, turn_to

POINTS_A_ROUND: Final = 10


def win(g: Play) -> NoReturn:
    """The players win the scenario together, the eliminated ones too."""
    seats, total, last = _record_victory(g)
    if not last:
        turn_to(g, "lcg.next-scenario")
    g.finish(Result(tuple(range(seats)), (total,) * seats, Message("lcg-victory", {"score": total})))


def lose(g: Play, reason: str) -> NoReturn:
    _record_defeat(g, reason)
    g.finish(Result((), None, Message(reason)))


def score(s: State) -> Score:
    threat = sum([player.threat for player in s.players])
    fallen = [FACES[s.codes[card]].facts for player in s.players for card in player.discard]
    dead_heroes = sum([facts.threat_cost or 0 for facts in fallen if facts.type == "Hero"])
    damage = sum([piece.damage for piece in s.pieces.values() if piece.type == "Hero"])
    points = victory_points(s)
    rounds = max(0, s.round - 1)
    by_rulebook = threat + dead_heroes + damage - points
    total = by_rulebook + POINTS_A_ROUND * rounds
    return Score(s.scenario, threat, dead_heroes, damage, points, rounds, by_rulebook, total)


@step("record-victory")
def _record_victory(s: State) -> tuple[int, int, bool]:
    s.scores += (score(s),)
    tell(s, "lcg-scenario-won", scenario=s.scenario, score=s.scores[-1].total)
    return s.seats, sum([scored.total for scored in s.scores]), not s.scenarios_ahead


@step("record-defeat")
def _record_defeat(s: State, reason: str) -> None:
    tell(s, reason)
