"""What an effect is, and how effects combine."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from msgspec.structs import replace as amend

from westmarch.games.lcg.rules.faces import Ability, Modifier, Play, Test, always
from westmarch.games.lcg.rules.memory import note, tell
from westmarch.games.lcg.rules.settling import settle
from westmarch.games.lcg.state import State, Use
from westmarch.games.lcg.terms import Period, Purpose
from westmarch.games.lcg.vocabulary.amounts import Amount, Condition, value_of, work_out
from westmarch.games.lcg.vocabulary.numbers import remembered_as
from westmarch.games.lcg.vocabulary.selectors import Cards
from westmarch.games.lcg.vocabulary.whom import Players, players
from westmarch.kernel.scripts import step
from westmarch.locale import Text


@dataclass(slots=True)
class Label:
    """The words on one of an ability's alternatives."""

    text: Text
    key: str = ""


Part = Modifier | Ability | Label
"""Something inside an effect that a game refers to by key. It gets one when its card is defined."""


@dataclass(frozen=True, slots=True)
class Effect:
    """`run` is a piece of script, and says whether it did anything. Write your own for a card that nothing fits."""

    run: Callable[[Play, Use], bool]
    possible: Test = always
    """Whether it would do anything. An optional ability is offered only then."""
    in_full: Test | None = None
    """Whether all of it can be done, as a cost must be; None if that is the same as `possible`."""
    purpose: Purpose = "other"
    parts: tuple[Part, ...] = ()

    def resolve(self, g: Play, use: Use) -> bool:
        done = self.run(g, use)
        settle(g)
        return done

    @property
    def payable(self) -> Test:
        return self.in_full or self.possible

    def then(self, following: "Effect") -> "Effect":
        """The printed word. FAQ 1.15: what follows it happens only if this did, and the log says which it was."""

        def first(g: Play, use: Use) -> bool:
            done = self.resolve(g, use)
            _cite_then(g, done)
            return done

        return replace(
            self, run=lambda g, use: first(g, use) and following.run(g, use), parts=self.parts + following.parts
        )

    def and_so(self, following: "Effect") -> "Effect":
        """Two halves of what a card words as one effect: the second happens only if the first did."""
        return replace(
            self,
            run=lambda g, use: self.resolve(g, use) and following.run(g, use),
            parts=self.parts + following.parts,
        )

    def otherwise(self, fallback: "Effect") -> "Effect":
        return replace(together([self, fallback]), run=lambda g, use: self.run(g, use) or fallback.run(g, use))


@step("cite-then")
def _cite_then(s: State, done: bool) -> None:
    tell(s, "lcg-then" if done else "lcg-then-skipped")


Effects = Effect | Sequence[Effect]


def together(effects: Effects) -> Effect:
    """One after the other, each as far as it can be done."""
    if isinstance(effects, Effect):
        return effects

    def run(g: Play, use: Use) -> bool:
        done = False
        for effect in effects:
            done = effect.resolve(g, use) or done
        return done

    def possible(s: State, use: Use) -> bool:
        for effect in effects:
            if effect.possible(s, use):
                return True
        return False

    return Effect(
        run,
        possible,
        lambda s, use: all(effect.payable(s, use) for effect in effects),
        effects[0].purpose,
        tuple(part for effect in effects for part in effect.parts),
    )


def on_cards(
    targets: Cards,
    purpose: Purpose,
    change: Callable[[Play, Use, tuple[int, ...]], object],
    *,
    past_immunity: bool = False,
) -> Effect:
    """The usual effect: settle which cards are meant, then change them."""
    targets = targets if past_immunity else targets.targeted

    def run(g: Play, use: Use) -> bool:
        cards = targets.select(g, use, purpose)
        if cards:
            change(g, use, cards)
        return bool(cards)

    return Effect(
        run, targets.may_exist if targets.hidden else targets.exist, targets.suffice if targets.count else None, purpose
    )


def on_players(targets: Players, change: Callable[[Play, Use, tuple[int, ...]], object]) -> Effect:
    def run(g: Play, use: Use) -> bool:
        seats = targets.select(g, use)
        if seats:
            change(g, use, seats)
        return bool(seats)

    return Effect(run, lambda s, use: bool(targets.seats(s, use)))


