from westmarch.games.lcg.hinting import Hint, declare, use

_HINTS = {
    "We Are Not Idle": Hint(use("spare", 2), x=3),
    "Hardy Leadership": Hint(worth=3),
    "Hands Upon the Bow": Hint(use("snipe", 3), "helper"),
    "A Elbereth! Gilthoniel!": Hint(use("spare", 4)),
    "Miruvor": Hint(use("ready-bearer"), "itself", worth=1.5, prefers=("Ready the hero", "1 resource", "+1 willpower")),
    "Master of the Forge": Hint(use("draw"), "exhaust", worth=2),
    "Peace, and Thought": Hint(use("toil", 2)),
    "Risk Some Light": Hint(use("spare", 2)),
    "Vilya": Hint(use("spare", 3), worth=6, prefers=("Play it", "Put it into play")),
    "The Rear Guard": Hint(quarry=("Durin's Bane",)),
    "Last Lord of Moria": Hint(quarry=("Durin's Bane",), dead_end=True),
    "Dark Pit": Hint(use("topple", 9), worth=12, x=3),
    "Second Deep": Hint(worth=-2),
    "Fires in the Deep": Hint(harm=3, shadow_harm=3),
    "Counter-Spell": Hint(harm=3),
    "Inner Flame": Hint(harm=3, prefers=(), shadow_attack=(3, 3)),
    "Inner Shadow": Hint(harm=2, prefers=()),
    "Whip Lash": Hint(harm=2.5, shadow_harm=5),
    "Leaping Flame": Hint(harm=6, shadow_attack=(3, 3)),
    "Durin's Bane": Hint(worth=30),
    "Ranging Goblin": Hint(harm=1.5),
    "Fiery Sword": Hint(harm=8),
    "Many Thonged Whip": Hint(harm=4),
}

declare("shadow-and-flame", _HINTS)
