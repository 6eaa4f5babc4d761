from westmarch.games.lcg.hinting import Hint, declare, use

_HINTS = {
    "Ravens of the Mountain": Hint(use("spare", 2), "helper"),
    "Expert Treasure-hunter": Hint(worth=2, host="quester", prefers=("Ally",)),
}

declare("the-hobbit-on-the-doorstep", _HINTS)
