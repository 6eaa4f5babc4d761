from westmarch.games.lcg.hinting import Hint, declare, use

_HINTS = {
    "Háma": Hint(worth=1),
    "Erestor": Hint(use("draw"), "discard"),
    "Erebor Battle Master": Hint(worth=1.5),
    "Ring Mail": Hint(worth=3, host="defender"),
    "Out of Sight": Hint(use("stop-attacks")),
    "Ever My Heart Rises": Hint(worth=2, host="quester"),
    "Warden of Healing": Hint(use("heal", 2), "exhaust", worth=2.5, prefers=()),
    "Word of Command": Hint(use("draw", 2), "helper"),
    "Love of Tales": Hint(worth=0.3, host="spender"),
    "Continuing Eastward": Hint(harm=8),
    "Durin's Greaves": Hint(host="defender"),
    "Twisting Passage": Hint(harm=5, worth=-2),
    "Fatigue": Hint(harm=1.5, shadow_harm=1),
    "Foul Air": Hint(harm=20),
    "Gathering Ground": Hint(harm=3, host="location"),
    "Vast and Intricate": Hint(harm=14),
    "Cave Spider": Hint(harm=3),
    "Goblin Sneak": Hint(shadow_harm=2),
    "Goblin Warlord": Hint(worth=1, shadow_harm=2),
    "Rock Adder": Hint(shadow_harm=1),
}

declare("the-long-dark", _HINTS)
