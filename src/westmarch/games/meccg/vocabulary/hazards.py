"""What many hazards share: creatures, corruption cards, and rolls to be rid of a card."""

from collections.abc import Callable, Sequence
from typing import Any, Final

from msgspec.structs import replace

from westmarch.games.meccg.rules import force, sites, status
from westmarch.games.meccg.rules.companies import is_moving, new_site
from westmarch.games.meccg.rules.conditions import declarations, is_taken
from westmarch.games.meccg.rules.creatures import attack_with
from westmarch.games.meccg.rules.dice import chance_above
from westmarch.games.meccg.rules.faces import (
    Ability,
    Change,
    Condition,
    Face,
    Play,
    Selector,
    SiteTest,
    Test,
    apply,
    changing,
    face_of,
)
from westmarch.games.meccg.rules.log import log
from westmarch.games.meccg.rules.places import discard_from_play, put_into_play
from westmarch.games.meccg.rules.status import is_untapped
from westmarch.games.meccg.rules.trophies import lose_trophy
from westmarch.games.meccg.state import Company, Foe, State, Use
from westmarch.games.meccg.terms import THIS_SITE
from westmarch.games.meccg.vocabulary.conditions import doors_of_night, taps_the_site
from westmarch.games.meccg.vocabulary.effects import cause, discarding, rolls_above
from westmarch.games.meccg.vocabulary.minions import ringwraith
from westmarch.games.meccg.vocabulary.modifiers import boost
from westmarch.games.meccg.vocabulary.paragraphs import Paragraph, Terms, ability, event, passive, stay_in_play
from westmarch.games.meccg.vocabulary.predicates import facing, not_
from westmarch.games.meccg.vocabulary.selectors import among, bearer, the_characters, this
from westmarch.kernel.records import NOTHING
from westmarch.locale import Text

TAPPING: Final = "tapping"
WITHOUT_TAPPING: Final = "without-tapping"
_WITHOUT_TAPPING_COSTS: Final = -3
BEFORE_DOUBLING: Final = 0.5
"""The rank of added strikes that another hazard may double, as the hazard player would order them."""

Keys = Callable[[State, Company], Sequence[str]]


def attacks(*, times: int = 1, en: str, fr: str, **traits: Any) -> Paragraph:
    """How a creature's attack differs from the plain one that its facts give. The traits are fields of a Foe."""

    def sets(face: Face) -> None:
        assert face.foe is not None
        face.foe, face.attacks = replace(face.foe, **traits), max(face.attacks, times)

    return Paragraph(Text(en, fr), sets=sets)


def attacker_chooses() -> Paragraph:
    return attacks(chooses=True, en="The attacker assigns the strikes.", fr="L’attaquant attribue les coups.")


def detains_the_covert() -> Paragraph:
    return attacks(
        detainment=True,
        detains="covert",
        en="Detainment against heroes and covert companies: it taps where it would wound.",
        fr="Détention contre les héros et les compagnies discrètes : elle engage au lieu de blesser.",
    )


def also_keyed(*ways: Keys, en: str, fr: str) -> Paragraph:
    def keys(s: State, company: Company) -> list[str]:
        return list(dict.fromkeys([key for way in ways for key in way(s, company)]))

    def sets(face: Face) -> None:
        face.more_keys = keys
        face.haunts = tuple([name for way in ways if isinstance(way, _InRegions) for name in way.names])

    return Paragraph(Text(en, fr), sets=sets)


class _InRegions:
    def __init__(self, names: tuple[str, ...]) -> None:
        self.names = names

    def __call__(self, s: State, company: Company) -> Sequence[str]:
        return [f"region:{name}" for name, _ in company.path if name in self.names and is_moving(company)]


def in_regions(*names: str) -> Keys:
    return _InRegions(names)


def at_sites(test: SiteTest, *regions: str) -> Keys:
    """In one of the regions, if any are given."""

    def keys(s: State, company: Company) -> list[str]:
        site = new_site(company)
        face = face_of(s, site)
        found = test(face, sites.site_type(s, site, "hazards")) and (not regions or face.site.region in regions)
        return [THIS_SITE] if found else []

    return keys


def by_night(*ways: Keys) -> Keys:
    """Only with Doors of Night."""

    def keys(s: State, company: Company) -> list[str]:
        is_night = doors_of_night(s, Use("", NOTHING, 1 - company.seat))
        return [key for way in ways for key in way(s, company)] if is_night else []

    return keys


def summons(creatures: Selector, prowess: int) -> Terms:
    """For an ability whose effect is `unleash`: its target is one of the creatures, and its choice the key."""

    def keys(s: State, use: Use) -> list[str]:
        play = face_of(s, use.target).plays[0]
        return [way.choice for way in declarations(s, play, Use(play.key, use.target, use.seat))]

    return Terms(
        targets=creatures,
        choices=keys,
        only_if=lambda s, use: bool(keys(s, use)) and not is_taken(s, face_of(s, use.target), use.target),
        fights=True,
        gives=(boost("attack-prowess", prowess, lambda s, use, foe: foe.card == use.target),),
    )


