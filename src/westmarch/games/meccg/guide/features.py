"""The numbers by which a position is judged: each is one seat's less the other's."""

from math import sqrt
from typing import Final

from westmarch.games.meccg.bot import hand, values
from westmarch.games.meccg.bot.situation import Situation, face, stats
from westmarch.games.meccg.guide.calendar import turns_left
from westmarch.games.meccg.state import State
from westmarch.games.meccg.view import table_for
from westmarch.games.protocol import Feature

FEATURES: Final = (
    Feature("points", 1, "points"),
    Feature("doubling", 1, "doubling"),
    Feature("strength", 1, "strength"),
    Feature("avatar", 1, "strength"),
    Feature("wounds", -1, "wounds"),
    Feature("corruption", -1, "corruption"),
    Feature("prospects", 1, "prospects"),
    Feature("reserves", 1, "hand"),
    Feature("tempo", 1),
)


def measure(state: State, seat: int) -> list[float]:
    """In units of the luck still to come, so that one set of weights serves from the first turn to the last."""
    own, rival = Situation(table_for(state, seat, None)), Situation(table_for(state, 1 - seat, None))
    left = turns_left(own.table)
    luck = sqrt(4 + 6 * left)
    return [(mine - theirs) / luck for mine, theirs in zip(_side(own, left), _side(rival, left), strict=True)]


def _side(s: Situation, left: float) -> list[float]:
    score, future = s.me.score, min(1.0, left / 8)
    return [
        float(score.total),
        (score.at_council - score.total) / (1 + left / 8),
        future * sum([2 + stats(member).prowess.value for member in s.characters]),
        future * (s.wizard is not None),
        min(1.0, left / 2) * sum([member.status == "wounded" for member in s.characters]),
        sum([values.burden(member) for member in s.characters]),
        min(1.0, left / 2) * sum([hand.keeping(s, card) for card, _ in s.playable]),
        min(1.0, left / 2) * sum([hand.keeping(s, card) for card in s.me.hand if face(card).is_character]),
        float(s.my_turn != (s.table.phase == "end-of-turn")) * (left > 0),
    ]
