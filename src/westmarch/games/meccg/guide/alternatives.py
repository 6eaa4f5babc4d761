"""Which decisions are searched, and what is tried there: the options that the rules of thumb find nearly as good."""

from typing import Final

from westmarch.games.meccg.bot import journeys, windows
from westmarch.games.meccg.bot.reflexes import reflex
from westmarch.games.meccg.bot.situation import Situation, aim
from westmarch.kernel.records import Decision, Option

_MOMENTS: Final = ("organization", "movement", "attack", "gate", "site")
_NEAR: Final = 1.0
"""In points."""
_JOURNEYS: Final = 2
_ACTIONS: Final = 3


def is_weighty(decision: Decision) -> bool:
    prompt = decision.prompt
    if prompt.id == "meccg-ask-act":
        return prompt.args["moment"] in _MOMENTS and reflex(decision) is None
    return prompt.id in ("meccg-ask-call", "meccg-ask-clash")


def alternatives(s: Situation, decision: Decision, usual: Option) -> list[Option]:
    if s.table.moment == "organization":
        return _journeys(s, decision, usual)
    if s.table.moment is None:
        return [option for option in decision.options if option != usual]
    if s.table.moment == "gate" and s.company is not None and not (s.company.site.attacks or s.company.guards):
        return []
    return _actions(s, decision, usual)


def _journeys(s: Situation, decision: Decision, usual: Option) -> list[Option]:
    """Other sites for the company that is about to set out."""
    if usual.verb != "move":
        return []
    worths = journeys.worths(s, decision.options, s.companies[aim(usual).target])
    return _nearest(worths, usual)[:_JOURNEYS]


def _actions(s: Situation, decision: Decision, usual: Option) -> list[Option]:
    """One way of playing each card, and doing nothing. A card on guard matters too little to tell."""
    if usual.verb == "guard":
        return []
    gains = {option: windows.gain(s, option, s.table.odds.get(place)) for place, option in enumerate(decision.options)}
    best: dict[tuple[str, int], Option] = {(usual.verb, usual.card): usual}
    for option in sorted(gains, key=lambda option: -gains[option]):
        if option.verb != "guard" and (gains[option] or option.verb in ("pass", "enter")):
            best.setdefault((option.verb, -1 if option.verb == "support" else option.card), option)
    return _nearest({option: gains[option] for option in best.values()}, usual)[:_ACTIONS]


def _nearest(worths: dict[Option, float], usual: Option) -> list[Option]:
    near = [option for option, worth in worths.items() if option != usual and worth > worths[usual] - _NEAR]
    return sorted(near, key=lambda option: -worths[option])
