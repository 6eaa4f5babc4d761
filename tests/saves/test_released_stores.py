"""Stores written by earlier releases, each with a list of what it held. They are never rewritten."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from westmarch.server.decks.shelf import Shelf
from westmarch.server.store import FILE_NAME, Store
from westmarch.server.table import Table


@pytest.fixture(params=sorted(Path(__file__).parent.glob("schema-*")), ids=lambda folder: folder.name)
def released(request, tmp_path):
    shutil.copy(request.param / FILE_NAME, tmp_path)
    with closing(Store(tmp_path)) as store:
        yield store, json.loads((request.param / "contents.json").read_bytes())


def test_every_table_and_deck_is_there_as_it_was_left(released):
    store, contents = released
    found = {}
    for entry in store.entries():
        table = Table(store, entry.id)
        view = table.snapshot().view
        found[entry.id] = {
            "game": entry.game,
            "seats": [seat.name for seat in table.record.seats],
            "turn": entry.turn,
            "finished": entry.finished,
            "choices": table.record.position,
            "asked": view.decision and view.decision.prompt.id,
            "log_lines": len(view.log),
        }
    assert found == contents["tables"]
    for game, ids in contents["decks"].items():
        assert [deck.id for deck in Shelf(store, game).entries() if deck.uploaded] == ids


def test_an_upload_can_be_edited_in_the_library_and_played(released):
    store, contents = released
    shelf, deck_id = Shelf(store, "lcg"), contents["decks"]["lcg"][0]
    cards = shelf.deck(deck_id).cards
    renamed = shelf.rename(deck_id, "Old friend")
    assert (renamed.id, renamed.revision, renamed.name.en, renamed.cards) == (deck_id, 1, "Old friend", cards)
    assert shelf.resolve({"decks": [deck_id]})["decks"][0].cards == cards
    assert (shelf.picks(), shelf.owned()) == ([], None)


def test_every_table_can_be_undone_to_its_start_and_played_again(released):
    store, contents = released
    for table_id, held in contents["tables"].items():
        table = Table(store, table_id)
        for _ in range(held["choices"]):
            table.undo()
        assert not table.snapshot().can_undo
        while not table.record.position:
            table.choose(table.snapshot().view.decision.options[-1])
        assert Table(store, table_id).snapshot().view == table.snapshot().view
