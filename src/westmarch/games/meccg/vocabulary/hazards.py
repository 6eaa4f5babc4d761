"""What many hazards share: creatures, corruption cards, and rolls to be rid of a card."""

from collections.abc import Callable, Sequence
from typing import Any, Final

from msgspec.structs import replace

from westmarch.games.meccg.rules import sites
from westmarch.games.meccg.rules.companies import is_moving, new_site
from westmarch.games.meccg.rules.dice import chance_above
from westmarch.games.meccg.rules.faces import Ability, Condition, Face, Selector, SiteTest, Test, changing, face_of
from westmarch.games.meccg.rules.places import discard_from_play
from westmarch.games.meccg.state import Company, Foe, State, Use
from westmarch.games.meccg.terms import THIS_SITE
from westmarch.games.meccg.vocabulary.conditions import taps_the_site
from westmarch.games.meccg.vocabulary.effects import cause, discarding, rolls_above
from westmarch.games.meccg.vocabulary.paragraphs import Paragraph, ability, event, passive, stay_in_play
from westmarch.games.meccg.vocabulary.predicates import facing
from westmarch.games.meccg.vocabulary.selectors import among, bearer, the_characters, this
from westmarch.locale import Text

TAPPING: Final = "tapping"
WITHOUT_TAPPING: Final = "without-tapping"
_WITHOUT_TAPPING_COSTS: Final = -3

Keys = Callable[[State, Company], Sequence[str]]


def attacks(*, times: int = 1, en: str, fr: str, **traits: Any) -> Paragraph:
    """How a creature's attack differs from the plain one that its facts give. The traits are fields of a Foe."""

    def sets(face: Face) -> None:
        assert face.foe is not None
        face.foe, face.attacks = replace(face.foe, **traits), max(face.attacks, times)

    return Paragraph(Text(en, fr), sets=sets)


def attacker_chooses() -> Paragraph:
    return attacks(chooses=True, en="The attacker assigns the strikes.", fr="L’attaquant attribue les coups.")


def detains_heroes() -> Paragraph:
    return attacks(
        detainment=True,
        detains="hero",
        en="Detainment against heroes: it taps where it would wound, and cannot be defeated.",
        fr="Détention contre les héros : elle engage au lieu de blesser, et ne peut être vaincue.",
    )


def also_keyed(*ways: Keys, en: str, fr: str) -> Paragraph:
    def keys(s: State, company: Company) -> list[str]:
        return list(dict.fromkeys([key for way in ways for key in way(s, company)]))

    return Paragraph(Text(en, fr), sets=lambda face: setattr(face, "more_keys", keys))


def in_regions(*names: str) -> Keys:
    return lambda s, company: [f"region:{name}" for name, _ in company.path if name in names and is_moving(company)]


def at_sites(test: SiteTest, *regions: str) -> Keys:
    """In one of the regions, if any are given."""

    def keys(s: State, company: Company) -> list[str]:
        site = new_site(company)
        face = face_of(s, site)
        found = test(face, sites.site_type(s, site, "hazards")) and (not regions or face.site.region in regions)
        return [THIS_SITE] if found else []

    return keys


def only_against(condition: Condition, *, en: str, fr: str) -> Paragraph:
    return Paragraph(Text(en, fr), sets=lambda face: setattr(face.plays[0], "when", condition))


def discarded_when_defeated(*tests: Test) -> Ability:
    return passive("attack-defeated", facing(*tests), at_once=discarding(this))


def corrupts(*tests: Test, en: str, fr: str) -> Paragraph:
    """A corruption card starts a chain of effects, and a character gets no more than one in a turn."""

    def note(s: State, use: Use) -> None:
        s.notes += (f"corrupted:{use.target}",)

    return event(
        "hazard",
        targets=among(the_characters, *tests),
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
