"""The kinds of paragraph that a card's text is made of. Each carries its reminder text in both languages."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypedDict, Unpack

from westmarch.games.meccg.rules.faces import (
    Ability,
    Change,
    Chooser,
    Condition,
    Effect,
    Face,
    Part,
    Selector,
    SiteTest,
    Test,
    changing,
)
from westmarch.games.meccg.rules.places import put_into_play
from westmarch.games.meccg.state import State, Use
from westmarch.games.meccg.terms import Happening, Moment, Timing, Until
from westmarch.games.meccg.vocabulary.effects import in_order, lasting
from westmarch.games.meccg.vocabulary.predicates import skilled
from westmarch.games.meccg.vocabulary.selectors import among
from westmarch.locale import Text

Effects = Effect | tuple[Effect, ...]
Timings = Timing | tuple[Timing, ...]


@dataclass(frozen=True)
class Paragraph:
    text: Text | None
    parts: Sequence[Part] = ()
    """In force while the card is in play."""
    play: Ability | None = None
    sets: Callable[[Face], object] | None = None


class Terms(TypedDict, total=False):
    """The fields of an Ability that a card may set."""

    when: Condition
    actors: Selector
    targets: Selector
    choices: Chooser
    only_if: Condition
    offered_if: Condition
    single: str
    taps_actor: bool
    taps_card: bool
    discards_card: bool
    pay: Change
    counts: int
    skill: str
    opens: bool
    fights: bool
    immediate: bool
    taps_site: bool
    discards_target: bool
    sends_back: Selector
    imprisons: Selector
    on_guard: Condition
    before_entry: bool
    weather: bool
    from_afar: bool
    for_victim: bool
    timely: tuple[Moment, ...]
    retort: Condition
    odds: Callable[[State, Use], float | None]
    gives: tuple[Part, ...]


def ability(timings: Timings, do: Effects = (), lasts: Until | None = None, **terms: Unpack[Terms]) -> Ability:
    """What it `gives` `lasts` from before the rest is done. Its actor must have the `skill`, and a hazard counts."""
    timings = (timings,) if isinstance(timings, str) else timings
    effects = (*((lasting(lasts),) if lasts else ()), *(do if isinstance(do, tuple) else (do,)))
    by_rule = "counts" not in terms
    terms.setdefault("counts", int(any(timing.startswith("hazard") for timing in timings)))
    if "skill" in terms:
        terms["actors"] = among(terms["actors"], skilled(terms["skill"]))
    return Ability(effect=in_order(*effects), timings=timings, counts_by_rule=by_rule, **terms)


def passive(
    happening: Happening,
    *sensed: Test,
    do: Effects = (),
    lasts: Until | None = None,
    at_once: Change | None = None,
    **terms: Unpack[Terms],
) -> Ability:
    """The subject of the happening, which must pass the tests, becomes the target."""
    made = ability((), do, lasts, **terms)
    made.happening, made.at_once = happening, at_once
    made.sensed = lambda s, use, subject: all(test(s, use, subject) for test in sensed)
    return made


def static(*parts: Part, en: str, fr: str) -> Paragraph:
    """Modifiers, and passive conditions made with `passive`."""
    return Paragraph(Text(en, fr), parts)


def action(
    timings: Timings, *, do: Effects = (), lasts: Until | None = None, en: str, fr: str, **terms: Unpack[Terms]
) -> Paragraph:
    """Of a card in play."""
    return Paragraph(Text(en, fr), (ability(timings, do, lasts, **terms),))


def event(
    timings: Timings,
    *,
    do: Effects = (),
    lasts: Until | None = None,
    where: SiteTest | None = None,
    en: str,
    fr: str,
    **terms: Unpack[Terms],
) -> Paragraph:
    """One way to play a card from hand. `where` tells the table and the bots which sites its conditions ask for."""
    play = ability(timings, do, lasts, **terms)
    play.verb = "play"
    return Paragraph(Text(en, fr), play=play, sets=lambda face: setattr(face, "where", where or face.where))


stay_in_play = changing(lambda s, use: put_into_play(s, use.card, use.target))
"""For a permanent-event or a long-event, which lies with its target if it has one."""


def fact(*, en: str, fr: str, **settings: object) -> Paragraph:
    """Sets attributes of the Face, which the rules read."""

    def sets(face: Face) -> None:
        for name, value in settings.items():
            getattr(face, name)  # a misspelt one fails here
            setattr(face, name, value)

    return Paragraph(Text(en, fr), sets=sets)


def one_at_a_time(scope: str = "game") -> Paragraph:
    en, fr = {
        "game": ("in play", "en jeu"),
        "actor": ("to a character", "par personnage"),
        "company": ("to a company", "par compagnie"),
    }[scope]

    def sets(face: Face) -> None:
        for play in face.plays:
            play.single = scope

    return Paragraph(Text(f"Only one copy {en}.", f"Un seul exemplaire {fr}."), sets=sets)
