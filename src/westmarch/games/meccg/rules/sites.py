"""Sites and paths as the effects in force make them."""

from functools import cache

from msgspec.structs import replace

from westmarch.games.meccg.catalogue.places import Attack
from westmarch.games.meccg.rules.alignment import has_ringwraith
from westmarch.games.meccg.rules.faces import FACES, Face, face_of
from westmarch.games.meccg.rules.force import fold, holds
from westmarch.games.meccg.rules.geography import LONGEST_REACH, USUAL_REACH
from westmarch.games.meccg.state import Company, Foe, Path, State


def site_type(s: State, site: int, purpose: str = "") -> str:
    """Some effects change it only for the purpose of `healing`, of playing `hazards`, or of other `hazard-text`."""
    printed: str = FACES[s.codes[site]].site.type
    return fold(s, "site-type", (site, purpose), printed)


def region_types(s: State, path: Path) -> list[str]:
    return [fold(s, "region-type", place, printed) for place, printed in path]


def terrain(s: State, path: Path) -> list[str]:
    """For counting symbols: an effect may make one region stand for several Wildernesses."""
    types = region_types(s, path)
    if "extra-wildernesses" not in s.in_force:
        return types
    return types + ["wilderness"] * sum([fold(s, "extra-wildernesses", place, 0) for place, _ in path])


def reach(s: State, company: Company) -> int:
    """In regions. A Ringwraith has only the paths that the site cards give."""
    if has_ringwraith(s, company):
        return 0
    return min(LONGEST_REACH, fold(s, "regions", company.id, USUAL_REACH))


def is_lair(site: Face) -> bool:
    return any(foe.race == "Dragon" for foe in _printed_attacks(site.code))


def has_hoard(s: State, site: Face) -> bool:
    """A lair keeps its hoard until the end of the turn in which its Dragon falls."""
    return site.site.hoard and not any(lair == site.name and turn < s.turn for lair, turn in s.slain)


def has_information(s: State, site: int) -> bool:
    return "information" in face_of(s, site).site.playable or holds(s, "information", site)


def automatic_attacks(s: State, site: int) -> tuple[Foe, ...]:
    """In the order in which they are faced. One of no race stands for a creature that the opponent may supply."""
    face = face_of(s, site)
    slain = any(lair == face.name for lair, _ in s.slain)
    printed = [replace(foe, site=site) for foe in _printed_attacks(face.code) if not (slain and foe.race == "Dragon")]
    return fold(s, "automatic-attacks", site, tuple(printed))


def suits(card: Face, site: Face, kind: str, *, hoard: bool) -> bool:
    """Whether a resource could be played at an untapped site of this kind, going by the two cards alone."""
    if not _allows(card, site, kind, hoard=hoard):
        return False
    if card.facts.faction is not None and card.where is None:
        return site.name in card.facts.faction.sites
    if not card.is_item or card.kind == "special-item":
        return card.where is not None
    return card.kind.removesuffix("-item") in site.site.playable


def meets_its_terms(s: State, card: Face, site: int) -> bool:
    """Whether the card's own text lets it be played there, whatever the site lists."""
    face = face_of(s, site)
    return _allows(card, face, site_type(s, site), hoard=has_hoard(s, face))


def is_playable_at(s: State, card: Face, site: int) -> bool:
    face = FACES[s.codes[site]]
    return admits(card, face, site_type(s, site), hoard=has_hoard(s, face)) or holds(s, "item-playable", (card, site))


def admits(card: Face, site: Face, kind: str, *, hoard: bool) -> bool:
    """Whether it suits the site, or is an item that the site's text lets in."""
    if suits(card, site, kind, hoard=hoard):
        return True
    is_named = card.is_item and site.also_playable is not None and site.also_playable(card)
    return is_named and _allows(card, site, kind, hoard=hoard)


def _allows(card: Face, site: Face, kind: str, *, hoard: bool) -> bool:
    return (card.where is None or card.where(site, kind)) and (hoard or "Hoard item" not in card.facts.keywords)


@cache
def _printed_attacks(code: str) -> tuple[Foe, ...]:
    return tuple(
        Foe(
            code,
            "automatic",
            attack.race,
            attack.strikes,
            attack.prowess,
            each=attack.each_character,
            chooses=attack.attacker_chooses,
            detainment=attack.detainment_against is not None,
            detains=attack.detainment_against or "all",
            against=attack.against,
            uncancellable=attack.uncancellable,
            wound_check=attack.wound_corruption_check,
            deadly=attack.wound_eliminates,
            tag=str(place),
        )
        if isinstance(attack, Attack)
        else Foe(code, "automatic", "", 0, 0, tag=str(place))
        for place, attack in enumerate(FACES[code].site.automatic_attacks)
    )