def unleash(g: Play, use: Use) -> None:
    """The target creature attacks, from wherever it lies. What the ability gives lasts until it leaves play."""

    def come_forth(s: State, use: Use) -> Use:
        put_into_play(s, use.target)
        force.bestow(s, use, "turn")
        return Use(face_of(s, use.target).plays[0].key, use.target, use.seat, target=s.company, choice=use.choice)

    attack_with(g, apply(g, use, come_forth))


def trophies_of(characters: Selector) -> Selector:
    """They count as minor items."""
    return lambda s, use: [card for character in characters(s, use) for card in s.pieces[character].trophies]


def surrendering(things: Selector) -> Change:
    """Items and trophies of the company whose phase it is."""

    def run(s: State, use: Use) -> None:
        for thing in things(s, use):
            holders = [member for member in the_characters(s, use) if thing in s.pieces[member].trophies]
            if holders:
                lose_trophy(s, holders[0], thing, cause(use))
            elif thing in s.pieces:
                discard_from_play(s, thing, cause(use))

    return run


def force_to_tap(s: State, use: Use) -> None:
    """The target, with a line in the log."""
    if use.target in s.pieces and is_untapped(s, use.target):
        status.tap(s, use.target)
        log(s, "forced-to-tap", cause(use), card=s.codes[use.target])


def in_their_turn(s: State, use: Use, subject: int) -> bool:
    return s.active != use.seat


def only_against(condition: Condition, *, en: str, fr: str) -> Paragraph:
    return Paragraph(Text(en, fr), sets=lambda face: setattr(face.plays[0], "when", condition))


def discarded_when_defeated(*tests: Test) -> Ability:
    return passive("attack-defeated", facing(*tests), at_once=discarding(this))


def corrupts(*tests: Test, en: str, fr: str) -> Paragraph:
    """A corruption card starts a chain of effects. A character gets one in a turn at most, and a Ringwraith none."""

    def note(s: State, use: Use) -> None:
        s.notes += (f"corrupted:{use.target}",)

    return event(
        "hazard",
        targets=among(the_characters, not_(ringwraith), *tests),
        offered_if=lambda s, use: f"corrupted:{use.target}" not in s.notes,
        pay=note,
        single="target",
        opens=True,
        on_guard=taps_the_site,
        do=stay_in_play,
        en=en + " Only one copy to a character.",
        fr=fr + " Un seul exemplaire par personnage.",
    )


def removal(above: int, *, ways: tuple[str, ...] = (TAPPING, WITHOUT_TAPPING), by: Selector = bearer) -> Paragraph:
    """A corruption card gives both ways. An attempt without tapping is the only one of its turn."""

    def may_try(s: State, use: Use) -> bool:
        return f"last-try:{use.card}" not in s.notes and (use.choice == TAPPING or f"tried:{use.card}" not in s.notes)

    def note(s: State, use: Use) -> None:
        s.notes += (f"tried:{use.card}" if use.choice == TAPPING else f"last-try:{use.card}",)

    def malus(use: Use) -> int:
        return _WITHOUT_TAPPING_COSTS if use.choice == WITHOUT_TAPPING and TAPPING in ways else 0

    def attempt(s: State, use: Use) -> None:
        if rolls_above(s, use, use.seat, malus(use), above):
            discard_from_play(s, use.card, cause(use))

    def way_to_try(way: str) -> Ability:
        return ability(
            "organization",
            changing(attempt),
            actors=by,
            taps_actor=way == TAPPING,
            choices=lambda s, use: [way],
            offered_if=may_try,
            pay=note,
            for_victim=True,
            odds=lambda s, use: chance_above(above - malus(use)),
        )

    en, fr = _REMOVALS[ways]
    return Paragraph(
        Text(f"In his organization phase, {en.format(above)}", f"À sa phase d’organisation, {fr.format(above)}"),
        [way_to_try(way) for way in ways],
        sets=lambda face: setattr(face, "removal_number", above),
    )


_REMOVALS: Final[dict[tuple[str, ...], tuple[str, str]]] = {
    (TAPPING, WITHOUT_TAPPING): (
        "he may tap and roll, or roll at -3 without tapping: above {}, discard this.",
        "il peut s’engager et lancer les dés, ou les lancer à -3 sans s’engager : au-delà de {}, défaussez ceci.",
    ),
    (TAPPING,): (
        "he may tap and roll: above {}, discard this.",
        "il peut s’engager et lancer les dés : au-delà de {}, défaussez ceci.",
    ),
    (WITHOUT_TAPPING,): (
        "he may roll once: above {}, discard this.",
        "il peut lancer les dés une fois : au-delà de {}, défaussez ceci.",
    ),
}


def automatic_attack_tags(s: State, use: Use) -> list[str]:
    """For `choices`: those of the target site, but for one that a creature is yet to fill."""
    return [foe.tag for foe in sites.automatic_attacks(s, use.target) if foe.race]


def repeated(attacks: tuple[Foe, ...], use: Use, wanted: Callable[[Foe], bool]) -> tuple[Foe, ...]:
    """With a copy after each wanted attack."""
    pairs = [(foe, replace(foe, tag=f"{foe.tag}+{use.card}")) if wanted(foe) else (foe,) for foe in attacks]
    return tuple([foe for pair in pairs for foe in pair])
