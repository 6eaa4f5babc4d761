from westmarch.games.lcg.hinting import Hint, declare, use

_HINTS = {
    "Boromir": Hint(use("ready-bearer"), "threat"),
    "Dúnedain Watcher": Hint(use("cancel-shadow"), "itself"),
    "Dúnedain Cache": Hint(worth=1, host="fighter"),
    "Vassal of the Windlord": Hint(worth=-1),
    "Song of Mocking": Hint(worth=-1),
    "Elfhelm": Hint(worth=1),
    "Silvan Tracker": Hint(worth=0.5),
    "Fast Hitch": Hint(use("ready-self"), worth=5),
    "Song of Battle": Hint(worth=2, host="spender"),
    "Into the Marshes": Hint(reserve=0.3),
    "The Capture": Hint(reserve=0.6),
    "A Wisp of Pale Sheen": Hint(harm=2, prefers=()),
    "Nightfall": Hint(harm=2.5),
    "Through the Mist": Hint(harm=2),
    "The Lights of the Dead": Hint(harm=2.5),
    "Impassable Bog": Hint(harm=1),
    "Fens and Mires": Hint(worth=-1),
}

declare("the-dead-marshes", _HINTS)
