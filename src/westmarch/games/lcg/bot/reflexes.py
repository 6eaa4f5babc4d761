"""The answers that need no look at the table, which are most of them."""

from functools import cache

from westmarch.games.lcg.bot import actions, roles
from westmarch.games.lcg.bot.cards import printed
from westmarch.games.lcg.state import State
from westmarch.kernel.records import PASS, Decision, Option
from westmarch.kernel.secrets import knows


def reflex(state: State, decision: Decision) -> Option | None:
    """What `choose` would answer, if the prompt and the names of the cards on offer are enough to tell."""
    options, prompt = decision.options, decision.prompt
    if len(options) == 1 or prompt.id == "lcg-ask-order":
        return options[0]
    if prompt.id == "lcg-ask-action":
        moment = str(prompt.args["moment"])
        for option in options:
            if option != PASS and _is_timely(_code(state, decision.seat, option.card), moment):
                return None
        return PASS if PASS in options else None
    if prompt.id == "lcg-ask-response":
        responses = [option for option in options if option.detail]
        if responses and all(_is_always_taken(_code(state, decision.seat, option.card)) for option in responses):
            return responses[0]
    return None


def _code(state: State, seat: int, card: int) -> str | None:
    if card in state.pieces:
        return state.pieces[card].code
    return state.codes[card] if card >= 0 and knows(state, seat, card) else None


@cache
def _is_timely(code: str | None, moment: str) -> bool:
    return code is not None and roles.is_timely(printed(code), moment)


@cache
def _is_always_taken(code: str | None) -> bool:
    return code is None or actions.is_always_taken(printed(code))
