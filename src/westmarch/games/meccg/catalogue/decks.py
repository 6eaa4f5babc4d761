"""The facts of a published deck. Cards are referred to by their ids."""

from collections.abc import Mapping

from msgspec import Struct

from westmarch.games.meccg.catalogue.terms import Alignment
from westmarch.locale import Text


class StartingCharacter(Struct, frozen=True, omit_defaults=True):
    id: str
    follower_of: str | None = None
    """A character of the same company."""
    items: tuple[str, ...] = ()


class StartingCompany(Struct, frozen=True):
    site: str
    characters: tuple[StartingCharacter, ...]


class ChallengeDeck(Struct, frozen=True):
    """Each section gives the number of copies of its cards."""

    id: str
    name: str
    name_fr: str
    alignment: Alignment
    avatar: str
    starting_companies: tuple[StartingCompany, ...]
    pool: Mapping[str, int]
    """The characters and items of the starting companies."""
    characters: Mapping[str, int]
    resources: Mapping[str, int]
    hazards: Mapping[str, int]
    sites: Mapping[str, int]
    sideboard: Mapping[str, int]

    @property
    def title(self) -> Text:
        return Text(self.name, self.name_fr)
