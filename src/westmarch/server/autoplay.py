"""The choices that the server makes by itself."""

from collections.abc import Callable, Sequence
from typing import Any, Final

from westmarch import games
from westmarch.bots import Vantage, new_bot
from westmarch.bots.limits import DECISION_CAP, Stalled
from westmarch.bots.search import rule_of_thumb
from westmarch.games.protocol import Stops
from westmarch.kernel import saves
from westmarch.kernel.errors import IllegalChoice
from westmarch.kernel.game import Game
from westmarch.kernel.records import Decision, Option
from westmarch.server.messages import Window
from westmarch.server.store import TableRecord
from westmarch.server.trail import Step, Trail

_INSTANT_BOTS: Final = ("heuristic", "random")
_NO_TRAIL: Final = Trail()


def play_until_a_person_is_needed(
    game: Game[Any],
    table: TableRecord,
    number: int,
    *,
    hold: bool = False,
    dumps: Callable[[Game[Any]], bytes] = saves.dumps,
    thought: Sequence[Option] = (),
    trail: Trail = _NO_TRAIL,
) -> Trail:
    """Choose for the bots, and for the people as their stops allow, until a person is needed or a bot must think.

    `number` is that of the position to be reached. `thought` is a search bot's move, and `trail` what led up to it.
    """
    definition = games.definition(table.game)
    seed = f"{table.seed}/{number}/{len(game.run.state.log)}" if thought else f"{table.seed}/{number}"
    bots = {
        index: new_bot(seat.bot, definition, f"{seed}/{index}")
        for index, seat in enumerate(table.seats)
        if seat.bot in _INSTANT_BOTS
    }
    first_window = game.clone() if trail.steps else None  # nothing has been revealed since the trail's own
    save, steps = trail.save, list(trail.steps)
    for count in range(DECISION_CAP):
        decision = game.decision
        if decision is None:
            break
        if count < len(thought):
            step = Step(thought[count])
        elif decision.seat in bots:
            step = Step(bots[decision.seat].choose(decision, Vantage(game, decision.seat)))
        elif table.seats[decision.seat].bot:
            if (answer := _without_thought(game, decision, table)) is None:
                break
            step = Step(answer)
        elif not hold and not takes_a_beat(game, table) and (routine := automatic_choice(game, table)) is not None:
            step = Step(routine, Window(decision.seat, decision.prompt) if len(decision.options) > 1 else None)
            if first_window is None and step.window is not None:
                first_window = game.clone()
        else:
            break
        try:
            game.choose(step.option)
        except IllegalChoice as error:  # a fault of ours, not to be told to the player as theirs
            raise RuntimeError(f"{step.option} was not offered by {decision.prompt.id}") from error
        if first_window is None or game.has_revealed_since(first_window):
            first_window, save, steps = None, "", []
        else:
            steps.append(step)
    else:
        raise Stalled(f"{DECISION_CAP} decisions made")
    return Trail() if first_window is None else Trail(save or dumps(first_window).decode(), tuple(steps))


def automatic_choice(game: Game[Any], table: TableRecord) -> Option | None:
    if game.decision is None:
        return None
    return games.definition(table.game).pacing.automatic_choice(game, table.stops_of(game.decision.seat))


def takes_a_beat(game: Game[Any], table: TableRecord) -> bool:
    """Whether an opponent at another browser could learn something from how soon this decision is made."""
    if game.decision is None or not table.settings.beat_ms or not has_remote_rivals(table):
        return False
    return games.definition(table.game).pacing.is_telling(game)


def could_betray_a_bot(game: Game[Any], table: TableRecord) -> bool:
    """Whether a person could learn something from whether their opponent, a bot, thinks about this decision."""
    definition = games.definition(table.game)
    return definition.competitive and table.settings.beat_ms > 0 and definition.pacing.is_telling(game)


def _without_thought(game: Game[Any], decision: Decision, table: TableRecord) -> Option | None:
    """A search bot's answer where the table would not stop for a person, unless a partner has something to weigh.

    An opponent never searches there, as the pause would tell of its hand.
    """
    definition, guide = games.definition(table.game), games.guide(table.game)
    if could_betray_a_bot(game, table):
        return None
    if len(decision.options) == 1:
        return decision.options[0]
    if definition.pacing.automatic_choice(game, Stops()) is None:
        return None
    seen = game.table(decision.seat)
    usual = rule_of_thumb(definition, guide, seen, decision)
    may_search = not definition.competitive and guide.is_weighty(decision)
    return None if may_search and guide.alternatives(seen, decision, (usual,)) else usual


def has_remote_rivals(table: TableRecord) -> bool:
    return len(table.keys) > 1 and games.definition(table.game).competitive
