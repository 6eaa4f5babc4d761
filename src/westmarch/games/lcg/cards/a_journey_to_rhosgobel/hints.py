from westmarch.games.lcg.hinting import Hint, declare, use

_HINTS = {
    "Dúnedain Quest": Hint(worth=2.5, host="quester"),
    "Landroval": Hint(worth=2),
    "Escort from Edoras": Hint(questing=2, worth=-1),
    "Ancient Mathom": Hint(worth=3, host="location"),
    "Infighting": Hint(use("damage", 2), x=9),
    "Radagast": Hint(use("heal", 2), x=5),
    "Radagast's Request": Hint(use("collect"), cure=5),
    "Athelas": Hint(use("collect"), host="bystander"),
    "Wilyador": Hint(precious=True),
    "Rhosgobel": Hint(x=2, worth=2),
    "Forest Grove": Hint(worth=5),
    "Exhaustion": Hint(harm=2, harm_to="exhausted", shadow_harm=5),
    "Swarming Insects": Hint(harm=0.8, harm_to="everyone", shadow_harm=3),
    "Festering Wounds": Hint(harm=4, shadow_harm=2),
    "Mirkwood Flock": Hint(worth=1),
    "Black Forest Bats": Hint(worth=1),
}

declare("a-journey-to-rhosgobel", _HINTS)
