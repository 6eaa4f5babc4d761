"""The choices that the server makes by itself."""

from collections.abc import Callable
from typing import Any

from westmarch import games
from westmarch.bots import Vantage, new_bot
from westmarch.bots.limits import DECISION_CAP, Stalled
from westmarch.kernel import saves
from westmarch.kernel.errors import IllegalChoice
from westmarch.kernel.game import Game
from westmarch.kernel.records import Option
from westmarch.server.messages import Window
from westmarch.server.store import TableRecord
from westmarch.server.trail import Step, Trail


def play_until_a_person_is_needed(
    game: Game[Any],
    table: TableRecord,
    number: int,
    *,
    hold: bool = False,
    dumps: Callable[[Game[Any]], bytes] = saves.dumps,
) -> Trail:
    """Choose for the bots, and for the people as their stops allow. `number` is that of the position to be reached."""
    definition = games.definition(table.game)
    seed = f"{table.seed}/{number}"
    bots = {
        index: new_bot(seat.bot, definition, f"{seed}/{index}") for index, seat in enumerate(table.seats) if seat.bot
    }
    first_window: Game[Any] | None = None
    steps: list[Step] = []
    for _ in range(DECISION_CAP):
        decision = game.decision
        if decision is None:
            break
        if decision.seat in bots:
            step = Step(bots[decision.seat].choose(decision, Vantage(game, decision.seat)))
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
            first_window, steps = None, []
        else:
            steps.append(step)
    else:
        raise Stalled(f"{DECISION_CAP} decisions made")
    return Trail() if first_window is None else Trail(dumps(first_window).decode(), tuple(steps))


def automatic_choice(game: Game[Any], table: TableRecord) -> Option | None:
    if game.decision is None:
        return None
    return games.definition(table.game).pacing.automatic_choice(game, table.stops_of(game.decision.seat))


def takes_a_beat(game: Game[Any], table: TableRecord) -> bool:
    """Whether an opponent at another browser could learn something from how soon this decision is made."""
    if game.decision is None or not table.settings.beat_ms or not has_remote_rivals(table):
        return False
    return games.definition(table.game).pacing.is_telling(game)


def has_remote_rivals(table: TableRecord) -> bool:
    return len(table.keys) > 1 and games.definition(table.game).competitive
