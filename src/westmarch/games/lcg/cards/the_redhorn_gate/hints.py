from westmarch.games.lcg.hinting import Hint, declare, use

_HINTS = {
    "Elrohir": Hint(use("ready-bearer"), "resource"),
    "Timely Aid": Hint(use("draw", 3)),
    "Unseen Strike": Hint(use("attack", 3)),
    "Keeping Count": Hint(worth=0.3, host="fighter"),
    "Ravenhill Scout": Hint(worth=-0.5),
    "Needful to Know": Hint(use("lower-threat")),
    "Good Meal": Hint(worth=-1),
    "The Mountains' Peaks": Hint(victory_point=1),
    "Arwen Undómiel": Hint(precious=True, questing=1),
    "The Dimrill Stair": Hint(worth=3),
    "Rocky Crags": Hint(worth=-3, wounds=2, shadow_attack=(1, 1)),
    "Fell Voices": Hint(harm=2),
    "Fallen Stones": Hint(harm=4, prefers=("Reveal 2 cards",), shadow_attack=(1, 1)),
    "Snowstorm": Hint(harm=1, harm_to="questers", shadow_harm=3),
    "Freezing Cold": Hint(harm=5, host="fighter"),
    "Avalanche!": Hint(harm=1, harm_to="idlers"),
    "Mountain Goblin": Hint(shadow_attack=(1, 1)),
    "Mountain Troll": Hint(shadow_attack=(1, 1)),
    "Snow Warg": Hint(attack_toll=1),
}

declare("the-redhorn-gate", _HINTS)
