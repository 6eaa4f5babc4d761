"""A run of picks, played on a clone so that the player can confirm it once or back out."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct

from westmarch.kernel.errors import IllegalChoice, WestmarchError
from westmarch.kernel.game import Game
from westmarch.kernel.records import Option


class Draft(Struct, frozen=True):
    """Neither of its games is ever changed, so a choice that fails leaves no mark."""

    base: Game[Any]
    choices: tuple[Option, ...]
    game: Game[Any]
    """The base after the choices."""

    @classmethod
    def empty(cls, base: Game[Any]) -> "Draft":
        return cls(base, (), base)

    @property
    def is_complete(self) -> bool:
        """Whether the choices have gone past the point at which the seat could back out."""
        if not self.choices:
            return False
        first, now = self.base.decision, self.game.decision
        goes_on = first is not None and now is not None and now.follow_up and now.seat == first.seat
        return not goes_on or self.game.has_revealed_since(self.base)

    def with_choice(self, option: Option) -> "Draft":
        game = self.game.clone()
        game.draft(option)
        return Draft(self.base, (*self.choices, option), game)

    def with_run(self, options: Iterable[Option]) -> "Draft":
        """As a bot plays them, with no pause to confirm; and no further than the seat could back out."""
        draft = self
        for option in options:
            game = draft.game.clone()
            game.choose(option)
            if (draft := Draft(self.base, (*draft.choices, option), game)).is_complete:
                break
        return draft

    def without_pick(self, pick: Option) -> "Draft":
        """Play the other choices again, as far as they still make a draft without it."""
        decision = self.game.decision
        if decision is None or pick not in decision.picked:
            raise WestmarchError("server-cannot-unpick")
        if pick not in self.choices:  # the engine made it, as the only one, so the run itself is taken back
            return Draft.empty(self.base)
        latest = max(index for index, choice in enumerate(self.choices) if choice == pick)
        draft = Draft.empty(self.base)
        for choice in self.choices[:latest] + self.choices[latest + 1 :]:
            try:
                longer = draft.with_choice(choice)
            except IllegalChoice:
                break
            if longer.is_complete:
                break
            draft = longer
        return draft
