"""The windows that the server has passed for people, and the way back into them."""

from typing import Any

from msgspec import Struct

from westmarch import games
from westmarch.kernel import saves
from westmarch.kernel.errors import IllegalChoice, WestmarchError
from westmarch.kernel.game import Game
from westmarch.kernel.records import Option
from westmarch.server.messages import Window


class Step(Struct, frozen=True):
    option: Option
    window: Window | None = None
    """None if a bot chose, or if there was nothing else to choose."""


class Trail(Struct, frozen=True):
    """The server's own choices since the first window that it passed, none of which has revealed anything."""

    save: str = ""
    """The game at that window."""
    steps: tuple[Step, ...] = ()

    @property
    def windows(self) -> tuple[Window, ...]:
        return tuple(step.window for step in self.steps if step.window)

    def back_to(self, number: int) -> tuple[Game[Any], "Trail"]:
        """The game at one of the windows, and the trail that leads there."""
        closed = WestmarchError("server-window-closed")
        places = [place for place, step in enumerate(self.steps) if step.window]
        if not 0 <= number < len(places):
            raise closed
        game, before = saves.loads(self.save.encode(), games.definition), self.steps[: places[number]]
        try:  # a later release may play differently from the one that left the trail
            for step in before:
                game.choose(step.option)
        except IllegalChoice:
            raise closed from None
        if game.decision is None or Window(game.decision.seat, game.decision.prompt) != self.windows[number]:
            raise closed
        return game, Trail(self.save, before) if before else Trail()
