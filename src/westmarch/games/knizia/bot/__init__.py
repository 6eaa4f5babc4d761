"""The board game's heuristic bot. It knows what one seat sees and the printed components, and no more."""

from collections.abc import Callable, Mapping
from typing import Final

from westmarch.games.knizia.bot import gandalf, interruptions, moves, payments, sacrifices, sharing
from westmarch.games.knizia.bot.reflexes import reflex
from westmarch.games.knizia.bot.situation import Situation
from westmarch.games.knizia.view_types import KniziaTable
from westmarch.kernel.records import Decision, Option

__all__ = ["choose", "reflex"]

_ANSWERS: Final[Mapping[str, Callable[[Situation, Decision], Option]]] = {
    "knizia-ask-interrupt": interruptions.interrupt,
    "knizia-ask-gift": gandalf.gift,
    "knizia-ask-target": gandalf.target,
    "knizia-ask-stack": gandalf.stack,
    "knizia-ask-move": moves.move,
    "knizia-ask-track": moves.track,
    "knizia-ask-rest": moves.rest,
    "knizia-ask-offer": payments.offer,
    "knizia-ask-volunteer": sacrifices.volunteer,
    "knizia-ask-prepare": sacrifices.prepare,
    "knizia-ask-shelob": sacrifices.face_shelob,
    "knizia-ask-who-gets": sharing.share_out,
    "knizia-ask-council": sharing.pass_left,
    "knizia-ask-give": sharing.give,
}


def choose(table: KniziaTable, decision: Decision) -> Option:
    """One of `decision.options`, and always the same one for the same view."""
    return _ANSWERS[decision.prompt.id](Situation(table, decision.seat), decision)
