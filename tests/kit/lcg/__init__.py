"""Rules tests for the Card Game: `table(...)` sets up a position, and the Table plays on from it.

t = table(heroes=["Legolas"], engaged=["Dol Guldur Orcs"], active="Old Forest Road", at=PLAYER_ATTACKS)
t.attack("Dol Guldur Orcs", using=["Legolas"])
t.use("Legolas")
assert (t["Old Forest Road"].progress, t.quest.progress) == (2, 0)
"""

from tests.kit.lcg.positions import PLAYER_ATTACKS, card, seat, table
from tests.kit.lcg.props import CALM, FILLER, invent
from tests.kit.lcg.table import Table

__all__ = ["CALM", "FILLER", "PLAYER_ATTACKS", "Table", "card", "invent", "seat", "table"]
