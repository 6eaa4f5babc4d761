"""Whether to step in, and when each yellow card is worth using."""

from typing import Final

from westmarch.games.knizia.bot import dangers, gandalf, ring
from westmarch.games.knizia.bot.holdings import draw_worth
from westmarch.games.knizia.bot.situation import Situation, symbol_of
from westmarch.games.knizia.bot.window import (
    Window,
    defeat_is_next,
    harm_cost,
    rescue_by_cards,
    rescue_by_healing,
    window_of,
)
from westmarch.games.knizia.powers import FULL_HAND
from westmarch.kernel.records import PASS, Decision, Option

OWN_TURN: Final = Window("turn")

_KEEP_ATHELAS: Final = 2.5
_KEEP_BELT: Final = 2.2
_KEEP_MITHRIL: Final = 4.0
_KEEP_ELESSAR: Final = 1.5
_KEEP_LEMBAS: Final = 2.0
_PHIAL_AFTER: Final = 4


def interrupt(s: Situation, decision: Decision) -> Option:
    return best_power(s, decision, window_of(decision))


def best_power(s: Situation, decision: Decision, window: Window) -> Option:
    """Or PASS. Each use spends something, so no window can last for ever."""
    best, most = PASS, 0.0
    for option in decision.options:
        if option.verb == "use":
            gain = _yellow_gain(s, window, option)
        elif option.verb == "gandalf":
            gain = gandalf.gain(s, window)
        elif option.verb == "the-ring":
            gain = ring.gain(s, window)
        else:
            continue
        if gain > most:
            best, most = option, gain
    return best


def _yellow_gain(s: Situation, window: Window, option: Option) -> float:
    """Of using the card now, over keeping it."""
    card = s.hand[option.card].id
    if card == "staff":
        return 1
    if card == "phial":
        return float(defeat_is_next(s) or (s.in_mordor and s.table.event >= _PHIAL_AFTER and s.steps_left <= 2))
    if not isinstance(option.detail, int):
        if s.table.bearer is None:
            return 1
        keeping = {"athelas": _KEEP_ATHELAS, "belt": _KEEP_BELT, "mithril": _KEEP_MITHRIL}[card]
        if card == "athelas" and s.boards_left <= 1:
            keeping = 0.0 if s.in_mordor else keeping / 2
        return harm_cost(s, window) - keeping
    hobbit = s.named_by(option)
    if card == "elessar":
        if not window.peril:
            return 0
        return rescue_by_healing(s, window, hobbit, 1) - _KEEP_ELESSAR * dangers.healing(s, s.bearer, 1)
    if card == "lembas":
        if not window.peril and window.moment != "turn":
            return 0
        drawn = draw_worth(hobbit, FULL_HAND - len(hobbit.hand) + (hobbit is s.me))
        return rescue_by_cards(s, window, hobbit) + drawn - _KEEP_LEMBAS
    return _miruvor_gain(s, window) if hobbit is s.me else 0


def _miruvor_gain(s: Situation, window: Window) -> float:
    """The seat gives a card of its own to a hobbit whom one card would save."""
    if not window.peril or window.seat is None or window.seat == s.me.seat:
        return 0
    victim = s.table.hobbits[window.seat]
    if window.harm == "toll":
        helps = sum([symbol_of(card, victim) == "wild" for card in s.hand.values()]) > (s.me.shields < window.amount)
    else:
        helps = len(victim.hand) + 1 == window.amount
    return rescue_by_cards(s, window, victim) - 1 if helps else 0
