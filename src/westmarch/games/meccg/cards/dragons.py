"""Dragons ahunt, which attack whoever crosses their lands, and the events that rouse Dragons and Drakes."""

from msgspec.structs import replace

from westmarch.games.meccg.catalogue import regions
from westmarch.games.meccg.rules.asking import decide_in_secret, picks
from westmarch.games.meccg.rules.chain import turn_order
from westmarch.games.meccg.rules.combat import fight
from westmarch.games.meccg.rules.conditions import hazard_cost, is_taken
from westmarch.games.meccg.rules.creatures import dispose
from westmarch.games.meccg.rules.faces import Ability, Face, Play, apply, face_of
from westmarch.games.meccg.rules.log import log
from westmarch.games.meccg.rules.places import put_into_play
from westmarch.games.meccg.rules.sites import region_types
from westmarch.games.meccg.rules.trophies import offer_trophy
from westmarch.games.meccg.state import Foe, State, Use
from westmarch.games.meccg.vocabulary import (
    ability,
    action,
    any_in,
    borne_by,
    card,
    cards_in,
    discard,
    doors_of_night,
    moving,
    one_at_a_time,
    passive,
    pick,
    return_the_target,
    shuffle_back,
    some,
    static,
    summons,
    target,
    this,
    unleash,
    unless,
)
from westmarch.kernel.records import NOTHING, Decision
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
        outcome, strikes = fight(g, apply(g, use, swoop))
        if outcome == "defeated":
            dispose(g, use.card, True)
            offer_trophy(g, use.card, strikes)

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
_ahunt(
    "Scatha Ahunt",
    "Gondmaeglom",
    ("Grey Mountain Narrows", "Northern Rhovanion", "Withered Heath", "Woodland Realm"),
    ("Anduin Vales", "Gundabad", "Heart of Mirkwood", "Western Mirkwood"),
    chooses=False,
)


def _is_a_dragon(face: Face) -> bool:
    return bool(face.lair)


def _is_a_drake(face: Face) -> bool:
    return face.kind == "creature" and "Drake" in face.facts.races


_brood = cards_in(["discard"], lambda face: _is_a_dragon(face) or _is_a_drake(face))


def _take_back(g: Play, use: Use) -> bool:
    """Returns whether the seat took any."""

    def pose(s: State, seat: int, cause: str, picked: tuple[int, ...]) -> Decision:
        sorts = [_is_a_dragon(face_of(s, worm)) for worm in picked]
        left = [worm for worm in _brood(s, use) if _is_a_dragon(face_of(s, worm)) not in sorts]
        return decide_in_secret(s, seat, "pick", picks(left, picked, 0, 2), picked, card=cause, amount=2)

    picked: tuple[int, ...] = ()
    while (worm := g.ask("meccg.pick", pose, (use.seat, "discard-to-hand", picked)).card) != NOTHING:
        picked += (worm,)
    for worm in picked:
        apply(g, replace(use, target=worm), return_the_target)
    return bool(picked)


def _breed(g: Play, use: Use) -> None:
    is_night = apply(g, use, doors_of_night)
    for seat in turn_order(g):
        own = replace(use, seat=seat)
        if not (is_night and _take_back(g, own)):
            shuffle_back(_brood, least=0)(g, own)


card(
    "From the Pits of Angband",
    static(
        passive("turn-ends", do=_breed),
        en="As each turn ends, each player may shuffle a unique Dragon or a Drake creature from his discard pile into "
        "his deck. With Doors of Night, he may instead take up to one of each into his hand.",
        fr="À la fin de chaque tour, chaque joueur peut mélanger dans sa pioche un Dragon unique ou une créature Drake "
        "de sa défausse. Avec les Portes de la Nuit, il peut à la place en reprendre en main jusqu’à un de chaque.",
    ),
    one_at_a_time(),
)


def _sleepers(s: State, use: Use) -> list[int]:
    worms = cards_in(["hand"], lambda face: _is_a_drake(face) or (face.kind == "creature" and face.race == "Dragon"))
    return [worm for worm in worms(s, use) if not is_taken(s, face_of(s, worm))]


def _reserve(g: Play, use: Use) -> None:
    def lay_aside(s: State, use: Use) -> None:
        put_into_play(s, use.target, use.card)
        log(s, "plays-on", seat=use.seat, card=s.codes[use.target], target=s.codes[use.card])

    for sleeper in pick(g, use, _sleepers, 1, 1):
        apply(g, replace(use, target=sleeper), lay_aside)


def _waking(counts: int) -> Ability:
    """It takes from the hazard limit what it would take if played from hand."""

    def costs_that(s: State, use: Use, worm: int) -> bool:
        play = face_of(s, worm).plays[0]
        return hazard_cost(s, play, Use(play.key, worm, use.seat)) == counts

    terms = summons(borne_by(this), 2)
    terms["counts"], terms["offered_if"] = counts, lambda s, use: costs_that(s, use, use.target)
    return ability("hazard", (unleash, discard(this)), **terms)


card(
    "Summons from Long Sleep",
    action(
        "hazard",
        counts=0,
        when=unless(some(borne_by(this))),
        offered_if=any_in(_sleepers),
        do=_reserve,
        en="Lay a Dragon or Drake creature from your hand face up with this, one at a time. That takes nothing from "
        "the hazard limit.",
        fr="Posez avec ceci, face visible, une créature Dragon ou Drake de votre main, une seule à la fois. Cela ne "
        "compte pas dans la limite de périls.",
    ),
    static(
        _waking(1),
        _waking(0),
        en="Play that creature as if from your hand, with +2 prowess. Then discard this.",
        fr="Jouez cette créature comme depuis votre main, avec +2 en prouesse. Défaussez ensuite ceci.",
    ),
)
