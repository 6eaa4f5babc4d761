"""All that passes between the server and a browser. The client's types are generated from these."""

from datetime import datetime
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from westmarch.bots import BotName
from westmarch.games.protocol import Correctable, Correction, DeckCard, DeckReport, Stops
from westmarch.kernel.errors import WestmarchError
from westmarch.kernel.records import Message, Option
from westmarch.kernel.views import View
from westmarch.locale import Text

Name = Annotated[str, Meta(max_length=60)]


class Seat(Struct, frozen=True, forbid_unknown_fields=True):
    """A person, or a bot that the server plays."""

    name: Name
    bot: BotName | None = None
    open: bool = False
    """At an online table: kept for a guest, who will bring a name and a deck."""


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    hold: bool = False
    """Stop at every window, even one that the game would pass as a matter of routine."""
    undo_past_reveals: bool = True
    beat_ms: Annotated[int, Meta(ge=0, le=5000)] = 800
    """Between opponents online: the least time that a pass takes, whether or not the player could have acted.

    It also paces the search bots, which take no longer than they need if it is 0.
    """
    hints: bool | None = None
    """Whether a person may ask for one. If unsaid: yes, except between opponents at different browsers."""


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
    online: bool = False
    """Whether it is reached by keys. It then takes no seed, and the deck of an open seat is ignored and may be null."""


class TableEntry(Struct, frozen=True):
    """GET /api/tables lists these, and POST /api/tables is answered with one."""

    id: str
    game: str
    title: Text
    turn: int
    updated: datetime
    finished: bool
    key: str | None = None
    """At an online table: that of the host's own seats, if any."""
    invitation: str | None = None
    """At an online table: the key that lets anyone watch, and take an open seat."""
    gathering: bool = False
    """Whether it still waits for guests."""


class Standing(Struct, frozen=True):
    """GET /api/host. POST /api/host takes a `Key` with the host's secret, sets a cookie, and answers likewise."""

    is_host: bool
    is_open: bool
    """Whether others can reach the server, so that the host's things need the host's secret."""
    address: str | None
    """Where guests reach it, if that is known not to be this page's own origin."""


class Key(Struct, frozen=True, forbid_unknown_fields=True):
    """The answer to taking a seat; and to POST /api/tables/{table}/key, which replaces the key that it is sent with."""

    key: Annotated[str, Meta(max_length=200)]


class GatheredSeat(Struct, frozen=True):
    seat: Seat
    deck: Text | None
    mine: bool


class Gathering(Struct, frozen=True):
    """GET /api/tables/{table}/gathering, with `Authorization: Bearer` and a seat's key or the invitation."""

    game: str
    title: Text
    seats: tuple[GatheredSeat, ...]
    started: bool
    invitation: str
    decks: tuple[DeckEntry, ...] | None
    """The ready-made ones, or None in a game without decks."""


class DeckFile(Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(max_length=255)]
    content: bytes
    """In base64."""


class Claim(Struct, frozen=True, forbid_unknown_fields=True):
    """The body of POST /api/tables/{table}/seats, sent with the invitation. The last claim starts the game."""

    seat: int
    name: Name
    deck: str | DeckFile | None = None
    """The id of a ready-made deck, or a file of any format. A pasted list is sent as a file."""
    picks: Annotated[dict[str, str], Meta(max_length=2000)] = {}
    """The guest's own answers for the file's lines, which are not remembered."""


# Over a table's socket, from the browser. At an online table, the socket offers the subprotocols `westmarch` and a key.


class _Command(Struct, frozen=True, tag_field="type", tag=str.lower, forbid_unknown_fields=True):
    version: int
    """Of the snapshot that this answers. A stale command changes nothing, and gets the current snapshot.

    Bots' moves make stale only the commands that answer a decision, and `Reopen`.
    """


class Choose(_Command, frozen=True):
    option: Option


class Hint(_Command, frozen=True):
    """Ask for Advice. None comes if the position changes first, and other commands may be sent meanwhile."""


class Follow(_Command, frozen=True):
    """Take all the options of an Advice."""

    options: Annotated[tuple[Option, ...], Meta(min_length=1, max_length=200)]


class Unpick(_Command, frozen=True):
    """Take one pick out of the draft."""

    option: Option


class Back(_Command, frozen=True):
    """Drop the draft."""


