from westmarch.games.lcg.hinting import Hint, declare

_HINTS = {
    "Wingfoot": Hint(worth=2, host="quester", prefers=("Enemy",)),
}

declare("the-nin-in-eilph", _HINTS)
