from westmarch.games.lcg.hinting import Hint, declare, use

_HINTS = {
    "Dáin Ironfoot": Hint(questing=-3),
    "Dúnedain Signal": Hint(worth=1, host="defender"),
    "Eagles of the Misty Mountains": Hint(worth=1),
    "Support of the Eagles": Hint(use("attack", 2) + use("defense", 2), worth=2, host="fighter"),
    "West Road Traveller": Hint(use("switch"), worth=0.3),
    "Astonishing Speed": Hint(use("muster", 2, "Rohan")),
    "Rumour from the Earth": Hint(use("scout"), prefers=()),
    "Through the Forest": Hint(burden=True),
    "Escape Attempt": Hint(must_succeed=True),
    "Ambush": Hint(rout=True),
    "Gollum": Hint(precious=True, burden=True),
    "Wood Elf Path": Hint(burden=True),
    "Woodman's Glade": Hint(price="exhaust"),
    "Gollum's Anguish": Hint(harm=7, shadow_harm=3, burden=True),
    "Gollum's Bite": Hint(harm=9, wounds=4, shadow_harm=3, burden=True),
    "Wasted Provisions": Hint(harm=0.5, burden=True),
    "Mirkwood Bats": Hint(engaging_wounds=2),
    "Attercop, Attercop": Hint(worth=2),
}

declare("return-to-mirkwood", _HINTS)
