"""The heuristic's answers that need no view."""

from typing import Final

from westmarch.kernel.records import PASS, Decision, Option

_DECLINED: Final = ("meccg-ask-command", "meccg-ask-sideboard")
_TAKEN_AS_THEY_COME: Final = ("meccg-ask-draw", "meccg-ask-company", "meccg-ask-order")


def reflex(decision: Decision) -> Option | None:
    """None if it would have to look."""
    prompt = decision.prompt
    if prompt.id == "meccg-ask-act":
        return PASS if prompt.args["responding"] == "yes" or prompt.args["moment"] == "untap" else None
    if prompt.id in _DECLINED:
        return PASS
    return decision.options[0] if prompt.id in _TAKEN_AS_THEY_COME else None
