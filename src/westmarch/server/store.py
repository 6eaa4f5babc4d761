"""All that outlives the server, in one SQLite file. Each method is one transaction, on disk when it returns."""

import sqlite3
import threading
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any, Final

from msgspec import DecodeError, Struct, json
from msgspec.structs import replace

from westmarch.games.protocol import Correction, Deck, Particulars, Stops
from westmarch.kernel.errors import UnreadableSave, WestmarchError
from westmarch.kernel.records import Result
from westmarch.locale import Text
from westmarch.server.errors import Fault, NotFound, TooMany
from westmarch.server.limits import MOST_TABLES
from westmarch.server.messages import Proposal, Seat, Settings, TableEntry
from westmarch.server.trail import Trail

FILE_NAME: Final = "westmarch.sqlite3"

_USUAL_STOPS: Final = Stops()

# The schema's version, kept in `user_version`, is how many of these have run. Append; never edit one.
_MIGRATIONS: Final = (
    """
    CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        revision INTEGER NOT NULL,
        record BLOB NOT NULL
    );
    CREATE TABLE positions (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        revealed INTEGER NOT NULL,
        save BLOB NOT NULL,
        PRIMARY KEY (table_id, number)
    );
    CREATE TABLE decks (
        game TEXT NOT NULL,
        id TEXT NOT NULL,
        deck BLOB NOT NULL,
        PRIMARY KEY (game, id)
    );
    """,
    "ALTER TABLE positions ADD COLUMN trail BLOB;",
    """
    ALTER TABLE positions ADD COLUMN chooser INTEGER;
    CREATE TABLE remarks (
        number INTEGER PRIMARY KEY AUTOINCREMENT,
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        nonce TEXT NOT NULL,
        text TEXT NOT NULL,
        at TEXT NOT NULL,
        UNIQUE (table_id, seat, nonce)
    );
    """,
    """
    ALTER TABLE decks ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE decks ADD COLUMN updated TEXT;
    CREATE TABLE picks (
        game TEXT NOT NULL,
        key TEXT NOT NULL,
        card TEXT NOT NULL,
        PRIMARY KEY (game, key)
    );
    CREATE TABLE owned (
        game TEXT PRIMARY KEY,
        products BLOB NOT NULL
    );
    """,
)

# An update is a single statement, because each call to SQLite gives up Python's lock, and then queues for it behind
# every busy table. The view belongs to the connection, and leaves no mark on the file.
_UPDATES: Final = """
    PRAGMA temp_store = MEMORY;
    CREATE TEMP VIEW updates (revision, record, id, number, revealed, save, trail, chooser)
        AS VALUES (0, 0, 0, 0, 0, 0, 0, 0);
    CREATE TEMP TRIGGER updating INSTEAD OF INSERT ON updates BEGIN
        UPDATE tables SET revision = new.revision, record = new.record
            WHERE id = new.id AND revision = new.revision - 1;
        SELECT RAISE(ABORT, 'stale') WHERE changes() = 0;
        DELETE FROM positions WHERE table_id = new.id AND number > new.number;
        INSERT OR REPLACE INTO positions
            SELECT new.id, new.number, new.revealed, new.save, new.trail, new.chooser WHERE new.save IS NOT NULL;
    END;
"""

Row = tuple[object, ...]


class TableRecord(Struct, frozen=True, kw_only=True):
    """All that is kept of a table besides its positions. Stored as JSON, so a new field needs a default."""

    id: str
    revision: int = 0
    """How many times it has been written, by which a second server on the same file notices the first."""
    game: str
    seed: int
    seats: tuple[Seat, ...]
    settings: Settings
    undid_reveal: bool = False
    position: int = 0
    """The number of the current position."""
    title: Text
    turn: int
    finished: bool
    updated: datetime
    options: dict[str, Any] | None = None
    """Those of the game, but for its decks. None for a table that cannot be set up again."""
    decks: tuple[Deck | None, ...] = ()
    """One for each seat, None while it is open; or none at all."""
    particulars: Particulars | None = None
    result: Result | None = None
    """A table stored before these two were has neither, and its last position tells them."""
    corrected: bool = False
    hinted: bool = False
    stops: dict[int, Stops] = {}
    invitation: str | None = None
    """What makes a table an online one."""
    keys: dict[str, tuple[int, ...]] = {}
    """The seats that each key plays."""
    host_key: str | None = None
    proposal: Proposal | None = None
    correction: Correction | None = None
    """The one proposed."""
    rematch: str | None = None

    @property
    def is_gathering(self) -> bool:
        """While a seat is open, there is no game and no position."""
        return any(seat.open for seat in self.seats)

    @property
    def people(self) -> tuple[int, ...]:
        return tuple([index for index, seat in enumerate(self.seats) if seat.bot is None])

    def companions_of(self, seat: int) -> tuple[int, ...]:
        """The seats that are played from the same browser, itself included."""
        return next((seats for seats in self.keys.values() if seat in seats), self.people)

    def stops_of(self, seat: int) -> Stops:
        stops = self.stops.get(seat, _USUAL_STOPS)
        return replace(stops, hold=True) if self.settings.hold else stops

    def entry(self) -> TableEntry:
        return TableEntry(
            self.id,
            self.game,
            self.title,
            self.turn,
            self.updated,
            self.finished,
            self.host_key,
            self.invitation,
            self.is_gathering,
        )


