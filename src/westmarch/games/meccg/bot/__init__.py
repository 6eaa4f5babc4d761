"""Middle-earth CCG's heuristic bot. It sees one seat's view and the printed cards, and no more."""

from collections.abc import Callable, Mapping
from typing import Final

from westmarch.games.meccg.bot import (
    choices,
    clashes,
    defence,
    drafting,
    hand,
    hazards,
    journeys,
    organization,
    windows,
)
from westmarch.games.meccg.bot.situation import Situation
from westmarch.games.meccg.bot.style import PLAIN, Style
from westmarch.games.meccg.view_types import MeccgTable
from westmarch.kernel.records import Decision, Option

__all__ = ["choose"]

_ANSWERS: Final[Mapping[str, Callable[[Situation, Decision], Option]]] = {
    "meccg-ask-draft": drafting.character,
    "meccg-ask-second-company": drafting.as_it_stands,
    "meccg-ask-starting-site": drafting.as_it_stands,
    "meccg-ask-starting-item": drafting.item,
    "meccg-ask-starting-follower": drafting.greatest,
    "meccg-ask-spare-character": drafting.greatest,
    "meccg-ask-act": windows.act,
    "meccg-ask-must-move": journeys.forced_move,
    "meccg-ask-route": journeys.route,
    "meccg-ask-merge": organization.merge,
    "meccg-ask-let-go": choices.cheapest,
    "meccg-ask-overflow": choices.cheapest,
    "meccg-ask-discard": hand.discard,
    "meccg-ask-may-discard": hand.discard,
    "meccg-ask-pick": hand.pick,
    "meccg-ask-command": choices.decline,
    "meccg-ask-sideboard": choices.decline,
    "meccg-ask-assign": defence.assign,
    "meccg-ask-clash": clashes.attack,
    "meccg-ask-pair": clashes.pair,
    "meccg-ask-strike-order": defence.strike_order,
    "meccg-ask-excess": hazards.excess,
    "meccg-ask-give": choices.gift,
    "meccg-ask-play-item": choices.gift,
    "meccg-ask-choose": choices.card,
    "meccg-ask-check-order": choices.check_order,
    "meccg-ask-call": choices.call,
}


def choose(table: MeccgTable, decision: Decision, style: Style = PLAIN) -> Option:
    """One of `decision.options`, and always the same one for the same view."""
    return _ANSWERS.get(decision.prompt.id, choices.first)(Situation(table, style), decision)
