"""All that passes between the server and a browser. The client's types are generated from these."""

from datetime import datetime
from typing import Annotated, Any

from msgspec import Meta, Struct

from westmarch.bots import BotName
from westmarch.games.protocol import DeckCard, DeckReport
from westmarch.kernel.errors import WestmarchError
from westmarch.kernel.records import Message, Option
from westmarch.kernel.views import View
from westmarch.locale import Text


class Seat(Struct, frozen=True, forbid_unknown_fields=True):
    """A person, or a bot that the server plays."""

    name: Annotated[str, Meta(max_length=60)]
    bot: BotName | None = None


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    hold: bool = False
    """Stop at every window, even one that the game would pass as a matter of routine."""
    undo_past_reveals: bool = True


# Over HTTP.


class GameEntry(Struct, frozen=True):
    """GET /api/games lists these."""

    id: str


class DeckEntry(Struct, frozen=True):
    """GET /api/games/{game}/decks lists these, and an upload is answered with one."""

    id: str
    name: Text
    cards: tuple[DeckCard, ...]
    report: DeckReport
    uploaded: bool


class NewTable(Struct, frozen=True, forbid_unknown_fields=True):
    """The body of POST /api/tables. The options are the game's own; `decks` is a list of deck ids."""

    game: str
    options: dict[str, Any]
    seats: tuple[Seat, ...]
    seed: int | None = None
    settings: Settings = Settings()


class TableEntry(Struct, frozen=True):
    """GET /api/tables lists these, and POST /api/tables is answered with one."""

    id: str
    game: str
    title: Text
    turn: int
    updated: datetime
    finished: bool


# Over a table's socket, from the browser.


class _Command(Struct, frozen=True, tag_field="type", tag=str.lower, forbid_unknown_fields=True):
    version: int
    """Of the snapshot that this answers. A stale command changes nothing, and gets the current snapshot."""


class Choose(_Command, frozen=True):
    option: Option


class Unpick(_Command, frozen=True):
    """Take one pick out of the draft."""

    option: Option


class Back(_Command, frozen=True):
    """Drop the draft."""


class Undo(_Command, frozen=True):
    """Drop the draft if there is one, or else take back the last choice that a person made."""


class Reopen(_Command, frozen=True):
    """Drop the draft, and step back into a window that the server passed. Undo returns from it."""

    window: int
    """An index into the snapshot's `passed`."""


class Look(_Command, frozen=True):
    """Show this tab another person's seat, until the table next changes."""

    seat: int


class ChangeSettings(_Command, frozen=True, tag="settings"):
    hold: bool
    undo_past_reveals: bool


Command = Choose | Unpick | Back | Undo | Reopen | Look | ChangeSettings


# Over a table's socket, from the server.


class Window(Struct, frozen=True):
    """A moment at which a person could have acted."""

    seat: int
    prompt: Message


class Snapshot(Struct, frozen=True, tag_field="type", tag="snapshot"):
    """Sent on connecting, and to every tab after each change. The server has by then played for bots and routine."""

    version: int
    view: View
    seats: tuple[Seat, ...]
    drafting: bool
    can_undo: bool
    passed: tuple[Window, ...]
    """The windows passed for people since one of them last chose and since the last reveal, earliest first."""
    settings: Settings
    undid_reveal: bool
    """Whether an undo has ever crossed a reveal at this table."""


class Refusal(Struct, frozen=True, tag_field="type", tag="refusal"):
    """Also the body of every HTTP error. A socket that is refused on connecting is then closed with code 4404."""

    id: str
    sentence: Text

    @classmethod
    def of(cls, error: WestmarchError) -> "Refusal":
        return cls(error.message_id, Text(error.sentence("en"), error.sentence("fr")))


Reply = Snapshot | Refusal
