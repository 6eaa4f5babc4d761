"""The Free Council: the last corruption checks, and the verdict."""

from westmarch.games.meccg.rules import scoring
from westmarch.games.meccg.rules.asking import choose
from westmarch.games.meccg.rules.chain import settle, turn_order
from westmarch.games.meccg.rules.checks import corruption_check
from westmarch.games.meccg.rules.companies import characters_of
from westmarch.games.meccg.rules.faces import Play, face_of
from westmarch.games.meccg.rules.log import log
from westmarch.games.meccg.state import State
from westmarch.kernel.records import Message, Result
from westmarch.kernel.scripts import chapter, script, step
from westmarch.kernel.secrets import show_all


@chapter("meccg.council")
def council(g: Play) -> None:
    name = None
    for seat in turn_order(g):
        name = _answer_for_characters(g, seat)
    g.finish(Result(*_verdict(g), Message(f"meccg-result-{name or 'council'}")))


@script("meccg.answer-for-characters")
def _answer_for_characters(g: Play, seat: int) -> str | None:
    name = _give_the_floor(g, seat)
    checked: tuple[int, ...] = ()
    while waiting := _unchecked(g, checked):
        character = choose(g, seat, "check-order", "", waiting, False).card
        corruption_check(g, character, 0, name or "council")
        settle(g, "reflex", 0)
        checked += (character,)
    return name


@step("meccg.give-the-floor")
def _give_the_floor(s: State, seat: int) -> str | None:
    """Returns the ending's name, if it has another than the Free Council."""
    name = "audience" if scoring.is_audience(s) else None
    if s.phase != "council":
        log(s, name or "council")
    s.phase, s.active = "council", seat
    return name


@step("meccg.unchecked")
def _unchecked(s: State, checked: tuple[int, ...]) -> tuple[int, ...]:
    return tuple([c for c in characters_of(s, s.active) if c not in checked and not face_of(s, c).is_ringwraith])


@step("meccg.verdict")
def _verdict(s: State) -> tuple[tuple[int, ...], tuple[int, ...]]:
    points = [scoring.points(s, seat) for seat in (0, 1)]
    scores = []
    for seat in (0, 1):
        shown = scoring.duplicates_held(s, 1 - seat)
        for card in shown:
            show_all(s, card)
            log(s, "shows", "ruling:duplicates", seat=1 - seat, card=s.codes[card])
        deductions = scoring.penalty(s, seat) - len(shown)
        scores.append(scoring.final_score(s, points[seat], points[1 - seat], deductions))
        weighed = scoring.weighed(points[seat], points[1 - seat])
        log(s, "scores", seat=seat, amount=scores[-1], deductions=-deductions, **weighed)
    return tuple([seat for seat in (0, 1) if scores[seat] > scores[1 - seat]]), tuple(scores)
