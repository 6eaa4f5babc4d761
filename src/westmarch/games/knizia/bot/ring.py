"""When to put on the Ring."""

from typing import Final

from westmarch.games.knizia.bot import dangers
from westmarch.games.knizia.bot.outlook import Outlook
from westmarch.games.knizia.bot.situation import Situation
from westmarch.games.knizia.bot.window import Window, defeat_is_next, event_is_due
from westmarch.games.knizia.components import DIE, PLACES
from westmarch.games.knizia.powers import RING_STEPS

_TOO_EARLY: Final = 4.0
_TOO_EARLY_IN_MORDOR: Final = 8.0
_IN_TIME: Final = -0.5

_BEST_WITH: Final = {"moria": 4, "helms-deep": 3, "shelobs-lair": 5, "mordor": 3}
"""The steps left on the main track when its last die spaces, or its end, come within the Ring's reach."""


def gain(s: Situation, window: Window) -> float:
    """Of using it now, over keeping it."""
    due = event_is_due(s, window)
    if due and defeat_is_next(s):
        return dangers.DEFEAT
    if not due and not could_skip_a_die(s.table.place, s.steps_left):
        return 0
    outlook = Outlook(s, s.me, due)
    best = {marks: _best_leap(s, outlook, RING_STEPS - marks) for marks in set(dangers.MARKS.values())}
    leaps = [best[dangers.MARKS[face]] for face in DIE]
    in_time = s.steps_left <= _BEST_WITH[s.table.place]
    keeping = _IN_TIME if in_time else _TOO_EARLY_IN_MORDOR if s.in_mordor else _TOO_EARLY
    return sum(leaps) / len(DIE) - dangers.roll(s, s.me) - keeping


def _best_leap(s: Situation, outlook: Outlook, steps: int) -> float:
    return max([outlook.leap(outlook.ahead(track, steps)) for track in range(len(s.tracks))])


def could_skip_a_die(place: str, steps_left: int) -> bool:
    """Whether one is next on the main track, and it is time to use the Ring."""
    return steps_left <= _BEST_WITH[place] and PLACES[place].tracks[0].spaces[-steps_left].reward == "die"
