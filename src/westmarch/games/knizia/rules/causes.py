"""What each line of the log names as its cause.

A cause begins in a step that the rules make anyway, and ends in a script's clean-up. Neither is a recorded call, so
scripts are no longer for it, and a game saved without causes resumes where it was.
"""

from typing import Final

from westmarch.games.knizia.state import State
from westmarch.kernel.records import Entry
from westmarch.locale import Text

THE_RING: Final = "the-ring"
DIE_ROLL: Final = "cause:die"
SPACE: Final = "cause:space"
MISSING_TOKENS: Final = "cause:missing-tokens"
NEW_BEARER: Final = "cause:new-bearer"
MOUNT_DOOM: Final = "cause:mount-doom"
CORRECTION: Final = "cause:correction"

TERMS: Final = {
    CORRECTION: Text("a correction", "une correction"),
    DIE_ROLL: Text("the die", "le dé"),
    SPACE: Text("a space on the track", "une case de la ligne"),
    MISSING_TOKENS: Text("missing life tokens", "jetons Vie manquants"),
    NEW_BEARER: Text("as Ring-bearer", "comme Porteur de l’Anneau"),
    MOUNT_DOOM: Text("Mount Doom", "la Montagne du Destin"),
    "cause:tile-fighting": Text("the Fighting tile", "la tuile Combat"),
    "cause:tile-friendship": Text("the Friendship tile", "la tuile Amitié"),
    "cause:tile-hiding": Text("the Hiding tile", "la tuile Se cacher"),
    "cause:tile-travelling": Text("the Travelling tile", "la tuile Voyager"),
    "cause:tile-ring-bearer": Text("the Ring tile", "la tuile Anneau"),
    "cause:tile-sauron": Text("the Sauron tile", "la tuile Sauron"),
    **dict.fromkeys(
        ("cause:tile-sundial", "cause:tile-sundial-cards", "cause:tile-sundial-items"),
        Text("the sundial", "le cadran solaire"),
    ),
}


def tell_deed(s: State, message_id: str, cause: str, **args: int | str) -> None:
    """Log what a player chose to do, which nothing caused. It is the cause of what follows, until that ends."""
    s.log.append(Entry(message_id, args))
    s.causes += (cause,)


def end_cause(s: State) -> None:
    s.causes = s.causes[:-1]


def end_causes(s: State) -> None:
    s.causes = ()
