from westmarch.games.lcg.hinting import Hint, declare, use

_HINTS = {
    "Frodo Baggins": Hint(use("shield"), "threat"),
    "Dúnedain Warning": Hint(worth=2.5, host="defender"),
    "Second Breakfast": Hint(use("draw")),
    "Beorning Beekeeper": Hint(use("snipe"), "itself"),
    "Born Aloft": Hint(worth=-1),
    "Éomund": Hint(worth=1),
    "Nor am I a Stranger": Hint(worth=0.3),
    "Longbeard Map-Maker": Hint(use("willpower"), "resource"),
    "A Burning Brand": Hint(worth=3, host="defender"),
    "Song of Wisdom": Hint(worth=2, host="spender"),
    "Against the Trolls": Hint(quarry=("Troll",)),
    "Grimbeorn the Old": Hint(use("spare", 2), "resource"),
    "Louis": Hint(attack_toll=2, worth=2),
    "Morris": Hint(worth=2),
    "Stuart": Hint(worth=1),
    "Muck Adder": Hint(attack_toll=1, shadow_attack=(1, 0)),
    "Bee Pastures": Hint(worth=1),
    "A Frightened Beast": Hint(harm=5),
    "Sacked!": Hint(harm=8, host="bystander", shadow_harm=4),
    "Roasted Slowly": Hint(harm=3),
}

declare("conflict-at-the-carrock", _HINTS)
