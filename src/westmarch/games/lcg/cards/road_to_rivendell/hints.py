from westmarch.games.lcg.hinting import Hint, declare, use

_HINTS = {
    "Elladan": Hint(use("spare"), "resource"),
    "Lure of Moria": Hint(use("ready-all", trait="Dwarf")),
    "Rivendell Blade": Hint(worth=2.5, host="fighter"),
    "Hail of Stones": Hint(use("snipe", 2), "helper", x=2),
    "Song of Eärendil": Hint(use("spare"), "resource", worth=1.5),
    "Bombur": Hint(use("ignore-location"), "exhaust"),
    "Out of the Wild": Hint(use("spare", 3)),
    "Arwen Undómiel": Hint(precious=True, questing=1),
    "Ruined Road": Hint(worth=1, prefers=("2 progress",)),
    "Goblin Gate": Hint(worth=-1),
    "Pathless Country": Hint(shadow_harm=3),
    "Sleeping Sentry": Hint(harm=2, harm_to="everyone", shadow_harm=20),
    "Followed by Night": Hint(harm=2, prefers=("The enemies attack",)),
    "Orc Ambush": Hint(harm=3),
    "Goblin Taskmaster": Hint(engaging_wounds=2, wounds=2),
    "Orc Raiders": Hint(attack_toll=1),
    "Crebain": Hint(staging_toll=0.5),
    "Wild Bear": Hint(attack_toll=1),
}

declare("road-to-rivendell", _HINTS)
