"""Games played ahead of time, so that a stand-in for a browser knows what to choose and what it must then be shown."""

import secrets
from contextlib import closing
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from msgspec import Raw, json
from msgspec.structs import replace

from westmarch.kernel.records import Decision, Option
from westmarch.server.decks.shelf import Shelf
from westmarch.server.messages import NewTable, Seat
from westmarch.server.store import Position, Store, TableRecord
from westmarch.server.table import Table, create_table

PERSON, BOT = Seat("Sam"), Seat("Bill", "heuristic")
SET_UPS: list[tuple[str, dict[str, Any], tuple[Seat, ...]]] = [
    ("lcg", {"scenario": "passage-through-mirkwood", "decks": ["core-leadership"]}, (PERSON,)),
    ("knizia", {"players": 2}, (PERSON, PERSON)),
    ("meccg", {"decks": ["challenge-b", "challenge-d"]}, (PERSON, BOT)),
    ("lcg", {"scenario": "journey-along-the-anduin", "decks": ["core-spirit", "core-tactics"]}, (PERSON, BOT)),
    ("knizia", {"players": 4}, (PERSON, BOT, PERSON, BOT)),
    ("meccg", {"decks": ["challenge-a", "challenge-e"]}, (PERSON, PERSON)),
]


@dataclass(frozen=True)
class Moment:
    view: bytes
    """Its fingerprint."""
    stored: tuple[TableRecord, Position] | None
    """None in the middle of a choice of many, whose picks count only once they are confirmed."""


@dataclass(frozen=True)
class Course:
    """The choice of each number leads from the moment of that number to the next."""

    wanted: NewTable
    choices: list[Option]
    moments: list[Moment]

    def last_stored(self, number: int) -> int:
        return next(earlier for earlier in range(number, -1, -1) if self.moments[earlier].stored)

    def lay_table(self, store: Store, number: int) -> str:
        """Returns the id of a new table at a stored moment."""
        stored = self.moments[number].stored
        assert stored is not None
        record = replace(stored[0], id=secrets.token_hex(8))
        store.add_table(record, stored[1])
        return record.id


def fingerprint(view: bytes | Raw) -> bytes:
    return sha256(view).digest()


def rehearse(seed: int, most_choices: int = 10_000) -> Course:
    """The set-ups take turns, by the seed, and the people choose as the heuristic bot would."""
    game, options, seats = SET_UPS[seed % len(SET_UPS)]
    course = Course(NewTable(game, options, seats, seed), [], [])
    with TemporaryDirectory() as folder, closing(Store(Path(folder))) as store:
        table = Table(store, create_table(store, course.wanted, Shelf(store, game).resolve(options)).id)
        while True:
            snapshot, record = table.snapshot(), table.record
            stored = None if snapshot.drafting else (record, store.position(record.id, record.position))
            course.moments.append(Moment(fingerprint(json.encode(snapshot.view)), stored))
            asked = snapshot.view.decision
            if asked is None or len(course.choices) == most_choices:
                return course
            decision = Decision(asked.seat, asked.prompt, asked.options, asked.twins, picked=asked.picked)
            course.choices.append(table.definition.heuristic(snapshot.view.table, decision))
            table.choose(course.choices[-1])
