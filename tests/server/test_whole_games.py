"""A table under the Card Game, with every kind of command at every kind of decision."""

import random

import pytest

from westmarch.server.messages import NewTable, Seat, Settings
from westmarch.server.table import Table, create_table


@pytest.mark.parametrize(
    ("scenario", "bots", "hold"),
    [
        ("passage-through-mirkwood", [None], False),
        ("journey-along-the-anduin", ["heuristic", None, None], True),
        ("escape-from-dol-guldur", [None, "random", "heuristic", None], False),
    ],
)
def test_a_game_is_played_to_its_end_with_restarts_and_undone_to_its_start(store, scenario, bots, hold):
    decks = ["core-leadership", "core-spirit", "core-tactics", "core-lore"][: len(bots)]
    options = {"scenario": scenario, "decks": decks}
    seats = tuple(Seat("Sam", bot) for bot in bots)
    table_id = create_table(store, NewTable("lcg", options, seats, 3, Settings(hold=hold)), options).id
    table, chance = Table(store, table_id), random.Random(1)
    committed, unpicked = [table.snapshot().view], 0

    while (decision := table.snapshot().view.decision) is not None:
        assert bots[decision.seat] is None
        if decision.picked and chance.random() < 0.3:
            pick = chance.choice(decision.picked)
            table.unpick(pick)
            assert table.snapshot().view.decision.picked.count(pick) == decision.picked.count(pick) - 1
            unpicked += 1
            continue
        table.choose(chance.choice(decision.options + decision.twins))
        if not table.snapshot().drafting:
            committed.append(table.snapshot().view)
        elif chance.random() < 0.1:
            table.back()
            assert table.snapshot().view == committed[-1]
        assert Table(store, table_id).snapshot().view == committed[-1]

    assert unpicked
    assert store.table(table_id).finished
    for view in reversed(committed[:-1]):
        table = Table(store, table_id)
        table.undo()
        assert table.snapshot().view == view
    assert not table.snapshot().can_undo
