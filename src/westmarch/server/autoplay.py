"""The choices that the server makes by itself."""

from collections.abc import Sequence
from typing import Any

from westmarch import games
from westmarch.bots import Vantage, new_bot
from westmarch.bots.limits import DECISION_CAP, Stalled
from westmarch.kernel.errors import IllegalChoice
from westmarch.kernel.game import Game
from westmarch.server.messages import Seat


def play_until_a_person_is_needed(game: Game[Any], seats: Sequence[Seat], seed: str, *, hold: bool) -> None:
    """Choose for the bots, and take the people's routine choices unless they hold."""
    definition = games.definition(game.rules.id)
    bots = {index: new_bot(seat.bot, definition, f"{seed}/{index}") for index, seat in enumerate(seats) if seat.bot}
    for _ in range(DECISION_CAP):
        decision = game.decision
        if decision is None:
            return
        if decision.seat in bots:
            option = bots[decision.seat].choose(decision, Vantage(game, decision.seat))
        elif not hold and (routine := definition.routine_choice(game)) is not None:
            option = routine
        else:
            return
        try:
            game.choose(option)
        except IllegalChoice as error:  # a fault of ours, not to be told to the player as theirs
            raise RuntimeError(f"{option} was not offered by {decision.prompt.id}") from error
    raise Stalled(f"{DECISION_CAP} decisions made")
