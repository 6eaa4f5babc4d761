"""Continuous changes: in force while their card is in play (`constant`), or for a while (`until`)."""

from collections.abc import Callable
from dataclasses import dataclass

from msgspec.structs import replace as amend

from westmarch.games.lcg.rules.faces import MODIFIERS, PASSIVE_TIER, Ability, Modifier, Play
from westmarch.games.lcg.rules.force import BAN_HOOKS, begin_lasting
from westmarch.games.lcg.rules.memory import tell
from westmarch.games.lcg.state import ENCOUNTER, State, Use
from westmarch.games.lcg.terms import Ban, Period, Purpose, Rule
from westmarch.games.lcg.vocabulary.effects import Effect
from westmarch.games.lcg.vocabulary.nouns import PINNED
from westmarch.games.lcg.vocabulary.numbers import Amount, Condition, value_of
from westmarch.games.lcg.vocabulary.selectors import Cards
from westmarch.games.lcg.vocabulary.whom import Players
from westmarch.kernel.records import NOBODY

_CHARACTER_STATS = ("willpower", "attack", "defense", "hit_points")

Subjects = Cards | Players | None


@dataclass(frozen=True, slots=True)
class Change:
    """Modifiers that bear on the same cards or players; with no subjects, on the game as a whole."""

    subjects: Subjects
    modifiers: tuple[Modifier, ...]


def _change(subjects: Subjects, amounts: dict[str, Amount], while_: Condition | None) -> Change:
    def worth(amount: Amount) -> Callable[[State, Use, int], int]:
        def for_subject(s: State, use: Use, subject: int) -> int:
            if while_ is not None and not while_.holds(s, use):
                return 0
            if isinstance(subjects, Cards):
                if not subjects.include(s, use, subject):
                    return 0
            elif subjects is not None and subject not in subjects.seats(s, use):
                return 0
            return value_of(amount, s, use)

        return for_subject

    return Change(subjects, tuple(Modifier(hook, worth(amount)) for hook, amount in amounts.items()))


def gets(
    cards: Cards,
    *,
    willpower: Amount = 0,
    attack: Amount = 0,
    defense: Amount = 0,
    hit_points: Amount = 0,
    threat: Amount = 0,
    while_: Condition | None = None,
) -> Change:
    amounts = dict(zip((*_CHARACTER_STATS, "threat"), (willpower, attack, defense, hit_points, threat), strict=True))
    return _change(cards, {name: amount for name, amount in amounts.items() if amount != 0}, while_)


def gains_trait(cards: Cards, trait: str) -> Change:
    return _change(cards, {"trait:" + trait: 1}, None)


def gains_sphere(cards: Cards, sphere: str) -> Change:
    return _change(cards, {"sphere:" + sphere: 1}, None)


def cannot(subjects: Subjects, *bans: Ban, while_: Condition | None = None) -> Change:
    return _change(subjects, {BAN_HOOKS[ban]: 1 for ban in bans}, while_)


def rule(name: Rule, amount: Amount = 1, *, for_: Subjects = None) -> Change:
    return _change(for_, {name: amount}, None)


def until(period: Period, *changes: Change) -> Effect:
    """Until the end of the attack, phase or round.

    FAQ 1.55: a player card's effect is fixed now, in its cards and its amounts. An encounter card's follows the table.
    """

    def begin(s: State, use: Use) -> bool:
        for change in changes:
            cards = change.subjects
            if isinstance(cards, Cards) and (cards.fixed or s.pools[use.card] != ENCOUNTER):
                for card in cards.in_play.ids(s, use):
                    _pin(s, use, change, card, period)
            else:
                for modifier in change.modifiers:
                    begin_lasting(s, amend(use, ability=modifier.key, event=None), period)
                tell(s, "lcg-lasting", until=period)
        if s.phase == "setup" and period in ("phase", "round"):
            tell(s, "lcg-lasting-from-setup", until=period)
        return True

    def possible(s: State, use: Use) -> bool:
        return any(not isinstance(c.subjects, Cards) or c.subjects.exist(s, use) for c in changes)

    parts = tuple(modifier for change in changes for modifier in change.modifiers)
    purpose: Purpose = "strengthen" if parts[0].hook in _CHARACTER_STATS else "hinder"
    return Effect(lambda g, use: g.step("begin-lasting", begin, (use,)), possible, purpose=purpose, parts=parts)


def _pin(s: State, use: Use, change: Change, card: int, period: Period) -> None:
    piece = s.pieces[card]
    seat = use.chosen_seat if piece.area == NOBODY else piece.area
    for modifier in change.modifiers:
        amount = MODIFIERS[modifier.key].amount(s, use, card)
        begin_lasting(s, Use(modifier.key, use.card, use.seat, chosen_seat=seat, x=amount, pinned=card), period)
        if modifier.hook in (*_CHARACTER_STATS, "threat"):
            tell(s, "lcg-modified", card=piece.code, stat=modifier.hook, amount=f"{amount:+}", until=period)
        else:
            tell(s, "lcg-affected", card=piece.code, until=period)


def at_end_of_phase(do: Callable[[Cards], Effect], to: Cards) -> Effect:
    """Later, and only to those of the cards that have stayed on the table since."""
    effect = do(PINNED)
    delayed = Ability("passive", "phase-ends", effect.resolve)
    delayed.tier = PASSIVE_TIER

    def begin(s: State, use: Use) -> bool:
        cards = [card for card in to.ids(s, use) if card in s.pieces]
        for card in cards:
            begin_lasting(s, Use(delayed.key, use.card, use.seat, pinned=card), "phase")
        return bool(cards)

    def run(g: Play, use: Use) -> bool:
        return g.step("delay", begin, (use,))

    return Effect(run, lambda s, use: False, parts=(delayed, *effect.parts))
