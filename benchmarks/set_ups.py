"""The games of the Card Game in which the bots' strength is measured."""

from pathlib import Path
from typing import Final

SOLO_DECK: Final = str(Path(__file__).parent / "decks" / "single-core-set-solo.txt")
"""Seastan's Single Core Set Solo: Théodred, Éowyn and Beravor."""

CORE_SET: Final = (
    ("passage-through-mirkwood", (SOLO_DECK,)),
    ("journey-along-the-anduin", (SOLO_DECK,)),
    ("escape-from-dol-guldur", ("dol-guldur-rescuers", "dol-guldur-fighters")),
)
