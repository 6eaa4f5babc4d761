"""Effects that outlast their ability: for a while, or until something happens."""

from collections.abc import Callable
from typing import Final, get_args

from msgspec.structs import replace as amend

from westmarch.games.lcg.rules.faces import PASSIVE_TIER, WATCH, Ability, Play
from westmarch.games.lcg.rules.force import begin_lasting, end_lasting
from westmarch.games.lcg.rules.memory import tell
from westmarch.games.lcg.state import ENCOUNTER, State, Use
from westmarch.games.lcg.terms import Period, Purpose, StatName
from westmarch.games.lcg.vocabulary.amounts import Condition
from westmarch.games.lcg.vocabulary.effects import Effect, Effects, incidentally, together
from westmarch.games.lcg.vocabulary.modifiers import Change, rule
from westmarch.games.lcg.vocabulary.nouns import PINNED
from westmarch.games.lcg.vocabulary.selectors import Cards
from westmarch.games.lcg.vocabulary.triggers import END_OF_PHASE, Trigger
from westmarch.kernel.records import NOBODY, NOTHING

_STATS: Final = frozenset(get_args(StatName))
_CHARACTER_STATS: Final = ("willpower", "attack", "defense", "hit_points")


def until(period: Period, *changes: Change, follows_the_table: bool = False) -> Effect:
    """Until the end of the attack, phase or round. To have a player pick the cards, see `for_each`.

    FAQ 1.55: a player card's effect is fixed now, in its cards and its amounts. An encounter card's follows the table.
    """

    def begin(s: State, use: Use) -> bool:
        for change in changes:
            cards = change.subjects
            if isinstance(cards, Cards) and not follows_the_table and (cards.fixed or s.pools[use.card] != ENCOUNTER):
                for card in cards.ids(s, use):
                    if card in s.pieces and s.pieces[card].zone != "aside":
                        _pin(s, use, change, card, period)
            else:
                for modifier in change.modifiers:
                    begin_lasting(s, amend(use, ability=modifier.key, event=None, pinned=NOTHING), period)
                tell(s, "lcg-lasting", until=period)
        if s.phase == "setup" and period in ("phase", "round"):
            tell(s, "lcg-lasting-from-setup", until=period)
        return True

    def possible(s: State, use: Use) -> bool:
        for change in changes:
            if follows_the_table or not isinstance(change.subjects, Cards) or change.subjects.exist(s, use):
                return True
        return False

    parts = tuple(modifier for change in changes for modifier in change.modifiers)
    for modifier in parts:
        modifier.is_lasting = True
    purpose: Purpose = "strengthen" if parts[0].hook in _CHARACTER_STATS else "hinder"
    return Effect(lambda g, use: g.step("begin-lasting", begin, (use,)), possible, purpose=purpose, parts=parts)


def _pin(s: State, use: Use, change: Change, card: int, period: Period) -> None:
    piece = s.pieces[card]
    seat = piece.area if piece.area != NOBODY else use.seat if use.chosen_seat == NOBODY else use.chosen_seat
    for modifier in change.modifiers:
        amount = modifier.amount(s, use, card)
        begin_lasting(s, Use(modifier.key, use.card, use.seat, chosen_seat=seat, x=amount, pinned=card), period)
        if modifier.hook in _STATS:
            tell(s, "lcg-modified", card=piece.code, stat=modifier.hook, amount=f"{amount:+}", until=period)
        else:
            tell(s, "lcg-affected", card=piece.code, until=period)


def discount_next(cards: Cards, amount: int, *, within: Period, to_at_least_one: bool = False) -> Effect:
    """The next of these cards to be played costs less."""
    changes = [rule("cost", -amount, for_=cards), *([rule("least-cost", for_=cards)] if to_at_least_one else [])]
    for change in changes:
        change.modifiers[0].is_used_up = True
    return until(within, *changes, follows_the_table=True)


def later(
    moment: Trigger | Condition, do: Effects, *, within: Period, to: Cards | None = None, every_time: bool = False
) -> Effect:
    """At that trigger, or as soon as that holds, if it comes before the period ends. CHOSEN, THOSE and X are kept.

    to: cards that it happens for, each as PINNED, and only if they have stayed on the table since.
    """
    effect = together(do)

    def carry_out(g: Play, use: Use) -> bool:
        if not every_time:
            g.step("end-lasting", _spend, (use,))
        return effect.resolve(g, use)

    is_trigger = isinstance(moment, Trigger)
    delayed = Ability("passive", moment.kind if isinstance(moment, Trigger) else WATCH, carry_out)
    is_due = moment.test if isinstance(moment, Trigger) else moment.holds
    delayed.possible = is_due if is_trigger else lambda s, use: is_due(s, use) and effect.possible(s, use)
    delayed.tier = PASSIVE_TIER
    delayed.is_lasting = True

    def begin(s: State, use: Use) -> bool:
        cards = [NOTHING] if to is None else [card for card in to.targeted.ids(s, use) if card in s.pieces]
        for card in cards:
            begin_lasting(s, amend(use, ability=delayed.key, event=None, pinned=card), within)
        return bool(cards)

    return Effect(
        lambda g, use: g.step("delay", begin, (use,)),
        lambda s, use: to is None or to.targeted.exist(s, use),
        purpose=effect.purpose,
        parts=(delayed, *effect.parts),
    )


def _spend(s: State, use: Use) -> None:
    end_lasting(s, amend(use, event=None))


def at_end_of_phase(do: Callable[[Cards], Effect], to: Cards) -> Effect:
    return incidentally(later(END_OF_PHASE, do(PINNED), within="phase", to=to))
