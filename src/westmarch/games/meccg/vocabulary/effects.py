"""What abilities do. An effect is a piece of script, given the run and the use."""

from collections.abc import Callable, Sequence

from westmarch.games.meccg.rules import force, places, status
from westmarch.games.meccg.rules.chain import cancel_link
from westmarch.games.meccg.rules.checks import corruption_check, help_check
from westmarch.games.meccg.rules.combat import cancel_attack
from westmarch.games.meccg.rules.dice import roll
from westmarch.games.meccg.rules.drawing import pick_cards, shuffle_into_deck
from westmarch.games.meccg.rules.faces import (
    ABILITIES,
    Change,
    Condition,
    Effect,
    Face,
    Play,
    Selector,
    apply,
    changing,
    face_of,
)
from westmarch.games.meccg.rules.log import log
from westmarch.games.meccg.rules.strikes import settle_strike
from westmarch.games.meccg.state import State, Use
from westmarch.games.meccg.terms import Until
from westmarch.kernel.records import Message, Result

Number = int | Callable[[State, Use], int]


def cause(use: Use) -> str:
    """The code of the card whose ability it is."""
    return ABILITIES[use.ability].code


def in_order(*effects: Effect) -> Effect:
    def run(g: Play, use: Use) -> None:
        for effect in effects:
            effect(g, use)

    return effects[0] if len(effects) == 1 else run


def selected(g: Play, use: Use, selector: Selector) -> tuple[int, ...]:
    return apply(g, use, lambda s, u: tuple(selector(s, u)))


def each(selector: Selector, change: Callable[[State, int, str], object]) -> Change:
    def run(s: State, use: Use) -> None:
        for card in selector(s, use):
            if card in s.pieces:
                change(s, card, cause(use))

    return run


def discarding(selector: Selector) -> Change:
    return each(selector, places.discard_from_play)


def discard(selector: Selector) -> Effect:
    return changing(discarding(selector))


def return_to_hand(selector: Selector) -> Effect:
    return changing(each(selector, places.send_to_hand))


def return_the_target(s: State, use: Use) -> None:
    """To its owner's hand, from play or from a pile."""
    places.send_to_hand(s, use.target, cause(use))


def untap(selector: Selector) -> Effect:
    return changing(each(selector, status.untap))


def tap(selector: Selector) -> Effect:
    return changing(each(selector, lambda s, card, why: status.tap(s, card)))


def wound(selector: Selector) -> Effect:
    return changing(each(selector, status.wound))


def lasting(until: Until) -> Effect:
    """Put in force what the ability gives."""
    return changing(lambda s, use: force.bestow(s, use, until))


cancel_the_attack = changing(lambda s, use: cancel_attack(s, cause(use)))
cancel_the_strike = changing(lambda s, use: settle_strike(s, "cancelled", cause(use)))


@changing
def negate_the_target(s: State, use: Use) -> None:
    """Discard it from play, or cancel it if it is only declared."""
    if use.target in s.pieces:
        places.discard_from_play(s, use.target, cause(use))
    else:
        cancel_link(s, use.target, cause(use))


def help_the_check(amount: Number) -> Effect:
    return changing(lambda s, use: help_check(s, cause(use), amount if isinstance(amount, int) else amount(s, use)))


def corruption_checks(selector: Selector, modifier: int = 0, times: Number = 1) -> Effect:
    def run(g: Play, use: Use) -> None:
        count = times if isinstance(times, int) else apply(g, use, times)
        for character in selected(g, use, selector) * count:
            corruption_check(g, character, modifier, cause(use))

    return run


def rolls_above(s: State, use: Use, seat: int, bonus: int, number: int) -> bool:
    dice = roll(s, seat)
    result = dice["total"] + bonus
    log(s, "tries", cause(use), seat=seat, result=result, against=number, **dice)
    return result > number


def cards_in(piles: Sequence[str], wanted: Callable[[Face], bool]) -> Selector:
    """Of the seat's own hidden piles, such as `discard` and `sideboard`."""
    return lambda s, use: [c for pile in piles for c in getattr(s.players[use.seat], pile) if wanted(face_of(s, c))]


def any_in(cards: Selector) -> Condition:
    return lambda s, use: bool(cards(s, use))


def pick(g: Play, use: Use, cards: Selector, least: int, most: int) -> tuple[int, ...]:
    return pick_cards(g, use.seat, cause(use), lambda s: cards(s, use), least, most)


def shuffle_back(cards: Selector, least: int = 1, most: Number = 1) -> Effect:
    """Into the play deck."""

    def run(g: Play, use: Use) -> None:
        limit = most if isinstance(most, int) else apply(g, use, most)
        shuffle_into_deck(g, use.seat, pick(g, use, cards, least, limit), cause(use))

    return run


def destroy_the_ring(g: Play, use: Use) -> None:
    g.finish(Result((use.seat,), None, Message("meccg-result-ring")))
