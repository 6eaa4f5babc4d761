from westmarch.games.lcg.hinting import Hint, declare, use

_HINTS = {
    "Beorn": Hint(tireless=True),
    "Fili": Hint(worth=3),
    "Kili": Hint(worth=3),
    "Dori": Hint(use("shield"), "exhaust"),
    "Thrór's Map": Hint(worth=-1),
    "Goblin-cleaver": Hint(use("damage", 2)),
}

declare("the-hobbit-over-hill-and-under-hill", _HINTS)
