"""What the deck pages and the server exchange. Every route is the host's, but for a guest's reading at a gathering.

GET /api/games/{game}/collection answers a `Collection`, to anyone, with an ETag.
"""

from datetime import datetime
from typing import Annotated, Any, Final

from msgspec import Meta, Struct

from westmarch.games.protocol import Collection, DeckCard, ExportFormat, Problem, Reading
from westmarch.locale import Text
from westmarch.server.messages import DeckFile

LONGEST_NAME: Final = 100
MOST_COPIES: Final = 99

DeckName = Annotated[str, Meta(max_length=LONGEST_NAME)]
Id = Annotated[str, Meta(max_length=100)]
PickKey = Annotated[str, Meta(min_length=1, max_length=2000)]


class ToRead(Struct, frozen=True, forbid_unknown_fields=True):
    """The body of POST /api/decks/read, answered with a `ReadDeck`. Nothing is saved.

    A guest sends it to POST /api/tables/{table}/reading with the invitation. A link is then refused.
    """

    source: str | DeckFile
    """A pasted list, a RingsDB link, or a file."""
    name: Annotated[str, Meta(max_length=255)] = ""
    """For a pasted list that does not name itself."""
    game: Id | None = None
    """Refuses another game's deck."""
    picks: Annotated[dict[PickKey, Id], Meta(max_length=2000)] = {}
    """For this reading alone, over the remembered ones."""


class ReadDeck(Struct, frozen=True):
    reading: Reading
    text: str
    """Decoded. A problem's `line` counts its line feeds, and it may be edited and sent again as a pasted list."""


class TitlePick(Struct, frozen=True, forbid_unknown_fields=True):
    """PUT /api/games/{game}/picks remembers one, GET lists them, and DELETE with `?key=` forgets one.

    All three are answered with the game's list of `RememberedPick`.
    """

    key: PickKey
    card: Id
    """Empty for a line that names no card."""


class RememberedPick(Struct, frozen=True):
    key: str
    card: str
    name: Text | None


class DraftCard(Struct, frozen=True):
    """A `DeckCard` will do."""

    id: Id
    count: Annotated[int, Meta(ge=1, le=MOST_COPIES)]
    section: Id


class DeckDraft(Struct, frozen=True, forbid_unknown_fields=True):
    """An unsaved deck: the body of POST /api/games/{game}/review, answered with a `Review`.

    POST /api/games/{game}/export/{format} answers it with a download.
    """

    name: DeckName
    cards: Annotated[tuple[DraftCard, ...], Meta(max_length=2000)]


class Review(Struct, frozen=True):
    problems: tuple[Problem, ...]
    legal: bool
    playable: bool


class DeckToSave(DeckDraft, frozen=True):
    """The body of POST /api/games/{game}/saved-decks, answered with a `SavedDeck`. Repeating it changes nothing.

    If that deck has since been changed or deleted, or is ready-made, this is kept beside it, under another id.
    """

    id: Id | None = None
    """None for a new deck."""
    revision: int = 0
    """That of the `SavedDeck` which was edited."""


class Renaming(Struct, frozen=True, forbid_unknown_fields=True):
    """The body of PATCH /api/games/{game}/decks/{deck}, answered with a `SavedDeck`."""

    name: DeckName


class SavedDeck(Struct, frozen=True):
    """GET /api/decks lists every game's, the latest saved first, and then the ready-made ones.

    Under /api/games/{game}/decks/{deck}: GET answers one, DELETE deletes it, POST /copy answers a new one, and
    GET /export/{format} is a download. Its id serves in a `NewTable`.
    """

    game: str
    id: str
    name: Text
    cards: tuple[DeckCard, ...]
    review: Review
    ready_made: bool
    revision: int
    updated: datetime | None
    exports: tuple[ExportFormat, ...]


class Owned(Struct, frozen=True, forbid_unknown_fields=True):
    """GET and PUT /api/games/{game}/owned."""

    products: Annotated[tuple[Id, ...], Meta(max_length=1000)] | None
    """None, until the host chooses, stands for everything."""


WIRE_TYPES: tuple[Any, ...] = (
    Collection,
    ToRead,
    ReadDeck,
    TitlePick,
    RememberedPick,
    DeckDraft,
    DeckToSave,
    Renaming,
    SavedDeck,
    Owned,
)