def each(who: Players, do: Effects) -> Effect:
    """The players do it in turn, each as "you"."""
    effect = together(do)
    return Effect(
        lambda g, use: any([effect.resolve(g, amend(use, seat=seat)) for seat in who.select(g, use)]),  # noqa: C419
        lambda s, use: any(effect.possible(s, amend(use, seat=seat)) for seat in who.seats(s, use)),
        lambda s, use: all(effect.payable(s, amend(use, seat=seat)) for seat in who.seats(s, use)),
        effect.purpose,
        effect.parts,
    )


def each_player(do: Effects) -> Effect:
    return each(players, do)


def for_each(cards: Cards, do: Effects) -> Effect:
    """Once for each of the cards, as CHOSEN. With `one(...)`, only cards that it would do something to are offered."""
    effect = together(do)
    viable = cards.where(lambda s, use, piece: effect.possible(s, amend(use, chosen=piece.id))).targeted
    listed = cards.targeted if cards.picking in ("all", "random", "first") else viable

    def run(g: Play, use: Use) -> bool:
        done = [effect.resolve(g, amend(use, chosen=card)) for card in listed.select(g, use, effect.purpose)]
        return any(done)

    return Effect(run, viable.may_exist, purpose=effect.purpose, parts=effect.parts)


def with_those(cards: Cards, do: Effects, *, purpose: Purpose = "other") -> Effect:
    """Settle on the cards now, as THOSE, wherever they then go. It counts as possible if there are any."""
    effect = together(do)

    def run(g: Play, use: Use) -> bool:
        those = cards.select(g, use, purpose)
        return effect.run(g, amend(use, those=those)) or bool(those)

    return Effect(run, cards.may_exist, cards.suffice if cards.count else None, effect.purpose, effect.parts)


def with_x(amount: Amount, do: Effects) -> Effect:
    """Work the number out now, as X."""
    effect = together(do)
    return replace(
        effect,
        run=lambda g, use: effect.run(g, amend(use, x=work_out(g, amount, use))),
        possible=lambda s, use: effect.possible(s, amend(use, x=value_of(amount, s, use))),
        in_full=None,
    )


def repeat(times: Amount, do: Effects) -> Effect:
    effect = together(do)

    def run(g: Play, use: Use) -> bool:
        done = [effect.resolve(g, use) for _ in range(work_out(g, times, use))]
        return any(done)

    return replace(effect, run=run, in_full=None)


def repeat_while(condition: Condition, do: Effects) -> Effect:
    """Or until it can no longer be done."""
    effect = together(do)

    def goes_on(s: State, use: Use) -> bool:
        return condition.holds(s, use) and effect.possible(s, use)

    def run(g: Play, use: Use) -> bool:
        done = False
        while g.step("condition", goes_on, (use,)):
            done = effect.resolve(g, use) or done
        return done

    return replace(effect, run=run, possible=goes_on, in_full=None)


def incidentally(do: Effects) -> Effect:
    """Never by itself a reason to offer an ability."""
    return replace(together(do), possible=lambda s, use: False)


def regardless(do: Effects) -> Effect:
    """Counts as possible, and as paid, even if it finds nothing to do."""
    return replace(together(do), possible=always, in_full=None)


def remember(fact: str, period: Period) -> Effect:
    """For this card's own use, through `times_remembered`."""

    def write(s: State, use: Use) -> bool:
        note(s, period, remembered_as(s, use, fact))
        return True

    return Effect(lambda g, use: g.step("remember", write, (use,)))


NOTHING_HAPPENS = Effect(lambda g, use: False, lambda s, use: False)


def if_(condition: Condition, do: Effects, otherwise: Effects = NOTHING_HAPPENS) -> Effect:
    yes, no = together(do), together(otherwise)
    return Effect(
        lambda g, use: (yes if g.step("condition", condition.holds, (use,)) else no).run(g, use),
        lambda s, use: (yes if condition.holds(s, use) else no).possible(s, use),
        purpose=yes.purpose,
        parts=yes.parts + no.parts,
    )
