"""Effects that a player chooses among, or may decline."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from msgspec.structs import replace as amend

from westmarch.games.lcg.rules.faces import Play
from westmarch.games.lcg.rules.force import cannot
from westmarch.games.lcg.state import State, Use
from westmarch.games.lcg.vocabulary.choices import ask_about
from westmarch.games.lcg.vocabulary.effects import Effect, Effects, Label, together
from westmarch.games.lcg.vocabulary.whom import YOU, Players
from westmarch.kernel.records import PASS, Decision, Option
from westmarch.locale import Text

Alternative = tuple[Label, Effect]


def alternative(do: Effects, *, en: str, fr: str) -> Alternative:
    return Label(Text(en, fr)), together(do)


def _choice(alternatives: tuple[Alternative, ...], times: int, in_full: bool, optional: bool) -> Effect:
    def pose(taken: list[object], s: State, use: Use) -> Decision:
        left = [(label, effect) for label, effect in alternatives if label.key not in taken]
        keys = [label.key for label, effect in left if effect.payable(s, use)] if in_full else []
        if not keys and not (in_full and optional):
            keys = [label.key for label, effect in left if effect.possible(s, use)]
        options = [Option("mode", detail=key) for key in keys]
        return ask_about(
            s, use, "lcg-ask-may" if optional else "lcg-ask-mode", [*options, PASS] if optional else options
        )

    def run(g: Play, use: Use) -> bool:
        taken: list[object] = []
        done = []
        for _ in range(times):
            taken.append(g.ask("mode", partial(pose, taken), (use,)).detail)
            done += [effect.resolve(g, use) for label, effect in alternatives if label.key == taken[-1]]
        return any(done)

    anything = together([effect for _, effect in alternatives])
    labels = tuple(label for label, _ in alternatives)
    return Effect(run, anything.possible, purpose=anything.purpose, parts=labels + anything.parts)


def choose_one(*alternatives: Alternative) -> Effect:
    """The player picks among the alternatives that would do something."""
    return _choice(alternatives, 1, in_full=False, optional=False)


def choose_two(*alternatives: Alternative) -> Effect:
    return _choice(alternatives, 2, in_full=False, optional=False)


def must_either(*alternatives: Alternative) -> Effect:
    """Among those that can be done in full, if any can (FAQ 1.44). "Must X or Y" is `x.otherwise(y)`."""
    return _choice(alternatives, 1, in_full=True, optional=False)


def may(do: Effects, *, cost: Effects = (), en: str, fr: str) -> Effect:
    """Asked only if the cost can be paid and the effect would do something. The words are those of the button."""
    effect = together(do)
    if cost:
        price, benefit = together(cost), effect
        effect = replace(
            together([price, benefit]),
            possible=lambda s, use: price.payable(s, use) and benefit.possible(s, use),
        )
    return _choice((alternative(effect, en=en, fr=fr),), 1, in_full=False, optional=True)


def any_may(who: Players, do: Effects, *, en: str, fr: str) -> Effect:
    """The players who can do all of it are asked in turn, until one does."""
    offer = _choice((alternative(do, en=en, fr=fr),), 1, in_full=True, optional=True)
    return replace(offer, run=lambda g, use: any(offer.run(g, amend(use, seat=seat)) for seat in who.select(g, use)))


def unless_cancelled(do: Effects, *, paying: Effects, by: Players = YOU, en: str, fr: str) -> Effect:
    """An effect whose own card lets the players cancel it."""
    able = by.where(lambda s, use, seat: not cannot(s, "be-cancelled", use.card))
    return any_may(able, paying, en=en, fr=fr).otherwise(together(do))


def naming(words: Mapping[str, str], do: Callable[[str], Effect]) -> Effect:
    """The player names one of the English words, each given with its French."""
    return choose_one(*[alternative(do(word), en=word, fr=french) for word, french in words.items()])
