"""The die, and the discards that it can force."""

from typing import Final

from westmarch.games.knizia.components import DIE, HOBBITS
from westmarch.games.knizia.rules.causes import DIE_ROLL, THE_RING, end_cause
from westmarch.games.knizia.rules.collection import collect
from westmarch.games.knizia.rules.corruption import close_in
from westmarch.games.knizia.rules.ending import eliminate
from westmarch.games.knizia.rules.hooks import Play
from westmarch.games.knizia.rules.interruptions import window
from westmarch.games.knizia.rules.seats import in_the_game, tell
from westmarch.games.knizia.state import NO_HARM, Cost, Harm, State
from westmarch.games.knizia.terms import DieFace
from westmarch.kernel.randomness import below
from westmarch.kernel.records import NOBODY
from westmarch.kernel.scripts import script, step

MARKS: Final = {"blank": 0, "corruption-1": 1, "corruption-2": 2, "corruption-3": 3, "discard-2": 2, "sauron": 1}
"""How many symbols each face shows."""


def _put_the_die_down(s: State) -> None:
    if s.causes and s.causes[-1] == DIE_ROLL:  # unless the roll was spared
        end_cause(s)


@script("knizia.roll", only_if=in_the_game, cleanup=_put_the_die_down)
def roll(g: Play, seat: int) -> None:
    if not window(g, "before-roll", Harm("none", seat)):
        roll_regardless(g, seat)


def roll_regardless(g: Play, seat: int) -> int:
    """A roll that nothing can spare. Returns the number of symbols on the face, whatever came of them."""
    marks, harm = _throw(g, seat)
    if harm.kind != "none" and not window(g, "rolled", harm):
        if harm.kind == "discard":
            discard_or_fall(g, seat, harm.amount)
        else:
            close_in(g, harm)
    return marks


@step("throw")
def _throw(s: State, seat: int) -> tuple[int, Harm]:
    face = DIE[below(s, len(DIE))]
    s.die, s.roller = face, seat
    s.rolls += 1
    tell(s, "knizia-rolls", seat=seat, face=face)
    if s.causes[-1:] != (THE_RING,):  # its roll is part of wearing it, and has no script to end a cause
        s.causes += (DIE_ROLL,)
    harm = harm_of(s, seat, face)
    if harm.amount < MARKS[face]:
        tell(s, "knizia-endures", seat=seat, amount=harm.amount)
    return MARKS[face], harm


def harm_of(s: State, seat: int, face: DieFace) -> Harm:
    if face == "blank":
        return NO_HARM
    if face == "sauron":
        return Harm("sauron", NOBODY, MARKS[face])
    suffered = min(MARKS[face], HOBBITS[s.hobbits[seat].character].most_harm_from_a_roll)
    return Harm("discard" if face == "discard-2" else "corruption", seat, suffered)


def discard_or_fall(g: Play, seat: int, count: int) -> None:
    """Nothing interrupts a discard, so any window comes before this."""
    if collect(g, Cost(cards=count), seat, True) is None:
        eliminate(g, (seat,), "cards")
