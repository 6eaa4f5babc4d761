"""How events and powers plug into the rules."""

from collections.abc import Callable
from typing import Final, get_args

from westmarch.games.knizia.state import NO_HARM, Harm, State
from westmarch.games.knizia.terms import Moment
from westmarch.kernel.run import Run
from westmarch.locale import Text

Play = Run[State]
Target = int | str | None


class Event:
    """A step of a safe haven, or a rung of a board's ladder."""

    __slots__ = ("at_worst", "happen", "key", "name", "text", "unavoidable")

    def __init__(
        self, key: str, name: Text, text: Text, happen: Callable[[Play], None], at_worst: Harm, unavoidable: bool
    ) -> None:
        self.key = key
        self.name = name
        self.text = text
        self.happen = happen
        self.at_worst = at_worst
        """Short of rolls. A hint, by which a table knows to stop while the event can still be averted."""
        self.unavoidable = unavoidable


class Power:
    """A way to interrupt: a yellow card, a Gandalf card, or the Ring."""

    __slots__ = ("effect", "key", "moments", "name", "targets", "text")

    def __init__(
        self,
        key: str,
        name: Text,
        text: Text,
        moments: tuple[Moment, ...],
        targets: Callable[[State, int, Harm], list[Target]],
        effect: Callable[[Play, int, Target], None] | None,
    ) -> None:
        self.key = key
        self.name = name
        self.text = text
        self.moments = moments
        self.targets = targets
        """Given its user: on whom or what it would do something now. `[None]` if it needs no target."""
        self.effect = effect
        """None for a power that averts whatever the window stands before."""


EVENTS: Final[dict[str, list[Event]]] = {}
"""By place, in order."""

YELLOW_CARDS: Final[dict[str, Power]] = {}
YELLOW_CARDS_AT: Final[dict[Moment, set[str]]] = {moment: set() for moment in get_args(Moment)}
GANDALF_CARDS: Final[dict[str, Power]] = {}
BEARERS_POWERS: Final[dict[str, Power]] = {}
BEARERS_POWERS_AT: Final[dict[Moment, list[Power]]] = {moment: [] for moment in get_args(Moment)}


def empower_the_bearer(power: Power) -> None:
    BEARERS_POWERS[power.key] = power
    for moment in power.moments:
        BEARERS_POWERS_AT[moment].append(power)


def event(
    place: str, name: Text, *, en: str, fr: str, at_worst: Harm = NO_HARM, unavoidable: bool = False
) -> Callable[[Callable[[Play], None]], Callable[[Play], None]]:
    """Declares the place's next event. Its function is a piece of script."""

    def declare(happen: Callable[[Play], None]) -> Callable[[Play], None]:
        ladder = EVENTS.setdefault(place, [])
        ladder.append(Event(f"{place}-{len(ladder) + 1}", name, Text(en, fr), happen, at_worst, unavoidable))
        return happen

    return declare
