"""The factions that Sauron's servants court. Most sites, numbers and standard modifications are among their facts."""

from westmarch.games.meccg.rules.checks import for_factions_in_play
from westmarch.games.meccg.rules.faces import FACES
from westmarch.games.meccg.state import State
from westmarch.games.meccg.vocabulary import (
    Paragraph,
    company_of,
    discarding,
    fact,
    is_,
    minion_card,
    of_type,
    passive,
    this,
)
from westmarch.locale import Text


def _fickle() -> Paragraph:
    return fact(
        held_above=0,
        en="Once it is in play, the number to beat in winning it away is 0.",
        fr="Une fois en jeu, le nombre à dépasser pour la débaucher est 0.",
    )


def _takes_a_leader() -> Paragraph:
    return Paragraph(
        Text(
            "An Orc or Troll leader who wins it may take command of it, and the site then stays untapped. It is "
            "discarded if he moves or leaves play. Three or more under one leader are worth 2 more points.",
            "Un chef Orque ou Troll qui la rallie peut la prendre sous ses ordres : le site reste alors désengagé. "
            "Elle est défaussée s’il se déplace ou quitte le jeu. Trois ou plus sous un même chef valent 2 points de "
            "plus.",
        ),
        [passive("moved", is_(company_of(this)), at_once=discarding(this))],
        sets=lambda face: setattr(face, "takes_a_leader", True),
    )


for _name in (
    "Asdriags",
    "Balchoth",
    "Corsairs of Rhûn",
    "Easterlings",
    "Haradrim",
    "Nûrniags",
    "Southrons",
    "Woses of the Eryn Vorn",
):
    minion_card(_name)

for _name in (
    "Goblins of Goblin-gate",
    "Grey Mountain Goblins",
    "Orcs of Gundabad",
    "Orcs of Moria",
    "Wain-easterlings",
):
    minion_card(_name, _fickle())

for _name in ("Black Trolls", "Orcs of the Ash Mountains", "Orcs of Udûn"):
    minion_card(_name, _fickle(), _takes_a_leader())

minion_card(
    "Ice-orcs",
    fact(
        where=lambda site, now: now == "ruins-and-lairs" and site.site.region in ("Forochel", "Withered Heath"),
        modifications=lambda s: for_factions_in_play(s, [("Wargs of the Forochel", 2)]),
        en="Played at a Ruins & Lairs in Forochel or Withered Heath. +2 if the Wargs of the Forochel are in play.",
        fr="Se joue à des ruines et antres du Forochel ou de la Brande Desséchée. +2 si les Ouargues du Forochel sont "
        "en jeu.",
    ),
    _fickle(),
)

minion_card(
    "Snaga-hai",
    fact(
        where=of_type("shadow-hold"),
        at_tapped_sites=True,
        en="Played at a Shadow-hold, even a tapped one.",
        fr="Se joue à un fort ténébreux, même engagé.",
    ),
    _fickle(),
)


def _scorn_for_lesser_orcs(s: State) -> list[tuple[str, int]]:
    faces = [FACES[piece.code] for piece in s.pieces.values()]
    return [(f.code, -2) for f in faces if f.kind == "faction" and f.race == "Orc" and f.name != "Uruk-hai"][:1]


minion_card(
    "Uruk-hai",
    _fickle(),
    _takes_a_leader(),
    fact(
        modifications=_scorn_for_lesser_orcs,
        en="-2, once only, if any other Orc faction is in play.",
        fr="-2, une seule fois, si une autre faction d’Orques est en jeu.",
    ),
)
