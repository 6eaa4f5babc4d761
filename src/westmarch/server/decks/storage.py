"""One game's saved decks, remembered picks and owned products, in the store."""

import secrets
from collections.abc import Sequence
from datetime import UTC, datetime
from sqlite3 import Connection

from msgspec import Struct, json
from msgspec.structs import astuple

from westmarch.games.protocol import Deck
from westmarch.server import limits
from westmarch.server.errors import NotFound, TooMany
from westmarch.server.store import Store


class StoredDeck(Struct, frozen=True):
    id: str
    deck: Deck
    revision: int = 0
    updated: datetime | None = None
    """None for one that was uploaded before dates were kept."""


class DeckStorage:
    def __init__(self, store: Store, game: str) -> None:
        self._store, self._game = store, game

    def decks(self) -> list[StoredDeck]:
        """In the order in which they were first saved."""
        with self._store.transaction() as db:
            return self._select(db, "TRUE")

    def deck(self, deck_id: str) -> StoredDeck | None:
        with self._store.transaction() as db:
            return next(iter(self._select(db, "id = ?", deck_id)), None)

    def save(self, deck: Deck, deck_id: str | None = None, revision: int = 0) -> StoredDeck:
        """In place of that revision if it is still the latest; otherwise beside it, unless its equal is there."""
        with self._store.transaction() as db:
            db.execute("BEGIN IMMEDIATE")  # another process may share the file
            for edited in self._select(db, "id = ?", deck_id):
                if _alike(edited.deck, deck):
                    return edited
                if edited.revision == revision:
                    return self._write(db, edited.id, deck, revision + 1)
            stored = self._select(db, "TRUE")
            if equal := next((each for each in stored if _alike(each.deck, deck)), None):
                return equal
            if len(stored) >= limits.MOST_DECKS:
                raise TooMany("server-too-many-decks", {"most": limits.MOST_DECKS})
            return self._write(db, f"deck-{secrets.token_hex(8)}", deck, 0)

    def delete(self, deck_id: str) -> None:
        with self._store.transaction() as db:
            if not db.execute("DELETE FROM decks WHERE game = ? AND id = ?", (self._game, deck_id)).rowcount:
                raise NotFound("server-not-uploaded", {"deck": deck_id})

    def picks(self) -> dict[str, str]:
        with self._store.transaction() as db:
            return dict(db.execute("SELECT key, card FROM picks WHERE game = ? ORDER BY key", (self._game,)))

    def remember(self, key: str, card: str) -> None:
        with self._store.transaction() as db:
            db.execute("INSERT OR REPLACE INTO picks VALUES (?, ?, ?)", (self._game, key, card))
            if db.execute("SELECT count(*) FROM picks WHERE game = ?", (self._game,)).fetchone()[0] > limits.MOST_PICKS:
                raise TooMany("server-too-many-picks", {"most": limits.MOST_PICKS})

    def forget(self, key: str) -> None:
        with self._store.transaction() as db:
            db.execute("DELETE FROM picks WHERE game = ? AND key = ?", (self._game, key))

    def owned(self) -> tuple[str, ...] | None:
        with self._store.transaction() as db:
            row = db.execute("SELECT products FROM owned WHERE game = ?", (self._game,)).fetchone()
        products: tuple[str, ...] | None = json.decode(row[0], type=tuple[str, ...] | None) if row else None
        return products

    def own(self, products: Sequence[str] | None) -> None:
        with self._store.transaction() as db:
            db.execute("INSERT OR REPLACE INTO owned VALUES (?, ?)", (self._game, json.encode(products)))

    def _select(self, db: Connection, condition: str, *values: object) -> list[StoredDeck]:
        query = f"SELECT id, deck, revision, updated FROM decks WHERE game = ? AND {condition} ORDER BY rowid"
        return [
            StoredDeck(deck_id, json.decode(deck, type=Deck), revision, updated and datetime.fromisoformat(updated))
            for deck_id, deck, revision, updated in db.execute(query, (self._game, *values))
        ]

    def _write(self, db: Connection, deck_id: str, deck: Deck, revision: int) -> StoredDeck:
        now = datetime.now(UTC)
        db.execute(
            "INSERT INTO decks VALUES (?, ?, ?, ?, ?) ON CONFLICT (game, id)"
            " DO UPDATE SET deck = excluded.deck, revision = excluded.revision, updated = excluded.updated",
            (self._game, deck_id, json.encode(deck), revision, now.isoformat()),
        )
        return StoredDeck(deck_id, deck, revision, now)


def _alike(one: Deck, other: Deck) -> bool:
    return one.name == other.name and sorted(map(astuple, one.cards)) == sorted(map(astuple, other.cards))
