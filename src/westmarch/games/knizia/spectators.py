"""What someone with no seat may see."""

from westmarch.games.knizia.state import State
from westmarch.games.knizia.view_types import KniziaTable


def public_table(s: State) -> KniziaTable:
    raise NotImplementedError
