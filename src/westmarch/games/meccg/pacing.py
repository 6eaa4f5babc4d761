"""What a table chooses for a person: a pass where nothing that they hold is timely, and what is no real choice."""

from collections.abc import Sequence
from typing import Final

from westmarch.games.meccg import stakes
from westmarch.games.meccg.reasons import moment_of
from westmarch.games.meccg.rules.faces import ABILITIES, face_of
from westmarch.games.meccg.rules.offers import offers
from westmarch.games.meccg.rules.stats import hand_size
from westmarch.games.meccg.rules.timing import timings_for
from westmarch.games.meccg.state import Check, State
from westmarch.games.meccg.terms import Moment
from westmarch.games.protocol import Stops
from westmarch.kernel.game import Game
from westmarch.kernel.records import PASS, Decision, Message, Option

_OWN_TIME: Final = ("organization", "site", "strike")
"""Where the player whose turn it is has the initiative, so that anything at all is timely."""

_BACKGROUND: Final = frozenset({"any", "always", "movement", "hazard", "opponent-site"})
"""Timings that are open most of the time."""

_STANDING_RULES: Final = ("wield", "guard", "sideboard")
"""What the rules allow at nearly every window."""


def routine_choice(s: State, decision: Decision) -> Option | None:
    options = decision.options
    if len(options) == 1:
        return options[0]
    if decision.prompt.id == "meccg-ask-draw":
        return options[0] if int(decision.prompt.args["amount"]) < len(s.players[decision.seat].deck) else None
    if decision.prompt.id == "meccg-ask-check-order":
        return next((o for o in options if _cannot_fail(s, Check("corruption", o.card, "council"))), None)
    moment = moment_of(decision)
    return None if moment is None or _stops(s, decision, moment) else PASS


def _stops(s: State, decision: Decision, moment: Moment) -> bool:
    seat, actions = decision.seat, [option for option in decision.options if option != PASS]
    if decision.prompt.args["responding"] == "yes":
        top = s.chain[-1].use
        retorts = [ABILITIES[str(action.detail)].retort for action in actions]
        return top.seat != seat and any(retort is not None and retort(s, top) for retort in retorts)
    if moment in ("guard-entry", "guard-reply", "body-check"):
        return True
    if moment in ("corruption-check", "influence-check"):
        return seat != s.active or not _cannot_fail(s, s.checks[-1])
    if moment == "gate":
        return any(action.verb != "enter" for action in actions) or _is_worth_entering(s)
    must_discard = moment == "movement-end" and len(s.players[seat].hand) > hand_size(s, seat)
    if must_discard and any(action.verb == "play" for action in actions):
        return True
    if seat != s.active and moment == "movement":
        return any(action.verb != "guard" or _is_worth_guarding(s, action.card) for action in actions)
    return (seat == s.active and moment in _OWN_TIME) or any(_is_timely(s, seat, a, moment) for a in actions)


def _is_timely(s: State, seat: int, action: Option, moment: Moment) -> bool:
    ability = ABILITIES[str(action.detail)]
    if not ability.code:
        return action.verb not in _STANDING_RULES
    admitted = [timing for timing in timings_for(s, seat, moment) if timing in ability.timings]
    return moment in ability.timely or not _BACKGROUND.issuperset(admitted)


def _cannot_fail(s: State, check: Check) -> bool:
    return check.character not in s.pieces or stakes.chance_of(s, check) == 1


def _is_worth_guarding(s: State, card: int) -> bool:
    company = s.companies[s.company]
    return (
        face_of(s, card).is_hazard
        and not face_of(s, company.destination if company.en_route else company.site).is_haven
    )


def _is_worth_entering(s: State) -> bool:
    """Any site is, but a Haven at which nothing could be done."""
    site = s.companies[s.company].site
    if not face_of(s, site).is_haven:
        return True
    suited = [card for card, sites in stakes.playable_at(s, s.active).items() if s.codes[site] in sites]
    inside = s.copy()
    inside.companies[s.company].entered = True
    actions = [option for option in offers(inside, s.active, "site", False) if option != PASS]
    return any(not face_of(s, card).is_character for card in suited) or any(
        _is_timely(inside, s.active, action, "site") for action in actions
    )


def stop_points() -> Sequence[tuple[str, Message]]:
    return ()


def automatic_choice(game: Game[State], stops: Stops) -> Option | None:
    return None if stops.hold or game.decision is None else routine_choice(game.run.state, game.decision)


def is_telling(game: Game[State]) -> bool:
    return False