class Undo(_Command, frozen=True):
    """Drop the draft if there is one, or else take back the sender's last choice, with the others' consent."""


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
    hints: bool | None = None
    """None leaves it as it is."""


class ChangeStops(_Command, frozen=True, tag="stops"):
    """For all the sender's seats. They apply from the next choice."""

    stops: Stops


class Menu(_Command, frozen=True):
    """Ask for a CorrectionMenu."""


class Correct(_Command, frozen=True):
    """Needs the consent of everyone at another browser."""

    correction: Correction


class Concede(_Command, frozen=True):
    """Between opponents it is immediate, and for the seat shown. Partners at other browsers must consent."""


class Rematch(_Command, frozen=True):
    """Once the game is over: the same seats and decks at a new table, with the others' consent."""


class Answer(_Command, frozen=True):
    """To the open proposal. Its author withdraws it by refusing."""

    accept: bool


class Say(_Command, frozen=True):
    """At an online table, from a seat. It is never stale, and one that repeats a `nonce` changes nothing."""

    text: Annotated[str, Meta(min_length=1, max_length=500)]
    nonce: Annotated[str, Meta(max_length=40)]


Proposing = Correct | Concede | Rematch
Deciding = Choose | Follow | Hint | Unpick | Back | Reopen
Command = Deciding | Undo | Look | ChangeSettings | ChangeStops | Menu | Proposing | Answer | Say


# Over a table's socket, from the server.


class Window(Struct, frozen=True):
    """A moment at which a person could have acted."""

    seat: int
    prompt: Message


class Proposal(Struct, frozen=True):
    """It lapses when the game moves on. Search bots wait until it is settled."""

    kind: Literal["undo", "correction", "concede", "rematch"]
    seat: int
    waiting: tuple[int, ...]
    """The seats that have yet to accept."""
    sentence: Message | None = None
    """What a correction would do."""


class Snapshot(Struct, frozen=True, tag_field="type", tag="snapshot"):
    """Sent on connecting, and to every tab after each change. The server has by then made the instant choices."""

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
    online: bool = False
    mine: tuple[int, ...] = ()
    """The seats that this tab plays. A spectator has none, and gets a view of public things, laid out as for seat 0."""
    stops: Stops = Stops()
    stop_points: tuple[tuple[str, Message], ...] = ()
    proposal: Proposal | None = None
    corrected: bool = False
    """Whether a correction has ever been made at this table."""
    fault: bool = False
    """Whether a fault stopped the last thing tried. GET /api/tables/{table}/report then gives a file to report it."""
    rematch: str | None = None
    """The table of the rematch, at which the same keys hold."""
    passing: bool = False
    """Whether the table is about to make this seat's choice for it, once the beat has gone by."""
    thinking: bool = False
    """Whether a bot is working on the decision, so that another snapshot will follow."""
    hints: bool = False
    """Whether this tab may ask for them."""
    hinted: bool = False
    """Once the game is over: whether anyone was given a hint."""


class Advice(Struct, frozen=True, tag_field="type", tag="advice"):
    """What the search bot would do in the asker's place, sent to that tab alone."""

    version: int
    """Of the snapshot for which it holds. Each step of a draft adds 1."""
    options: tuple[Option, ...]
    """The first answers the decision, and any others finish the same run of picks."""
    chance: float
    """Of the seat's winning, from 0 to 1."""
    reason: Message


class CorrectionMenu(Struct, frozen=True, tag_field="type", tag="menu"):
    things: tuple[Correctable, ...]


class Remark(Struct, frozen=True):
    number: int
    seat: int
    text: str
    at: datetime


class Chat(Struct, frozen=True, tag_field="type", tag="chat"):
    """At an online table: the latest remarks on connecting, then each new one."""

    remarks: tuple[Remark, ...]


class Presence(Struct, frozen=True, tag_field="type", tag="presence"):
    """At an online table, whenever a tab comes or goes."""

    seats: tuple[int, ...]
    spectators: int


class Refusal(Struct, frozen=True, tag_field="type", tag="refusal"):
    """Also the body of every HTTP error. A socket that is refused on connecting is then closed with code 4404."""

    id: str
    sentence: Text

    @classmethod
    def of(cls, error: WestmarchError) -> "Refusal":
        return cls(error.message_id, Text(error.sentence("en"), error.sentence("fr")))


Reply = Snapshot | Advice | Refusal | CorrectionMenu | Chat | Presence
