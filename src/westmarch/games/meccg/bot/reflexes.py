"""The heuristic's answers that need no view."""

from typing import Final

from westmarch.games.meccg.bot.hints import use_for
from westmarch.games.meccg.rules.faces import ABILITIES, FACES
from westmarch.kernel.records import PASS, Decision, Option

_DECLINED: Final = ("meccg-ask-command", "meccg-ask-sideboard")
_TAKEN_AS_THEY_COME: Final = ("meccg-ask-draw", "meccg-ask-company", "meccg-ask-order")


def reflex(decision: Decision) -> Option | None:
    """None if it would have to look."""
    prompt = decision.prompt
    if prompt.id == "meccg-ask-act":
        moment = prompt.args["moment"]
        if prompt.args["responding"] == "yes" or moment == "untap":
            return PASS
        return PASS if all(_is_idle(option, moment == "site") for option in decision.options) else None
    if prompt.id in _DECLINED:
        return PASS
    return decision.options[0] if prompt.id in _TAKEN_AS_THEY_COME else None


def _is_idle(option: Option, at_site: bool) -> bool:
    """Whether it would gain nothing, whatever the position."""
    if option.verb not in ("play", "use"):
        return option.verb == "pass"
    ability = ABILITIES[str(option.detail)]
    card = FACES[ability.code]
    use = use_for(card, ability.timings[0])
    if use is not None:
        return use.role == "never" or (use.role == "untap" and not at_site)
    return option.verb == "use" and not card.is_hazard
