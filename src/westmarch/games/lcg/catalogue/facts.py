"""What is printed on a card or a scenario, apart from its text."""

from typing import Literal

from msgspec import Struct

from westmarch.locale import Text


class Facts(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    """One side of a card. A number that the card lacks, or prints as a sign, is None."""

    code: str
    name: str
    name_fr: str | None = None
    unofficial_fr: bool = False
    """Whether `name_fr` is our translation rather than the publisher's."""
    type: str
    subtype: str | None = None
    sphere: str | None = None
    unique: bool = False

    cost: int | Literal["X"] | None = None
    threat_cost: int | None = None
    engagement: int | None = None
    threat: int | None = None
    willpower: int | None = None
    attack: int | None = None
    defense: int | None = None
    hit_points: int | None = None
    quest_points: int | None = None
    victory: int | None = None
    stage: int | None = None
    side: str | None = None
    escape: int | None = None
    corner: str | None = None
    """A word printed in the corner for a scenario's tests, such as PASS."""
    signs: tuple[tuple[str, str], ...] = ()
    """What is printed in place of a number, as in `("threat", "X")`."""

    traits: tuple[str, ...] = ()
    keywords: tuple[str, ...] = ()
    has_text: bool = False
    """Whether this side or its back prints more than keywords, a shadow effect aside."""
    has_shadow: bool = False
    has_when_revealed: bool = False
    """On this side alone."""

    product: str = ""
    encounter_set: str | None = None
    quantity: int = 1
    easy_quantity: int = 1
    deck_limit: int | None = None
    """None on a card that no player's deck can hold."""
    same_as: str | None = None
    """On a reprint, the code of the first printing."""
    octgn_ids: tuple[str, ...] = ()
    back: "Facts | None" = None
    """The other side of a double-sided card. A quest's points are there."""

    @property
    def title(self) -> Text:
        return Text(self.name, self.name_fr or self.name)


class ProductFacts(Struct, frozen=True):
    id: str
    name: str
    name_fr: str | None


class ScenarioFacts(Struct, frozen=True):
    id: str
    name: str
    name_fr: str | None
    product: str
    difficulty: int | None
    """The publisher's rating, where it is known."""
    encounter_sets: tuple[str, ...]
    quest_cards: tuple[str, ...]
    """Codes, in the order of their stages."""

    @property
    def title(self) -> Text:
        return Text(self.name, self.name_fr or self.name)
