from westmarch.games.lcg.hinting import Hint, declare, use

_HINTS = {
    "Rear Guard": Hint(use("rally"), "ally"),
    "Descendant of Thorondor": Hint(use("snipe", 2), on_arrival=True),
    "The Riddermark's Finest": Hint(use("explore", 2), "itself"),
    "Ride to Ruin": Hint(use("explore", 3), "ally"),
    "Gildor Inglorion": Hint(use("spare"), "exhaust"),
    "Song of Travel": Hint(worth=2, host="spender"),
    "The Hills of Emyn Muil": Hint(victory_point=0.8),
    "Amon Hen": Hint(x=4),
    "Amon Lhaw": Hint(x=4),
    "The North Stair": Hint(price="reveal"),
    "Rauros Falls": Hint(worth=-1),
    "The Shores of Nen Hithoel": Hint(worth=-1),
    "The Highlands": Hint(price="reveal"),
    "Impassable Chasm": Hint(harm=3),
    "Rockslide": Hint(harm=3, harm_to="questers", shadow_harm=4),
    "Slick Footing": Hint(harm=0.5),
}

declare("the-hills-of-emyn-muil", _HINTS)
