"""Continuous changes: in force while their card is in play (`constant`), or for a while (`until`)."""

from dataclasses import dataclass

from westmarch.games.lcg.rules.faces import Modifier
from westmarch.games.lcg.rules.force import BAN_HOOKS, BLANK, IMMUNE
from westmarch.games.lcg.state import ENCOUNTER, State, Use
from westmarch.games.lcg.terms import Ban, Rule
from westmarch.games.lcg.vocabulary.amounts import Amount, Condition, value_of
from westmarch.games.lcg.vocabulary.selectors import Cards
from westmarch.games.lcg.vocabulary.whom import Players
from westmarch.kernel.records import NOTHING

Subjects = Cards | Players | None


@dataclass(frozen=True, slots=True)
class Change:
    """Modifiers that bear on the same cards or players; with no subjects, on the game as a whole."""

    subjects: Subjects
    modifiers: tuple[Modifier, ...]


def _is_among(subjects: Cards | Players, s: State, use: Use, subject: int) -> bool:
    if isinstance(subjects, Cards):
        return subject != NOTHING and subjects.include(s, use, subject)
    return subject in subjects.seats(s, use)


def _change(
    subjects: Subjects, amounts: dict[str, Amount], while_: Condition | None, against: Subjects = None
) -> Change:
    """`while_` and `against` are weighed afresh each time, even once a lasting effect is fixed."""
    if isinstance(subjects, Cards) and IMMUNE not in amounts and "pays-for" not in amounts:  # a pool is never immune
        subjects = subjects.targeted

    def applies(s: State, use: Use, other: int) -> bool:
        return (against is None or _is_among(against, s, use, other)) and (while_ is None or while_.holds(s, use))

    def modifier(hook: str, amount: Amount) -> Modifier:
        def for_subject(s: State, use: Use, subject: int) -> int:
            return value_of(amount, s, use) if subjects is None or _is_among(subjects, s, use, subject) else 0

        made = Modifier(hook, for_subject)
        made.may_be_negative = not isinstance(amount, int) or amount < 0
        made.applies = None if while_ is None and against is None else applies
        return made

    return Change(subjects, tuple(modifier(hook, amount) for hook, amount in amounts.items()))


def gets(
    cards: Cards,
    *,
    willpower: Amount = 0,
    attack: Amount = 0,
    defense: Amount = 0,
    hit_points: Amount = 0,
    threat: Amount = 0,
    quest_points: Amount = 0,
    engagement: Amount = 0,
    while_: Condition | None = None,
) -> Change:
    amounts = {
        "willpower": willpower,
        "attack": attack,
        "defense": defense,
        "hit_points": hit_points,
        "threat": threat,
        "quest_points": quest_points,
        "engagement": engagement,
    }
    return _change(cards, {name: amount for name, amount in amounts.items() if amount != 0}, while_)


def gains_trait(cards: Cards, trait: str) -> Change:
    return _change(cards, {"trait:" + trait: 1}, None)


def gains_keyword(cards: Cards, keyword: str, *, while_: Condition | None = None) -> Change:
    return _change(cards, {"keyword:" + keyword: 1}, while_)


def gains_sphere(cards: Cards, sphere: str, *, while_: Condition | None = None) -> Change:
    return _change(cards, {"sphere:" + sphere: 1}, while_)


def spends_as(heroes: Cards, sphere: str) -> Change:
    """Unlike an icon, this does not let a card that costs nothing be played."""
    return _change(heroes, {"spends-as:" + sphere: 1}, None)


def blanks(cards: Cards) -> Change:
    return _change(cards, {BLANK: 1}, None)


def immune(cards: Cards, *, to_encounter_cards_too: bool = False) -> Change:
    change = _change(cards, {IMMUNE: 1}, None)
    if not to_encounter_cards_too:
        change.modifiers[0].applies = lambda s, use, source: s.pools[source] != ENCOUNTER
    return change


def cannot(subjects: Subjects, *bans: Ban, against: Subjects = None, while_: Condition | None = None) -> Change:
    """against: the enemy to be fought, the attachment to be borne, the player to be engaged, the cause of progress."""
    return _change(subjects, {BAN_HOOKS[ban]: 1 for ban in bans}, while_, against)


def rule(
    name: Rule, amount: Amount = 1, *, for_: Subjects = None, against: Subjects = None, while_: Condition | None = None
) -> Change:
    """against: the enemy to be fought, the card to be paid for, the player who is engaged or attacked."""
    return _change(for_, {name: amount}, while_, against)
