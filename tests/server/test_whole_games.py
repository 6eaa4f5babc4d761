"""A table under each game, with every kind of command at every kind of decision."""

import random

import pytest

from tests.kit.lcg import PLAYER_ATTACKS, card
from tests.kit.lcg import table as position
from westmarch.server.draft import Draft
from westmarch.server.messages import NewTable, Seat, Settings, Window
from westmarch.server.table import Table, create_table


def scenario(name, players):
    return {"scenario": name, "decks": ["core-spirit", "core-leadership", "core-tactics", "core-lore"][:players]}


@pytest.mark.parametrize(
    ("game", "options", "bots", "hold"),
    [
        ("lcg", scenario("passage-through-mirkwood", 1), [None], False),
        ("lcg", scenario("journey-along-the-anduin", 3), ["heuristic", None, None], True),
        ("lcg", scenario("escape-from-dol-guldur", 4), [None, "random", "heuristic", None], False),
        ("knizia", {"players": 2, "open_hands": True}, [None, None], True),
        ("knizia", {"players": 5}, [None, "heuristic", None, None, "heuristic"], False),
    ],
)
def test_a_game_is_played_to_its_end_with_restarts_and_undone_to_its_start(store, game, options, bots, hold):
    seats = tuple(Seat("Sam", bot) for bot in bots)
    table_id = create_table(store, NewTable(game, options, seats, 3, Settings(hold=hold)), options).id
    table, chance = Table(store, table_id), random.Random(1)
    committed, unpicked, reopened = [table.snapshot().view], 0, 0

    while (decision := table.snapshot().view.decision) is not None:
        assert bots[decision.seat] is None
        if decision.picked and (not unpicked or chance.random() < 0.3):
            pick = chance.choice(decision.picked)
            table.unpick(pick)
            assert table.snapshot().view.decision.picked.count(pick) == decision.picked.count(pick) - 1
            unpicked += 1
            continue
        if (passed := table.snapshot().passed) and (not reopened or chance.random() < 0.2):
            window = chance.randrange(len(passed))
            table.reopen(window)
            asked = table.snapshot().view.decision
            assert (*table.snapshot().passed, Window(asked.seat, asked.prompt)) == passed[: window + 1]
            reopened += 1
        else:
            options = decision.options + decision.twins
            table.choose(options[0] if options[0].verb == "pick" and not unpicked else chance.choice(options))
        if not table.snapshot().drafting:
            committed.append(table.snapshot().view)
        elif chance.random() < 0.1:
            table.back()
            assert table.snapshot().view == committed[-1]
        assert Table(store, table_id).snapshot().view == committed[-1]

    assert unpicked
    assert bool(reopened) != hold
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
