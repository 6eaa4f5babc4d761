"""What the search bot would do in a person's place, and why."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random
from typing import Any, Final

from msgspec import Struct

from westmarch import games
from westmarch.bots.evaluation import Evaluation
from westmarch.bots.playouts import Leaf, Playouts
from westmarch.bots.protocol import Vantage
from westmarch.bots.race import Race, Runner
from westmarch.bots.search import deals_for, iterations_at, rule_of_thumb, whole_line
from westmarch.games.protocol import Feature, GameDefinition, Line
from westmarch.kernel.records import DONE, Decision, Message, Option

_DEALS: Final = 12
"""The fewest on which to base an estimate, stamina allowing."""
_FOILS: Final = 3
_WORTH_SAYING: Final = 0.01
"""In log-odds."""


class Hint(Struct, frozen=True):
    options: tuple[Option, ...]
    """The first answers the decision, and any others are the rest of its run of picks."""
    chance: float
    """Of winning, from 0 to 1."""
    reason: Message


def hint(definition: GameDefinition[Any], decision: Decision, vantage: Vantage, seed: str) -> Hint:
    """From what the seat knows. Where the bot would not search, a few other options are played out to compare with."""
    guide, table, deals = games.guide(definition.id), vantage.table(), deals_for(vantage, Random(seed))
    first = decision.options[0] if len(decision.options) == 1 else rule_of_thumb(definition, guide, table, decision)
    usual = whole_line(guide, first, deals)
    others = guide.alternatives(table, decision, usual) if guide.is_weighty(decision) else ()
    playouts = Playouts(guide, deals, vantage.seat)
    race = Race(usual, others or _foils(decision, usual), playouts)
    if others:
        race.run(iterations_at("search-deep", definition.id))
    else:
        race.lap([race.usual, *race.others])
    chosen = race.winner()
    if not chosen.leaves:
        return Hint(chosen.line, playouts.judge(next(deals)).chance, Message("hint-rule-of-thumb"))
    if not race.others:
        _run_on(race, [chosen])
        return Hint(chosen.line, chosen.chance, Message("hint-only-choice"))
    rival = _runner_up(race) if chosen is race.usual else race.usual
    _run_on(race, [chosen, rival])
    return Hint(chosen.line, chosen.chance, _reason(definition.id, guide.features, playouts.evaluation, chosen, rival))


def _foils(decision: Decision, usual: Line) -> list[Line]:
    """Declining comes last among the options, and is the most telling. So is stopping one pick short."""
    picks = tuple([option for option in usual if option != DONE])
    shorter: list[Line] = [(*picks[:-1], DONE)] if len(picks) > 1 else []
    others: list[Line] = [(option,) for option in reversed(decision.options) if option not in (usual[0], *picks)]
    return (shorter + others)[:_FOILS]


def _runner_up(race: Race) -> Runner:
    return max([each for each in race.others if each.leaves], key=lambda each: each.lead(race.usual))


def _run_on(race: Race, runners: list[Runner]) -> None:
    """Until they share enough deals."""
    shared = min([len(runner.leaves) for runner in runners])
    if shared < _DEALS:
        for runner in runners:
            del runner.leaves[shared:]
        while len(runners[0].leaves) < _DEALS and race.lap(runners):
            pass


def _reason(
    game_id: str, features: Sequence[Feature], evaluation: Evaluation, chosen: Runner, rival: Runner
) -> Message:
    """What most sets the chosen line above the next best, in the playouts that they shared."""
    chance = chosen.chance
    if chosen.lead(rival) <= _WORTH_SAYING * chance * (1 - chance):
        return Message("hint-close" if chosen.lead(rival, 2) >= 0 else "hint-rule-of-thumb")
    gains: dict[str, float] = defaultdict(float)
    for mine, theirs in zip(chosen.leaves, rival.leaves, strict=False):
        if not mine.measures or not theirs.measures:
            has_won = not mine.measures and mine.chance > 0.5
            gains["hint-wins" if has_won else "hint-survives"] += mine.chance - theirs.chance
            continue
        for aspect in dict.fromkeys([feature.aspect for feature in features if feature.aspect]):
            gains[f"hint-{game_id}-{aspect}"] += mine.chance - _without(aspect, features, evaluation, mine, theirs)
    best = max(gains, key=gains.__getitem__)
    return Message(best if gains[best] > 0 else "hint-close")


def _without(aspect: str, features: Sequence[Feature], evaluation: Evaluation, mine: Leaf, theirs: Leaf) -> float:
    """The chance at a leaf, had it fared like the other in this aspect alone."""
    rows = zip(features, mine.measures, theirs.measures, strict=True)
    return evaluation.chance([other if f.aspect == aspect else own for f, own, other in rows], mine.settings)
