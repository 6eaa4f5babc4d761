from westmarch.games.lcg.hinting import Hint, declare

_HINTS = {
    "Ranger Spikes": Hint(worth=4),
}

declare("heirs-of-numenor", _HINTS)
