"""The facts of regions and sites. Both are referred to by their English titles."""

from msgspec import Struct

from westmarch.games.meccg.catalogue.terms import Companies, Playable, Race, RegionType, SiteType
from westmarch.locale import Text

Position = tuple[float, float]
"""East, then south, in one unit for regions and sites."""
SitePath = tuple[RegionType, ...]


class Region(Struct, frozen=True):
    id: str
    """That of its card."""
    name: str
    name_fr: str
    type: RegionType
    adjacent: tuple[str, ...]
    position: Position

    @property
    def title(self) -> Text:
        return Text(self.name, self.name_fr)


class SiteKind(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Any site that meets every condition given."""

    type: SiteType | None = None
    except_type: SiteType | None = None
    regions: tuple[str, ...] = ()
    region_type: RegionType | None = None
    under_deeps_only: bool = False
    except_dragon_lairs: bool = False


class Keying(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Any one entry is enough. Regions and sites that a card's text names are part of its behaviour."""

    region_types: tuple[tuple[RegionType, int], ...] = ()
    """Each with how many of it the site path must hold."""
    site_types: tuple[SiteType, ...] = ()


class Attack(Struct, frozen=True, kw_only=True, omit_defaults=True, tag="attack", tag_field="kind"):
    race: Race
    strikes: int
    prowess: int
    each_character: bool = False
    """Whether `strikes` is for each character, rather than for the company."""
    against: Companies = "all"
    detainment_against: Companies | None = None
    uncancellable: bool = False
    attacker_chooses: bool = False
    wound_corruption_check: int | None = None
    """The modifier of the check that a wounded character makes, or None where there is no check."""
    wound_eliminates: bool = False


class CreatureFromHand(Struct, frozen=True, kw_only=True, tag="creature", tag_field="kind"):
    """An automatic-attack that the opponent may supply."""

    keying: Keying
    unique_allowed: bool


class Passage(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A way out of an Under-deeps site."""

    to: str | SiteKind
    roll: int


class Site(Struct, frozen=True, kw_only=True, omit_defaults=True):
    type: SiteType
    region: str
    position: Position
    under_deeps: bool = False
    nearest_haven: str | None = None
    """Of the site's own alignment."""
    site_path: SitePath = ()
    """From the nearest haven to here."""
    haven_paths: tuple[tuple[str, SitePath], ...] = ()
    """On a haven: the path from each other haven to here."""
    passages: tuple[Passage, ...] = ()
    draw: int
    opponent_draw: int
    playable: tuple[Playable, ...] = ()
    playable_restricted: tuple[Playable, ...] = ()
    """Playable only as the site's text allows."""
    hoard: bool = False
    automatic_attacks: tuple[Attack | CreatureFromHand, ...] = ()
