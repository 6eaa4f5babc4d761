"""What someone with no seat may see."""

from westmarch.games.meccg.state import State
from westmarch.games.meccg.view_types import MeccgTable


def public_table(s: State) -> MeccgTable:
    raise NotImplementedError
