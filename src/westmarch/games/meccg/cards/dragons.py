"""Dragons ahunt: long-events that attack whoever crosses their lands."""

from westmarch.games.meccg.catalogue import regions
from westmarch.games.meccg.rules.combat import fight
from westmarch.games.meccg.rules.creatures import dispose
from westmarch.games.meccg.rules.faces import Play, apply, face_of
from westmarch.games.meccg.rules.sites import region_types
from westmarch.games.meccg.state import Foe, State, Use
from westmarch.games.meccg.vocabulary import card, doors_of_night, moving, passive, some, static, target
from westmarch.locale import Text


def _encounter(s: State, use: Use, company: int) -> str:
    return f"hunted:{use.card}:{company}:{s.companies[company].destination}"


def _is_unmet(s: State, use: Use, company: int) -> bool:
    """A Dragon attacks once in a journey, however many of its lands are crossed."""
    return _encounter(s, use, company) not in s.notes


def _ahunt(name: str, lair: str, lands: tuple[str, ...], by_night: tuple[str, ...], *, chooses: bool) -> None:
    """`by_night` may hold a type of region too."""

    def is_in_range(s: State, use: Use, number: int) -> bool:
        path = s.companies[number].path if moving(s, use, number) else ()
        crossed = {*[place for place, _ in path], *region_types(s, path)}
        return not crossed.isdisjoint(lands) or (not crossed.isdisjoint(by_night) and doors_of_night(s, use))

    def swoop(s: State, use: Use) -> Foe:
        s.notes += (_encounter(s, use, use.target),)
        facts = face_of(s, use.card).facts
        return Foe(
            facts.id,
            "creature",
            "Dragon",
            facts.strikes or 1,
            facts.prowess or 0,
            facts.body,
            card=use.card,
            chooses=chooses,
        )

    def hunt(g: Play, use: Use) -> None:
        outcome, _ = fight(g, apply(g, use, swoop))
        if outcome == "defeated":
            dispose(g, use.card, True)

    day, night = _listed(lands), _listed(by_night)
    face = card(
        name,
        static(
            passive("moving", _is_unmet, is_in_range, only_if=some(target, is_in_range), do=hunt),
            en=f"This Dragon attacks each company that moves in {day.en}; with Doors of Night, also in {night.en}."
            + " The attacker assigns the strikes." * chooses,
            fr=f"Ce Dragon attaque chaque compagnie qui traverse : {day.fr} ; avec les Portes de la Nuit, aussi : "
            f"{night.fr}." + " L’attaquant attribue les coups." * chooses,
        ),
    )
    face.lair = lair


def _listed(places: tuple[str, ...]) -> Text:
    titles = [
        regions()[place].title if place in regions() else Text("any Coastal Sea", "toute mer côtière")
        for place in places
    ]
    return Text(", ".join(title.en for title in titles), ", ".join(title.fr for title in titles))


_ahunt(
    "Bairanax Ahunt",
    "Ovir Hollow",
    ("Anduin Vales", "Grey Mountain Narrows", "Gundabad", "Withered Heath"),
    ("Angmar", "Iron Hills", "Northern Rhovanion", "Southern Rhovanion"),
    chooses=True,
)
_ahunt(
    "Eärcaraxë Ahunt",
    "Isle of the Ulond",
    ("Andrast", "Andrast Coast", "Bay of Belfalas", "Eriadoran Coast"),
    ("Anfalas", "Enedhwaith", "Old Pûkel-land", "coastal-sea"),
    chooses=True,
)
_ahunt(
    "Itangast Ahunt",
    "Gold Hill",
    ("Grey Mountain Narrows", "Iron Hills", "Northern Rhovanion", "Withered Heath"),
    ("Dorwinion", "Heart of Mirkwood", "Southern Rhovanion", "Woodland Realm"),
    chooses=False,
)
_ahunt(
    "Scorba Ahunt",
    "Zarak Dûm",
    ("Angmar", "Forochel", "Gundabad"),
    ("Arthedain", "Númeriador", "Rhudaur"),
    chooses=True,
)
