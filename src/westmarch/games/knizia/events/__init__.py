"""What happens at each safe haven, and the six events of each board, in order."""

from westmarch.games.knizia.events import havens, helms_deep, mordor, moria, shelobs_lair

__all__ = ["havens", "helms_deep", "mordor", "moria", "shelobs_lair"]
