"""Where a table stops for a person, and where its stopping or not could betray a hidden card."""

from collections.abc import Iterator, Sequence
from typing import Final

from msgspec.structs import replace

from westmarch.games.meccg import stakes
from westmarch.games.meccg.reasons import moment_of
from westmarch.games.meccg.rules.checks import chance_of
from westmarch.games.meccg.rules.clashes import quarries
from westmarch.games.meccg.rules.faces import ABILITIES, face_of
from westmarch.games.meccg.rules.foes import is_clash
from westmarch.games.meccg.rules.guards import revelations
from westmarch.games.meccg.rules.offers import offers
from westmarch.games.meccg.rules.stats import hand_size
from westmarch.games.meccg.rules.timing import timings_for
from westmarch.games.meccg.state import Check, Pile, State
from westmarch.games.meccg.terms import Moment
from westmarch.games.protocol import Stops
from westmarch.kernel.game import Game
from westmarch.kernel.records import PASS, Decision, Message, Option
from westmarch.kernel.secrets import knows

_OWN_TIME: Final = ("organization", "site")
"""Where the player whose turn it is has the initiative, so that anything at all is timely."""

_BACKGROUND: Final = frozenset({"any", "always", "movement", "hazard", "opponent-site"})
"""Timings that are open most of the time."""

_STANDING_RULES: Final = ("wield", "guard", "sideboard")
"""What the rules allow at nearly every window."""

_GUARD_MOMENTS: Final = ("guard-entry", "guard-reply")

_STOP_POINTS: Final[dict[str, tuple[Moment, ...]]] = {
    "untap": ("untap",),
    "organization": ("organization", "organization-end"),
    "long-event": ("long-event",),
    "movement": ("movement", "movement-end"),
    "attack": ("attack", "between-strikes", "strike-hazard", "striking", "strike"),
    "check": ("corruption-check", "influence-check", "body-check"),
    "site": ("gate", "site"),
    "end-of-turn": ("end-of-turn-start", "end-of-turn"),
}
_CHAIN: Final = "chain"
_DRAW: Final = "draw"


def stop_points() -> Sequence[tuple[str, Message]]:
    return [(point, Message("meccg-stop", {"point": "at-" + point})) for point in (*_STOP_POINTS, _CHAIN, _DRAW)]


def automatic_choice(game: Game[State], stops: Stops) -> Option | None:
    """A stop that was asked for is made even with nothing to play, so it tells the opponent nothing."""
    decision = game.decision
    if decision is None or stops.hold or _stop_point(game.run.state, decision) in stops.moments:
        return None
    if decision.prompt.id == "meccg-ask-accept" and (answer := stops.responses.get(str(decision.prompt.args["card"]))):
        return decision.options[0] if answer == "always" else PASS
    return routine_choice(game.run.state, decision)


def is_telling(game: Game[State]) -> bool:
    """A window tells if it would pass without the hidden cards, and stop with all that they might be."""
    s, decision = game.run.state, game.decision
    if decision is None:
        return False
    moment = moment_of(decision)
    if moment is None:
        return decision.discreet and decision.prompt.id != "meccg-ask-may-discard"  # which is never a lone option
    seat, overfull = decision.seat, _is_overfull(s, decision.seat)
    if _would_stop(_holding(s, seat, ()), decision, moment, overfull):
        return False
    guess = _holding(s, seat, _possible_cards(s, seat))
    guesses = _with_each_destination(guess, seat) if moment == "organization-end" else [guess]
    return any(_would_stop(each, decision, moment, overfull) for each in guesses)


def routine_choice(s: State, decision: Decision) -> Option | None:
    options = decision.options
    if len(options) == 1:
        return options[0]
    if decision.prompt.id == "meccg-ask-draw":
        return options[0] if int(decision.prompt.args["amount"]) < len(s.players[decision.seat].deck) else None
    if decision.prompt.id == "meccg-ask-check-order":
        return next((o for o in options if _cannot_fail(s, Check("corruption", o.card, "council"))), None)
    moment = moment_of(decision)
    return None if moment is None or _stops(s, decision, moment, _is_overfull(s, decision.seat)) else PASS


def _is_overfull(s: State, seat: int) -> bool:
    return len(s.players[seat].hand) > hand_size(s, seat)


