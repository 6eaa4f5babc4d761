from westmarch.games.lcg.hinting import Hint, declare

_HINTS = {
    "Sword-thain": Hint(worth=6),
}

declare("the-dread-realm", _HINTS)
