"""A PettingZoo environment for each game, which is an extra. See docs/learning.md."""

from importlib.util import find_spec
from typing import TYPE_CHECKING

from westmarch.kernel.errors import WestmarchError

if TYPE_CHECKING:
    from westmarch.rl.environment import GameEnv

__all__ = ["env"]


def env(
    game: str, *, render_mode: str | None = None, options_per_page: int | None = None, **options: object
) -> "GameEnv":
    """An AEC environment, to be `reset`. The other options are those of `westmarch.new_game`."""
    if find_spec("pettingzoo") is None:
        raise WestmarchError("error-missing-extra", {"extra": "rl", "package": "PettingZoo"})
    from westmarch.rl.environment import GameEnv

    return GameEnv(game, options, render_mode, options_per_page)
