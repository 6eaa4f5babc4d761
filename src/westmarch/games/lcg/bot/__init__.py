"""The Card Game's heuristic bot. It sees one seat's view, the printed cards and the scenario's list, and no more."""

from collections.abc import Callable, Mapping
from typing import Final

from westmarch.games.lcg.bot import actions, choices, combat, engagement, planning, questing, trials
from westmarch.games.lcg.bot.reflexes import reflex
from westmarch.games.lcg.bot.situation import Situation
from westmarch.games.lcg.view_types import LcgTable
from westmarch.kernel.records import Decision, Option

__all__ = ["choose", "reflex"]


def _first(s: Situation, decision: Decision) -> Option:
    return decision.options[0]


_ANSWERS: Final[Mapping[str, Callable[[Situation, Decision], Option]]] = {
    "lcg-ask-mulligan": planning.mulligan,
    "lcg-ask-plan": planning.plan,
    "lcg-ask-host": planning.host,
    "lcg-ask-pay": planning.pay,
    "lcg-ask-restricted": planning.restricted,
    "lcg-ask-action": actions.act,
    "lcg-ask-response": actions.respond,
    "lcg-ask-commit": questing.commit,
    "lcg-ask-travel": questing.travel,
    "lcg-ask-engage": engagement.engage,
    "lcg-ask-engagement-tie": engagement.tie,
    "lcg-ask-next-attacker": combat.next_attacker,
    "lcg-ask-defender": combat.defender,
    "lcg-ask-defenders": combat.defender,
    "lcg-ask-sentinel": combat.defender,
    "lcg-ask-wounded": combat.wounded,
    "lcg-ask-attack": combat.target,
    "lcg-ask-attackers": combat.attacker,
    "lcg-ask-ranged": combat.ranged,
    "lcg-ask-card": choices.card,
    "lcg-ask-player": choices.player,
    "lcg-ask-mode": choices.mode,
    "lcg-ask-x": choices.number,
    "lcg-ask-may": choices.offer,
    "lcg-ask-escape": trials.escape,
    "lcg-ask-locate": trials.locate,
    "lcg-ask-order": _first,
    "lcg-ask-ready-cost": planning.ready_cost,
}


def choose(table: LcgTable, decision: Decision) -> Option:
    """One of `decision.options`, and always the same one for the same view."""
    return _ANSWERS.get(decision.prompt.id, _first)(Situation(table, decision.seat), decision)
