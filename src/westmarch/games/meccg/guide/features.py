"""The numbers by which a position is judged: each is one seat's less the other's."""

from math import sqrt
from typing import Final

from msgspec.structs import replace

from westmarch.games.meccg.bot import values
from westmarch.games.meccg.bot.hints import hint
from westmarch.games.meccg.bot.journeys import Planner
from westmarch.games.meccg.bot.situation import Situation, face, stats
from westmarch.games.meccg.glance import glance
from westmarch.games.meccg.state import State
from westmarch.games.meccg.view_types import MeccgCard, MeccgCompany
from westmarch.games.protocol import Feature

FEATURES: Final = (
    Feature("points", 1, "points"),
    Feature("doubling", 1, "doubling"),
    Feature("strength", 1, "strength"),
    Feature("wounds", -1, "wounds"),
    Feature("corruption", -1, "corruption"),
    Feature("prospects", 1, "prospects"),
    Feature("tempo", 1),
)

_AN_AVATAR: Final = 1.5
_HELD: Final = 0.6
"""The share that counts of what events and creatures are worth in hand, since a card that is spent is replaced."""
_A_LESSER_COMPANY: Final = 0.5
"""The share of its prospects that counts, since it plans for the same cards as the best."""


def measure(state: State, seat: int) -> list[float]:
    """In units of the luck still to come, so that one set of weights serves from the first turn to the last."""
    own, rival = _rested(state, seat), _rested(state, 1 - seat)
    is_over = state.phase in ("end-of-turn", "council")
    turns, is_next = own.turns_left + (not is_over), own.my_turn != is_over
    luck = sqrt(3 + 6 * turns)
    sides = zip(_side(own, turns, is_next), _side(rival, turns, not is_next), strict=True)
    return [(mine - theirs) / luck for mine, theirs in sides]


def _rested(state: State, seat: int) -> Situation:
    """As the seat's next turn will find it, with nobody tapped."""

    def untapped(figure: MeccgCard) -> MeccgCard:
        return replace(figure, status="untapped") if figure.status == "tapped" else figure

    table = glance(state, seat, None)
    companies = [replace(company, characters=tuple(map(untapped, company.characters))) for company in table.companies]
    return Situation(replace(table, companies=tuple(companies)))


def _side(s: Situation, turns: float, is_next: bool) -> list[float]:
    score, future = s.me.score, min(1.0, turns / 10)
    moves_again = min(1.0, max(0.0, turns - (not is_next)))
    reserves = _HELD * sum([_in_reserve(card) for card in s.me.hand])
    return [
        float(score.total),
        (score.at_council - score.total) / (1 + turns / 8),
        future * sum([_strength(member) for member in s.characters]),
        moves_again * sum([member.status == "wounded" for member in s.characters]),
        sum([values.burden(member) for member in s.characters]),
        (moves_again * _prospects(s) if moves_again else 0.0) + min(1.0, turns / 2) * reserves,
        is_next * moves_again,
    ]


def _strength(character: MeccgCard) -> float:
    return 0.1 * (2 + stats(character).prowess.value) + _AN_AVATAR * bool(face(character).facts.avatar)


def _prospects(s: Situation) -> float:
    tours = sorted([_best_tour(s, company) for company in s.mine])
    return sum(tours[-1:]) + _A_LESSER_COMPANY * sum([max(0.0, tour) for tour in tours[:-1]])


def _best_tour(s: Situation, company: MeccgCompany) -> float:
    """Healing only gives back what was lost, so it is no gain here."""
    planner = Planner(s, company, [])
    return planner.best() - (0.0 if planner.is_last_turn else planner.healing)


def _in_reserve(card: MeccgCard) -> float:
    printed = face(card)
    if printed.foe is not None:
        return 0.4
    return hint(printed).keep or 0.0
