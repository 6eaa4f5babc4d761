from westmarch.games.lcg.hinting import Hint, declare, use

_HINTS = {
    "Glorfindel": Hint(questing=-0.7),
    "Longbeard Elder": Hint(worth=-0.5),
    "Path of Need": Hint(worth=4, host="location"),
    "Trollshaw Scout": Hint(prefers=("Discard a card",)),
    "Imladris Stargazer": Hint(use("spare"), "exhaust"),
    "Light of Valinor": Hint(worth=6, host="quester", questing=1),
    "Daeron's Runes": Hint(use("draw", 2)),
    "Healing Herbs": Hint(use("heal", 9), "itself", worth=1),
    "Asfaloth": Hint(use("explore", 2), worth=4, host="quester"),
    "Durin's Axe": Hint(use("collect"), worth=4, host="fighter"),
    "Durin's Helm": Hint(use("collect"), worth=3, host="defender"),
    "Drowned Treasury": Hint(worth=-2, prefers=("Take a share", "Draw 2 cards")),
    "Mithril Lode": Hint(use("toil", 2), "helper"),
    "Deep Deep Dark": Hint(harm=1, shadow_harm=2),
    "Lost and Alone": Hint(harm=15, shadow_harm=2),
    "Nameless Thing": Hint(x=3, engaging_attack=1),
    "Elder Nameless Thing": Hint(x=4, engaging_attack=2),
    "Moria Bats": Hint(worth=1),
}

declare("foundations-of-stone", _HINTS)