def _stops(s: State, decision: Decision, moment: Moment, overfull: bool) -> bool:
    seat, actions = decision.seat, [option for option in decision.options if option != PASS]
    if decision.prompt.args["responding"] == "yes":
        top = s.chain[-1].use
        retorts = [ABILITIES[str(action.detail)].retort for action in actions]
        return top.seat != seat and any(retort is not None and retort(s, top) for retort in retorts)
    if moment in (*_GUARD_MOMENTS, "body-check", "striking", "strike"):
        return True
    if moment in ("corruption-check", "influence-check"):
        return (seat != s.active and not is_clash(s)) or not _cannot_fail(s, s.checks[-1])
    if moment == "gate":
        return any(action.verb != "enter" for action in actions) or _is_worth_entering(s)
    if moment == "movement-end" and overfull and any(action.verb == "play" for action in actions):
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
    return check.character not in s.pieces or chance_of(s, check) == 1


def _is_worth_guarding(s: State, card: int) -> bool:
    company = s.companies[s.company]
    return (
        face_of(s, card).is_hazard
        and not face_of(s, company.destination if company.en_route else company.site).is_haven
    )


def _is_worth_entering(s: State) -> bool:
    """Any site is, but a Haven at which nothing could be done."""
    site = s.companies[s.company].site
    if not face_of(s, site).is_haven or quarries(s, s.companies[s.company]):
        return True
    suited = [card for card, sites in stakes.playable_at(s, s.active).items() if s.codes[site] in sites]
    inside = s.copy()
    inside.companies[s.company].entered = True
    actions = [option for option in offers(inside, s.active, "site", False) if option != PASS]
    return any(not face_of(s, card).is_character for card in suited) or any(
        _is_timely(inside, s.active, action, "site") for action in actions
    )


def _stop_point(s: State, decision: Decision) -> str | None:
    moment = moment_of(decision)
    if moment is None:
        return _DRAW if decision.prompt.id == "meccg-ask-draw" else None
    if decision.prompt.args["responding"] == "yes":
        return _CHAIN if s.chain[-1].use.seat != decision.seat else None
    return next((point for point, moments in _STOP_POINTS.items() if moment in moments), None)


def _possible_cards(s: State, seat: int) -> Pile:
    """One of each card that the seat may hold, for all that its opponent knows. Deck lists are public."""
    player = s.players[seat]
    guards = [card for company in s.companies.values() if company.seat != seat for card in company.on_guard]
    return tuple({s.codes[card]: card for card in (*_unseen(s, seat, 2 * seat), *player.hand, *guards)}.values())


def _unseen(s: State, seat: int, pool: int) -> list[int]:
    return [card for card, own in enumerate(s.pools) if own == pool and not knows(s, 1 - seat, card)]


def _with_each_destination(guess: State, seat: int) -> Iterator[State]:
    """The same state, changed in place so that the seat's face-down sites are each of those that they might be."""
    sites = _unseen(guess, seat, 2 * seat + 1)
    leaving = [company for company in guess.companies.values() if company.destination in sites]
    if not leaving:
        yield guess
    for site in sites if leaving else ():
        for company in leaving:
            company.destination = site
        yield guess


def _holding(s: State, seat: int, cards: Pile) -> State:
    """With these cards in each of the seat's hidden places that is not empty."""
    guess = s.copy()
    player = guess.players[seat]
    player.hand = player.hand and cards
    player.discard = player.discard and (*cards, *[card for card in player.discard if knows(s, 1 - seat, card)])
    player.sideboard = player.sideboard and cards
    for company in guess.companies.values():
        if company.seat != seat:
            company.on_guard = company.on_guard and cards
    return guess


def _would_stop(guess: State, decision: Decision, moment: Moment, overfull: bool) -> bool:
    seat, responding = decision.seat, decision.prompt.args["responding"] == "yes"
    found = revelations(guess, seat, moment) if moment in _GUARD_MOMENTS else offers(guess, seat, moment, responding)
    actions = [option for option in decision.options if option.verb == "enter"] + [o for o in found if o != PASS]
    return bool(actions) and _stops(guess, replace(decision, options=tuple(actions)), moment, overfull)
