"""What is kept from one encoding to the next never changes a byte."""

import pytest
from msgspec import json

from benchmarks.courses import SET_UPS
from westmarch.kernel import saves
from westmarch.kernel.logs import LogEncoder
from westmarch.kernel.records import Decision, Entry
from westmarch.server.decks.shelf import Shelf
from westmarch.server.messages import NewTable
from westmarch.server.table import Table, create_table

A, B, C = Entry("a"), Entry("b", {"name": "Éowyn]"}), Entry("c", only_for=1)


def test_a_log_may_grow_stand_still_shrink_or_change():
    encoder = LogEncoder()
    for log in ([], [], [A], [A, B, C], [A, B, C], [A, B], [A, C, B], [], [B]):
        assert bytes(encoder.encode(log)) == json.encode(log)


def test_a_log_may_change_in_place():
    encoder, log = LogEncoder(), [A, B]
    encoder.encode(log)
    log[-1] = C
    assert bytes(encoder.encode(log)) == json.encode([A, C])


@pytest.mark.parametrize(("game", "options", "seats"), SET_UPS[3:])
def test_a_table_sends_and_stores_what_a_fresh_encoding_would(store, game, options, seats):
    table = Table(store, create_table(store, NewTable(game, options, seats, 1), Shelf(store, game).resolve(options)).id)
    for number in range(1, 41):
        view = table.snapshot().view
        asked = view.decision
        decision = Decision(asked.seat, asked.prompt, asked.options, asked.twins, picked=asked.picked)
        table.choose(table.definition.heuristic(view.table, decision))
        if number % 10 == 0:
            table.undo()
        for by in ((), (0,), None):
            assert table.encoded_snapshot(None, by).encode() == json.encode(table.snapshot(None, by))
        assert store.position(table.record.id, table.record.position).save == saves.dumps(table.game)
