from westmarch.games.lcg.hinting import Hint, declare, use

_HINTS = {
    "The Door is Closed!": Hint(use("spare", 4)),
}

declare("the-treachery-of-rhudaur", _HINTS)