class Position(Struct, frozen=True):
    """A moment at which a table waited for a person, or its end. A table's positions are its undo stack.

    While search bots play, each of their moves replaces the latest position.
    """

    save: bytes
    revealed: bool
    """Whether something was revealed on the way from the position before."""
    trail: Trail = Trail()
    chooser: int | None = None
    """The person whose choice led here, if it was one's."""


class History(Struct, frozen=True):
    """What undo needs to know of a table's positions, by their numbers."""

    last_choices: dict[int, int]
    """For each seat, the latest position that its choice led to."""
    last_reveal: int

    def after(self, number: int, position: Position) -> "History":
        chosen = {} if position.chooser is None else {position.chooser: number}
        return History(self.last_choices | chosen, number if position.revealed else self.last_reveal)


class ChangedElsewhere(WestmarchError):
    """A table's record has been written since it was read."""


class _Update(Struct):
    values: Row
    outcome: bool | BaseException | None = None
    """None until its transaction has ended."""


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._lock = threading.RLock()
        self._queue = threading.Condition()
        self._waiting: list[_Update] = []
        self._is_writing = False
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._db = sqlite3.connect(folder / FILE_NAME, check_same_thread=False)
            try:
                self._prepare(folder)
            except BaseException:
                self._db.close()
                raise
        except (OSError, sqlite3.Error) as error:
            reason = error.strerror if isinstance(error, OSError) else error
            raise WestmarchError("server-bad-data-dir", {"folder": str(folder), "reason": str(reason)}) from None

    def close(self) -> None:
        with self._queue:
            self._queue.wait_for(lambda: not self._waiting and not self._is_writing)
        with self._lock:
            self._db.close()

    def tables(self) -> list[TableRecord]:
        """The latest played first."""
        with self.transaction() as db:
            records = [json.decode(record, type=TableRecord) for (record,) in db.execute("SELECT record FROM tables")]
        return sorted(records, key=lambda record: record.updated, reverse=True)

    def entries(self) -> list[TableEntry]:
        """The latest played first, without the lab's replays. Only one record is in memory at a time."""
        with self.transaction() as db:
            rows = db.execute("SELECT record FROM tables")
            records = (json.decode(record, type=TableRecord) for (record,) in rows)
            entries = [record.entry() for record in records if not all(seat.bot for seat in record.seats)]
        return sorted(entries, key=lambda entry: entry.updated, reverse=True)

    def table(self, table_id: str) -> TableRecord:
        with self.transaction() as db:
            row = db.execute("SELECT record FROM tables WHERE id = ?", (table_id,)).fetchone()
        if row is None:
            raise NotFound("server-unknown-table")
        return json.decode(row[0], type=TableRecord)

    def position(self, table_id: str, number: int) -> Position:
        with self.transaction() as db:
            query = "SELECT save, revealed, trail, chooser FROM positions WHERE table_id = ? AND number = ?"
            row = db.execute(query, (table_id, number)).fetchone()
        if row is None:
            raise ChangedElsewhere("server-changed-elsewhere")
        try:
            trail = Trail() if row[2] is None else json.decode(zlib.decompress(row[2]), type=Trail)
            return Position(zlib.decompress(row[0]), bool(row[1]), trail, row[3])
        except (zlib.error, DecodeError) as error:
            raise UnreadableSave("error-save-damaged", {"reason": str(error)}) from None

    def history(self, table_id: str) -> History:
        with self.transaction() as db:
            query = "SELECT chooser, max(number), max(number * revealed) FROM positions WHERE table_id = ? GROUP BY 1"
            rows = db.execute(query, (table_id,)).fetchall()
        choices = {seat: number for seat, number, _ in rows if seat is not None}
        return History(choices, max([revealed for *_, revealed in rows], default=0))

    def add_table(self, record: TableRecord, first: Position | None) -> None:
        self.add_played_table(record, [] if first is None else [position_row(record.id, record.position, first)])

    def add_played_table(self, record: TableRecord, rows: Sequence[Row]) -> None:
        """The rows are from `position_row`."""
        with self.transaction() as db:
            if db.execute("SELECT count(*) FROM tables").fetchone()[0] >= MOST_TABLES:
                raise TooMany("server-too-many-tables", {"most": MOST_TABLES})
            db.execute("INSERT INTO tables VALUES (?, ?, ?)", (record.id, record.revision, json.encode(record)))
            db.executemany("INSERT INTO positions VALUES (?, ?, ?, ?, ?, ?)", rows)

    def update_table(self, record: TableRecord, reached: Position | None = None) -> None:
        """Write the next revision, with its position if that has changed, and forget any later one."""
        if reached is None:
            position: Row = (record.id, record.position, None, None, None, None)
        else:
            position = position_row(record.id, record.position, reached)
        update = _Update((record.revision, json.encode(record), *position))
        self._write(update)
        if isinstance(update.outcome, BaseException):
            raise update.outcome
        if not update.outcome:
            raise ChangedElsewhere("server-changed-elsewhere")

    def delete_table(self, table_id: str) -> None:
        with self.transaction() as db:
            if not db.execute("DELETE FROM tables WHERE id = ?", (table_id,)).rowcount:
                raise NotFound("server-unknown-table")

    def _write(self, update: _Update) -> None:
        """Whoever finds nobody writing writes for all who wait, so that a lone choice never changes threads."""
        with self._queue:
            self._waiting.append(update)
            self._queue.wait_for(lambda: update.outcome is not None or not self._is_writing)
            if update.outcome is not None:
                return
            updates, self._waiting, self._is_writing = self._waiting, [], True
        try:
            self._write_together(updates)
        finally:
            with self._queue:
                self._is_writing = False
                self._queue.notify_all()

    def _write_together(self, updates: list[_Update]) -> None:
        """In one transaction: the disk takes as long to confirm many tables' choices as to confirm one."""
        outcome: bool | BaseException
        try:
            outcome = self._insert_updates([update.values for update in updates])
        except BaseException as error:  # raised again in each update's own thread
            outcome = error
        for update in updates:
            if outcome is False and len(updates) > 1:
                self._write_together([update])
            else:
                update.outcome = outcome

    def _insert_updates(self, rows: list[Row]) -> bool:
        """False, with nothing written, unless each follows its table's stored revision."""
        query = "INSERT INTO updates VALUES " + ", ".join(["(?, ?, ?, ?, ?, ?, ?, ?)"] * len(rows))
        with self.transaction() as db:
            usual, db.isolation_level = db.isolation_level, None  # so that the statement commits itself
            try:
                db.execute(query, [value for row in rows for value in row])
            except sqlite3.IntegrityError as error:
                if str(error) != "stale":
                    raise
                return False
            finally:
                db.isolation_level = usual
        return True

    def _prepare(self, folder: Path) -> None:
        (version,) = self._db.execute("PRAGMA user_version").fetchone()
        if version > len(_MIGRATIONS):
            raise WestmarchError("server-newer-store", {"folder": str(folder)})
        self._db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;")
        # The version is written even if it stands, so that a file that cannot be written is found out now.
        pending = "".join(_MIGRATIONS[version:])
        self._db.executescript(f"BEGIN IMMEDIATE; {pending} PRAGMA user_version = {len(_MIGRATIONS)}; COMMIT;")
        self._db.executescript(_UPDATES)

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._lock, self._db:
                yield self._db
        except sqlite3.Error as error:
            raise Fault("server-store-failed", {"reason": str(error)}) from error


def position_row(table_id: str, number: int, position: Position) -> Row:
    """Made before the transaction, for which other tables wait. Saves gain little from slower compression."""
    trail = zlib.compress(json.encode(position.trail), 1) if position.trail.steps else None
    return table_id, number, position.revealed, zlib.compress(position.save, 1), trail, position.chooser
