"""The choices that the server makes by itself."""

from collections.abc import Sequence
from typing import Any

from westmarch import games
from westmarch.bots import Vantage, new_bot
from westmarch.bots.limits import DECISION_CAP, Stalled
from westmarch.kernel import saves
from westmarch.kernel.errors import IllegalChoice
from westmarch.kernel.game import Game
from westmarch.server.messages import Seat, Window
from westmarch.server.trail import Step, Trail


def play_until_a_person_is_needed(game: Game[Any], seats: Sequence[Seat], seed: str, *, hold: bool) -> Trail:
    """Choose for the bots, and take the people's routine choices unless they hold."""
    definition = games.definition(game.rules.id)
    bots = {index: new_bot(seat.bot, definition, f"{seed}/{index}") for index, seat in enumerate(seats) if seat.bot}
    first_window: Game[Any] | None = None
    steps: list[Step] = []
    for _ in range(DECISION_CAP):
        decision = game.decision
        if decision is None:
            break
        if decision.seat in bots:
            step = Step(bots[decision.seat].choose(decision, Vantage(game, decision.seat)))
        elif not hold and (routine := definition.routine_choice(game)) is not None:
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
    return Trail() if first_window is None else Trail(saves.dumps(first_window).decode(), tuple(steps))
