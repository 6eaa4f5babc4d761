"""What is printed on a card, apart from its text."""

from msgspec import Struct

from westmarch.games.meccg.catalogue.places import Keying, Site, SiteKind
from westmarch.games.meccg.catalogue.terms import Alignment, CardType, PointCategory, Race, Skill, Subtype
from westmarch.locale import Text


class Faction(Struct, frozen=True, kw_only=True, omit_defaults=True):
    sites: tuple[str, ...] = ()
    """Empty where the text describes the sites rather than naming them. The modifications are then left to it too."""
    check_above: int | None = None
    """What the influence check must exceed, or None where no check is made."""
    race_modifications: tuple[tuple[Race, int], ...] = ()
    faction_modifications: tuple[tuple[str, int], ...] = ()
    """By the English title of another faction."""


class Facts(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    """A number that the card lacks, or prints only in brackets, is None."""

    id: str
    name: str
    name_fr: str | None = None
    unofficial_fr: bool = False
    """Whether `name_fr` is not known to be the publisher's."""
    type: CardType
    alignment: Alignment
    subtypes: tuple[Subtype, ...] = ()
    unique: bool = False
    avatar: bool = False
    specific_to: str | None = None
    keywords: tuple[str, ...] = ()
    races: tuple[Race, ...] = ()
    skills: tuple[Skill, ...] = ()
    home_sites: tuple[str | SiteKind, ...] = ()

    marshalling_points: int | None = None
    point_category: PointCategory | None = None
    mind: int | None = None
    direct_influence: int | None = None
    general_influence: int | None = None
    prowess: int | None = None
    body: int | None = None
    strikes: int | None = None
    """Of each of its attacks."""
    corruption: int | None = None
    corruption_check_modifier: int | None = None
    stage_points: int | None = None
    printed: tuple[tuple[str, str], ...] = ()
    """The numbers that are printed with more than digits, as in `("corruption", "3(5)")` or `("strikes", "1/each")`."""

    keying: Keying | None = None
    faction: Faction | None = None
    site: Site | None = None
    has_text: bool = False
    """False only where these facts are all that the card says. Many modifiers are in the text alone."""

    same_as: str | None = None
    """On a reprint, the id of the first printing."""
    octgn_id: str

    @property
    def set(self) -> str:
        return self.id.partition("-")[0]

    @property
    def title(self) -> Text:
        return Text(self.name, self.name_fr or self.name)
