"""The kinds of ability that a card can print, each with its reminder text."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from msgspec.structs import replace as amend

from westmarch.games.lcg.rules.faces import (
    ACTION,
    FORCED_TIER,
    PASSIVE_TIER,
    RESPONSE_TIER,
    WATCH,
    Ability,
    Limit,
    Modifier,
    always,
)
from westmarch.games.lcg.state import IN_PLAY, State, Use
from westmarch.games.lcg.terms import AbilityKind, Lack, Moment, Phase, StatName, Zone
from westmarch.games.lcg.vocabulary.amounts import Amount, Condition, Number
from westmarch.games.lcg.vocabulary.effects import Effect, Effects, Part, together
from westmarch.games.lcg.vocabulary.modifiers import Change, gets
from westmarch.games.lcg.vocabulary.nouns import THIS
from westmarch.games.lcg.vocabulary.selectors import Cards
from westmarch.games.lcg.vocabulary.targeting import Named, Targeting
from westmarch.games.lcg.vocabulary.token_effects import EXHAUST_THIS
from westmarch.games.lcg.vocabulary.triggers import Trigger
from westmarch.games.lcg.vocabulary.whom import Players
from westmarch.locale import Text

ONCE_A_PHASE: Final = Limit(1, "phase")
ONCE_A_ROUND: Final = Limit(1, "round")
ONCE_A_GAME: Final = Limit(1, "game")


@dataclass(frozen=True, slots=True)
class Printed:
    """One paragraph of a card."""

    kind: AbilityKind
    text: Text
    ability: Ability | None = None
    modifiers: tuple[Modifier, ...] = ()
    parts: tuple[Part, ...] = ()
    hosts: Callable[[State, Use], tuple[int, ...]] | None = None
    zones: frozenset[str] = IN_PLAY
    """Where its modifiers are in force."""


def constant(*changes: Change, while_in: Zone | None = None, en: str, fr: str) -> Printed:
    """In force for as long as the card is in play, or in that zone, ready or exhausted."""
    zones = IN_PLAY if while_in is None else frozenset({while_in})
    return Printed("passive", Text(en, fr), modifiers=_modifiers(changes), zones=zones)


def as_it_is_revealed(*changes: Change, en: str, fr: str) -> Printed:
    """Like `constant`, and already in force while the card is being revealed: its X, or that it cannot be cancelled."""
    return Printed("passive", Text(en, fr), modifiers=_modifiers(changes), zones=IN_PLAY | {"resolving"})


def x_is(amount: Amount, *stats: StatName, en: str, fr: str) -> Printed:
    return as_it_is_revealed(gets(THIS, while_=None, **dict.fromkeys(stats, amount)), en=en, fr=fr)


def _modifiers(changes: tuple[Change, ...]) -> tuple[Modifier, ...]:
    for change in changes:
        for modifier in change.modifiers:
            modifier.is_local = isinstance(change.subjects, Cards) and change.subjects.is_local
    return tuple(modifier for change in changes for modifier in change.modifiers)


def whenever(condition: Condition, *, do: Effects, while_in: Zone | None = None, en: str, fr: str) -> Printed:
    """Acts as soon as the condition holds and the effect would do something, so it must put an end to one of them."""
    ability, parts = _ability("passive", WATCH, do, (), None, None, condition)
    ability.zone = while_in
    return Printed("passive", Text(en, fr), ability, parts=parts)


def reminder(*, en: str, fr: str) -> Printed:
    """Words for what other paragraphs, or other cards, already enforce."""
    return Printed("passive", Text(en, fr))


def attach_to(hosts: Cards, *, en: str, fr: str) -> Printed:
    """Checked only as the card enters play (FAQ 1.23)."""
    return Printed("attach", Text(en, fr), hosts=hosts.ids)


def into_the_staging_area(*, en: str, fr: str) -> Printed:
    return Printed("attach", Text(en, fr))


def action(
    *,
    do: Effects,
    cost: Effects = (),
    choose: Cards | Players | None = None,
    x: Number | Named | None = None,
    if_: Condition | None = None,
    while_in: Zone | None = None,
    phase: Phase | None = None,
    limit: Limit | None = None,
    any_player: bool = False,
    from_hand: bool = False,
    pools: int = 1,
    only_at: tuple[Moment, ...] = (),
    timely: tuple[Moment, ...] = (),
    en: str,
    fr: str,
) -> Printed:
    """Offered in action windows, when its cost can be paid and it would do something.

    choose: settled before anything is paid, and then known as CHOSEN or CHOSEN_PLAYER.
    x: the X of its costs or its effect.
    while_in: the one zone in which it works, if not anywhere in play.
    pools: from how many different heroes an event must be paid for.
    only_at: the only windows at which it may be used.
    timely: the windows, besides planning, at which a table stops to offer it.
    """
    ability, parts = _ability("action", ACTION, do, cost, choose, x, if_)
    ability.zone = "hand" if from_hand else while_in
    ability.phase = phase
    ability.only_at = only_at
    ability.limit = limit
    ability.open_to_all = any_player
    ability.pools = pools
    ability.timely = timely or only_at
    return Printed("action", Text(en, fr), ability, parts=parts)


def response(
    *,
    when: Trigger | None = None,
    after: Trigger | None = None,
    do: Effects,
    cost: Effects = (),
    choose: Cards | Players | None = None,
    if_: Condition | None = None,
    limit: Limit | None = None,
    any_player: bool = False,
    from_hand: bool = False,
    while_in: Zone | None = None,
    en: str,
    fr: str,
) -> Printed:
    """Optional. On an encounter card it is the first player's to use, or with `any_player` each one's."""
    ability, parts = _triggered("response", RESPONSE_TIER, when, after, do, cost, choose, if_)
    ability.limit = limit
    ability.open_to_all = any_player
    ability.zone = "hand" if from_hand else while_in
    return Printed("response", Text(en, fr), ability, parts=parts)


def forced(
    *,
    when: Trigger | None = None,
    after: Trigger | None = None,
    do: Effects,
    if_: Condition | None = None,
    while_in: Zone | None = None,
    en: str,
    fr: str,
) -> Printed:
    ability, parts = _triggered("forced", FORCED_TIER, when, after, do, (), None, if_)
    ability.zone = while_in
    return Printed("forced", Text(en, fr), ability, parts=parts)


def passive(
    *,
    when: Trigger | None = None,
    after: Trigger | None = None,
    do: Effects,
    if_: Condition | None = None,
    while_in: Zone | None = None,
    en: str,
    fr: str,
) -> Printed:
    """Text with no bold word that acts at a point in time, ahead of forced effects (FAQ 1.36, 1.37)."""
    ability, parts = _triggered("passive", PASSIVE_TIER, when, after, do, (), None, if_)
    ability.zone = while_in
    return Printed("passive", Text(en, fr), ability, parts=parts)


def lost(do: Effects, *, en: str, fr: str) -> Printed:
    ability, parts = _triggered("lost", FORCED_TIER, Trigger("lost"), None, do, (), None, None)
    return Printed("lost", Text(en, fr), ability, parts=parts)


def instead(*, of: Trigger, do: Effects, if_: Condition | None = None, en: str, fr: str) -> Printed:
    """Takes the place of a draw, a discard or an arrival in the staging area. For other changes, see `PREVENT`."""
    return passive(when=of, do=do, if_=if_, en=en, fr=fr)


def when_revealed(do: Effects, *, en: str, fr: str) -> Printed:
    return _called_on("when-revealed", together(do), Text(en, fr))


def shadow(do: Effects, *, en: str, fr: str) -> Printed:
    return _called_on("shadow", together(do), Text(en, fr))


def setup(do: Effects, *, en: str, fr: str) -> Printed:
    return _called_on("setup", together(do), Text(en, fr))


def travel(cost: Effects, *, en: str, fr: str) -> Printed:
    """The players cannot travel here unless they can pay all of it."""
    return _called_on("travel", together(cost), Text(en, fr))


def _called_on(kind: AbilityKind, effect: Effect, text: Text) -> Printed:
    ability = Ability(kind, "", effect.resolve)
    ability.possible = effect.payable
    return Printed(kind, text, ability, parts=effect.parts)


def _triggered(
    kind: AbilityKind,
    tier: int,
    when: Trigger | None,
    after: Trigger | None,
    do: Effects,
    cost: Effects,
    choose: Cards | Players | None,
    if_: Condition | None,
) -> tuple[Ability, tuple[Part, ...]]:
    trigger = when or after
    if trigger is None or (when and after):
        raise ValueError("a triggered ability takes either `when` or `after`")
    triggered = Condition(trigger.test)
    ability, parts = _ability(kind, trigger.kind, do, cost, choose, None, triggered & if_ if if_ else triggered)
    ability.tier = tier if when else tier + 1
    ability.outlives_its_card = trigger.about_this_card
    ability.is_local = trigger.is_local
    return ability, parts


def _ability(
    kind: AbilityKind,
    hook: str,
    do: Effects,
    cost: Effects,
    choose: Cards | Players | None,
    x: Number | Named | None,
    if_: Condition | None,
) -> tuple[Ability, tuple[Part, ...]]:
    effect = together(do)
    price = together(cost) if cost else None
    payable = price.payable if price else always

    def worthwhile(s: State, use: Use) -> bool:
        return payable(s, use) and effect.possible(s, use)

    def lack(s: State, use: Use) -> Lack:
        if if_ is not None and not if_.holds(s, use):
            return "condition"
        uses = [amend(use, chosen=card) for card in choose.targeted.ids(s, use)] if isinstance(choose, Cards) else [use]
        if not uses:
            return "target"
        return "effect" if any(payable(s, each) for each in uses) else "cost"

    ability = Ability(kind, hook, effect.resolve)
    if price is not None:
        ability.pay = price.resolve
    ability.lack = lack
    ability.exhausts_its_card = price is EXHAUST_THIS
    viable = worthwhile if price else effect.possible
    if choose is not None or x is not None:
        targeting = Targeting(choose, x, viable, effect.purpose)
        ability.prepare = targeting.prepare
        viable = targeting.possible
    ability.possible = viable if if_ is None else lambda s, use: if_.holds(s, use) and viable(s, use)
    return ability, effect.parts + (price.parts if price else ())
