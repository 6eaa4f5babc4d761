from westmarch.games.lcg.hinting import Hint, declare, use

_HINTS = {
    "Bilbo Baggins": Hint(worth=3),
    "Dúnedain Mark": Hint(worth=2, host="fighter"),
    "Campfire Tales": Hint(use("draw")),
    "Winged Guardian": Hint(worth=0.5),
    "The Eagles Are Coming!": Hint(use("draw")),
    "Westfold Horse-breaker": Hint(use("ready"), "itself"),
    "Mustering the Rohirrim": Hint(use("draw", 2)),
    "Rivendell Minstrel": Hint(worth=1),
    "Song of Kings": Hint(worth=2, host="spender"),
    "Signs of Gollum": Hint(host="quester"),
    "The Old Ford": Hint(x=3, shadow_harm=3),
    "The East Bank": Hint(worth=-1),
    "The West Bank": Hint(worth=-1, shadow_attack=(2, 2)),
    "River Ninglor": Hint(shadow_harm=0.5),
    "Hunters from Mordor": Hint(shadow_harm=1, worth=2),
    "False Lead": Hint(harm=4),
    "Flooding": Hint(harm=0.5),
    "Old Wives' Tales": Hint(harm=3),
}

declare("the-hunt-for-gollum", _HINTS)
