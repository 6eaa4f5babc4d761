"""Escape tests, locate tests, and being lost."""

from typing import Final

from westmarch.games.lcg.rules import trials
from westmarch.games.lcg.rules.faces import ABILITIES, Play
from westmarch.games.lcg.rules.timing import announce
from westmarch.games.lcg.state import Event, Trial, Use
from westmarch.games.lcg.terms import StatName
from westmarch.games.lcg.vocabulary.amounts import Amount, work_out
from westmarch.games.lcg.vocabulary.effects import NOTHING_HAPPENS, Effect, Effects, together
from westmarch.games.lcg.vocabulary.whom import YOU, Players


def escape_test(
    cards: Amount,
    *,
    by: Players = YOU,
    counting: StatName = "willpower",
    failed: Effects,
    passed: Effects = NOTHING_HAPPENS,
) -> Effect:
    """One test, to which each of those players may commit characters."""
    on_failure, on_success = together(failed), together(passed)

    def run(g: Play, use: Use) -> bool:
        trial = Trial(ABILITIES[use.ability].code, by.select(g, use), counting, work_out(g, cards, use))
        (on_success if trials.escape_test(g, trial) else on_failure).run(g, use)
        return True

    return Effect(run, parts=on_failure.parts + on_success.parts)


def locate_test(*, failed: Effects) -> Effect:
    on_failure = together(failed)

    def run(g: Play, use: Use) -> bool:
        if not trials.locate_test(g, use.seat, ABILITIES[use.ability].code):
            on_failure.run(g, use)
        return True

    return Effect(run, parts=on_failure.parts)


def _get_lost(g: Play, use: Use) -> bool:
    announce(g, Event("lost"))
    return True


TRIGGER_LOST_EFFECTS: Final = Effect(_get_lost)
