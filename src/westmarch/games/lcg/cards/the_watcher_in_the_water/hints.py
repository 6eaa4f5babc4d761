from westmarch.games.lcg.hinting import Hint, declare, use

_HINTS = {
    "Aragorn": Hint(use("relapse")),
    "Sword that was Broken": Hint(worth=5, host="spender"),
    "Watcher of the Bruinen": Hint(prefers=("Discard a card",)),
    "Rivendell Bow": Hint(worth=1, host="fighter"),
    "Arwen Undómiel": Hint(questing=0.5, worth=1.5),
    "Elrond's Counsel": Hint(use("lower-threat", 3)),
    "Short Cut": Hint(use("scout")),
    "Legacy of Durin": Hint(worth=3),
    "Resourceful": Hint(worth=6, host="spender"),
    "The Seething Lake": Hint(quarry=("The Watcher",)),
    "Doors of Durin": Hint(use("riddle")),
    "Stair Falls": Hint(price="exhaust", worth=-1),
    "Perilous Swamp": Hint(worth=-3),
    "Makeshift Passage": Hint(worth=1),
    "Stagnant Creek": Hint(harm=1.5),
    "Ill Purpose": Hint(harm=5, shadow_attack=(2, 2)),
    "Disturbed Waters": Hint(harm=0.1),
    "The Watcher": Hint(staging_toll=4, wounds=3),
    "Grasping Tentacle": Hint(worth=-2),
    "Thrashing Tentacle": Hint(worth=-2, wounds=3),
    "Striking Tentacle": Hint(attack_toll=2),
    "Wrapped!": Hint(use("free-hero"), harm=20, host="bystander"),
}

declare("the-watcher-in-the-water", _HINTS)
