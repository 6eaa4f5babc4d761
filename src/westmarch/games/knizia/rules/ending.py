"""Elimination, victory and defeat. Everyone gets the same score."""

from typing import NoReturn

from westmarch.games.knizia.rules.cards import discard_from_hand
from westmarch.games.knizia.rules.causes import end_causes
from westmarch.games.knizia.rules.hooks import Play
from westmarch.games.knizia.rules.seats import living, tell
from westmarch.games.knizia.state import State
from westmarch.kernel.records import Message, Result
from westmarch.kernel.scripts import script, step


def win(g: Play) -> NoReturn:
    _finish(g, "knizia-victory", True)


def lose(g: Play, reason: str) -> NoReturn:
    _finish(g, reason, False)


def _finish(g: Play, reason: str, won: bool) -> NoReturn:
    score = _final_score(g, reason, won)
    g.finish(Result(tuple(range(g.seats)) if won else (), (score,) * g.seats, Message(reason, {"score": score})))


@step("final-score")
def _final_score(s: State, reason: str, won: bool) -> int:
    if won:
        s.score += sum([hobbit.shields for hobbit in s.hobbits])
    end_causes(s)
    tell(s, reason, score=s.score)
    return s.score


@script("knizia.eliminate")
def eliminate(g: Play, seats: tuple[int, ...], why: str) -> None:
    defeat = _remove_hobbits(g, seats, why)
    if defeat:
        lose(g, defeat)
    for seat in seats:
        g.end("player", seat)


@step("remove-hobbits")
def _remove_hobbits(s: State, seats: tuple[int, ...], why: str) -> str:
    """They keep their shields, for the score alone. Returns the reason for the defeat, if this is one."""
    for seat in seats:
        hobbit = s.hobbits[seat]
        for card in hobbit.hand:
            discard_from_hand(s, seat, card)
        hobbit.tokens = ()
        hobbit.eliminated = True
        tell(s, "knizia-eliminated", seat=seat, why=why)
    if s.bearer in seats:
        return "knizia-defeat-bearer"
    return "" if living(s) else "knizia-defeat-all"
