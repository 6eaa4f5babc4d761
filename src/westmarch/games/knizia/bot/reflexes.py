"""The windows that the heuristic bot passes without a look at the table, which are most of its decisions."""

from typing import Final

from westmarch.games.knizia.bot.ring import could_skip_a_die
from westmarch.games.knizia.components import JOURNEY
from westmarch.games.knizia.omens import sundial_is_up
from westmarch.games.knizia.rules.tracks import steps_to_finish
from westmarch.games.knizia.state import State
from westmarch.kernel.records import PASS, Decision, Option

_KEPT_FOR_A_PERIL: Final = ("elessar", "miruvor")


def reflex(s: State, decision: Decision) -> Option | None:
    """What `choose` would answer, if that is plain. It reads only what is public, and the cards on offer."""
    prompt = decision.prompt
    if prompt.id != "knizia-ask-interrupt" or prompt.args["peril"] == "yes":
        return None
    moment = str(prompt.args["moment"])
    for option in decision.options:
        if _is_worth_weighing(s, moment, option):
            return None
    return PASS


def _is_worth_weighing(s: State, moment: str, option: Option) -> bool:
    """When nobody is in peril."""
    verb = option.verb
    if verb == "use":
        card = s.codes[option.card]
        return moment == "turn" if card == "lembas" else card not in _KEPT_FOR_A_PERIL
    if verb == "pass":
        return False
    if moment == "tile-turned" and sundial_is_up(s):
        return True
    if verb == "the-ring":
        return could_skip_a_die(s.place, steps_to_finish(s))
    if moment == "before-tile":
        return s.place == JOURNEY[-1]  # Gandalf's Foresight
    return moment == "event" or (moment == "turn" and not s.played)  # his Magic, or his Persistence
