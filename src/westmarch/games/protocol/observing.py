"""How a game describes a seat's table to a learning program, in named numbers and words.

It is given the view's table and nothing else, so it cannot tell what the seat does not know.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Protocol, TypeVar, get_args

from msgspec import Struct

from westmarch.kernel.records import NOBODY, NOTHING, Option

Table_contra = TypeVar("Table_contra", contravariant=True)

Features = Mapping[str, float]
"""Those left out are 0."""


class Layout(Struct, frozen=True, kw_only=True):
    """The names of all that a game's descriptions may hold, and how much room they need."""

    table: Sequence[str]
    seat: Sequence[str]
    thing: Sequence[str]
    option: Sequence[str]
    places: Sequence[str]
    piles: Sequence[str]
    """Further places, in which copies of a card are alike, and so share a row."""
    verbs: Sequence[str]
    words: Sequence[str]
    """Besides the glossary's terms."""
    rows: int
    rows_a_seat: int = 0
    options_per_page: int


class Thing(Struct, frozen=True):
    """A card, or anything else of which there may be several: a company, an effect, a strike."""

    place: str
    word: str | None
    """What it is; None if the seat does not know."""
    features: Features = {}
    id: int = NOTHING
    seat: int = NOBODY
    host: int = NOTHING
    """The id of what it lies on, belongs to or is aimed at."""


class Offered(Struct, frozen=True):
    """What an option involves, besides its verb."""

    things: Sequence[int] = ()
    """Their ids, each in a place that has the same meaning for every option."""
    words: Sequence[str] = ()
    features: Features = {}
    seat: int = NOBODY


class Observer(Protocol[Table_contra]):
    @property
    def layout(self) -> Layout: ...

    def table(self, table: Table_contra) -> Features: ...

    def seats(self, table: Table_contra) -> Iterable[Features]:
        """From seat 0."""

    def things(self, table: Table_contra) -> Iterable[Thing]:
        """The most telling first."""

    def option(self, table: Table_contra, index: int, option: Option) -> Offered: ...


def choices(name: str, values: object) -> list[str]:
    """A feature for each value of a Literal or a tuple, such as `phase=quest`."""
    return [f"{name}={value}" for value in (values if isinstance(values, tuple) else get_args(values))]


def chosen(name: str, *values: object) -> dict[str, float]:
    """Those of `choices` that hold, each as often as it does. None is no value."""
    return {f"{name}={value}": values.count(value) for value in values if value is not None}


def numbers(record: object, fields: Iterable[str], prefix: str = "") -> dict[str, float]:
    """Some fields of a record, under their own names. A record or a field that is None gives 0."""
    return {} if record is None else {prefix + field: getattr(record, field) or 0 for field in fields}


def prefixed(prefix: str, fields: Iterable[str]) -> list[str]:
    return [prefix + field for field in fields]
