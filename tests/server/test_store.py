import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from time import sleep

import pytest
from msgspec.structs import replace

from tests.bots.orchard import REST
from westmarch import WestmarchError
from westmarch.server.messages import NewTable, Seat
from westmarch.server.store import FILE_NAME, ChangedElsewhere, Store
from westmarch.server.table import Table, create_table

FIRST_FIELDS = ("id", "revision", "game", "seats", "settings", "position", "title", "turn", "updated")


def sql(folder, statement):
    with closing(sqlite3.connect(folder / FILE_NAME)) as db, db:
        return db.execute(statement).fetchall()


@pytest.fixture
def table_id(store, orchard):
    return create_table(store, NewTable("orchard", {}, (Seat("Sam"),)), {}).id


def test_the_schema_has_a_version_and_a_newer_one_is_left_alone(store, tmp_path):
    assert sql(tmp_path, "PRAGMA user_version") == [(4,)]
    sql(tmp_path, "PRAGMA user_version = 99")
    with pytest.raises(WestmarchError, match="newer Westmarch"):
        Store(tmp_path)
    assert sql(tmp_path, "PRAGMA user_version") == [(99,)]


def test_a_table_stored_by_the_first_schema_still_opens_and_plays(store, table_id, tmp_path):
    before = Table(store, table_id).snapshot().view
    sql(tmp_path, "ALTER TABLE positions DROP COLUMN trail")
    sql(tmp_path, "ALTER TABLE positions DROP COLUMN chooser")
    for added in ("remarks", "picks", "owned"):
        sql(tmp_path, f"DROP TABLE {added}")
    for added in ("revision", "updated"):
        sql(tmp_path, f"ALTER TABLE decks DROP COLUMN {added}")
    first = ", ".join(f"'{name}', json_extract(CAST(record AS TEXT), '$.{name}')" for name in FIRST_FIELDS)
    flags = "'undid_reveal', json('false'), 'finished', json('false'), 'seed', 1"
    sql(tmp_path, f"UPDATE tables SET record = CAST(json_object({first}, {flags}) AS BLOB)")
    sql(tmp_path, "PRAGMA user_version = 1")
    with closing(Store(tmp_path)) as migrated:
        table = Table(migrated, table_id)
        assert (table.snapshot().view, table.snapshot().passed) == (before, ())
        table.choose(REST)
        assert len(Table(migrated, table_id).snapshot().passed) == 1


def test_a_file_that_is_no_database_is_refused_and_left_alone(tmp_path):
    (tmp_path / FILE_NAME).write_text("my notes " * 50)
    with pytest.raises(WestmarchError, match="not a database"):
        Store(tmp_path)
    assert (tmp_path / FILE_NAME).read_text() == "my notes " * 50


def test_a_folder_that_cannot_be_made_is_refused_by_name(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(WestmarchError, match=r"cannot be kept in .*games"):
        Store(tmp_path / "file" / "games")


def test_a_deleted_table_leaves_no_position_behind(store, table_id, tmp_path):
    store.delete_table(table_id)
    assert sql(tmp_path, "SELECT * FROM positions") == []


def test_a_stale_update_fails_alone_among_those_written_with_it(store, orchard, tmp_path):
    records = [store.table(create_table(store, NewTable("orchard", {}, (Seat("Sam"),)), {}).id) for _ in range(4)]
    reached = store.position(records[0].id, 0)
    with ThreadPoolExecutor(4) as threads, store.transaction():
        writes = []
        for place, record in enumerate(records):
            updated = replace(record, revision=record.revision + (2 if place == 2 else 1), position=1)
            writes.append(threads.submit(store.update_table, updated, reached))
            while not store._is_writing or len(store._waiting) < place:  # the first holds up the other three
                sleep(0.001)
    assert [type(write.exception()) for write in writes] == [type(None), type(None), ChangedElsewhere, type(None)]
    assert [store.table(record.id).position for record in records] == [1, 1, 0, 1]
    assert sql(tmp_path, "SELECT count(*) FROM positions WHERE number = 1") == [(3,)]


def test_a_damaged_save_is_refused_and_its_table_still_listed(store, table_id, tmp_path):
    sql(tmp_path, "UPDATE positions SET save = x'00ff'")
    with pytest.raises(WestmarchError, match="not a readable Westmarch save"):
        Table(store, table_id)
    assert [record.id for record in store.tables()] == [table_id]
