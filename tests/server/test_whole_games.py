"""A table under the Card Game, with every kind of command at every kind of decision."""

import random

import pytest

from tests.kit.lcg import PLAYER_ATTACKS, card
from tests.kit.lcg import table as position
from westmarch.server.draft import Draft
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
        if decision.picked and (not unpicked or chance.random() < 0.3):
            pick = chance.choice(decision.picked)
            table.unpick(pick)
            assert table.snapshot().view.decision.picked.count(pick) == decision.picked.count(pick) - 1
            unpicked += 1
            continue
        options = decision.options + decision.twins
        table.choose(options[0] if options[0].verb == "pick" and not unpicked else chance.choice(options))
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


def test_taking_out_a_pick_that_the_engine_made_backs_out_of_the_run():
    guards = ["Guard of the Citadel"] * 2
    t = position(heroes=[card("Gimli", exhausted=True)], allies=guards, engaged=["Wargs"], at=PLAYER_ATTACKS).to(
        "attack"
    )
    draft = Draft.empty(t.game).with_choice(t.game.decision.options[0])
    assert draft.without_pick(draft.game.decision.picked[0]).choices == ()
