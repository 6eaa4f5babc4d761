"""Which windows a table passes for a person: those where nothing that they hold is timely."""

from typing import Final

from westmarch.games.meccg.reasons import moment_of
from westmarch.games.meccg.rules.faces import ABILITIES, Ability
from westmarch.games.meccg.state import State
from westmarch.games.meccg.terms import Moment
from westmarch.kernel.records import PASS, Decision, Option

_OWN_TIME: Final = ("organization", "site", "guard-entry", "guard-reply")
"""Where a player has the initiative, so that anything at all is timely."""

_BACKGROUND: Final = frozenset({"any", "always", "movement", "hazard", "opponent-site"})
"""Timings that are open most of the time."""


def routine_choice(s: State, decision: Decision) -> Option | None:
    if len(decision.options) == 1:
        return decision.options[0]
    moment = moment_of(decision)
    if moment is None or moment == "gate":
        return None
    abilities = [ABILITIES[str(option.detail)] for option in decision.options if option != PASS]
    if decision.prompt.args["responding"] == "yes":
        top = s.chain[-1].use
        timely = top.seat != decision.seat and any(a.retort is not None and a.retort(s, top) for a in abilities)
    elif decision.seat == s.active:
        timely = moment in _OWN_TIME or any(_is_timely(ability, moment) for ability in abilities)
    else:
        timely = moment in ("movement", "guard-entry", "guard-reply", "influence-check")
    return None if timely else PASS


def _is_timely(ability: Ability, moment: Moment) -> bool:
    if moment in ("strike", "corruption-check", "influence-check", "body-check"):
        return True
    if ability.key == "rule:wield":
        return False
    return moment in ability.timely or _BACKGROUND.isdisjoint(ability.timings)
