"""Rules tests for the board game: `table(...)` sets up a position, and the Table plays on from it.

t = table(frodo=hobbit("white-fighting"), tiles=["hiding"])
t.turn_tile().play("white-fighting", on="travelling")
assert t.markers == {"fighting": 0, "hiding": 1, "travelling": 1}
"""

from tests.kit.knizia.positions import hobbit, table
from tests.kit.knizia.table import Table

__all__ = ["Table", "hobbit", "table"]
