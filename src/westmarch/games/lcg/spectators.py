"""What someone with no seat may see."""

from westmarch.games.lcg.state import State
from westmarch.games.lcg.view_types import LcgTable


def public_table(s: State) -> LcgTable:
    raise NotImplementedError
