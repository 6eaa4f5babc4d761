from westmarch.games.lcg.hinting import Hint, declare, use

_HINTS = {
    "Saruman": Hint(use("ignore-enemy"), fleeting=True, on_arrival=True),
}

declare("the-voice-of-isengard", _HINTS)
