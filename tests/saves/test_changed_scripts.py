import pytest

import westmarch
from westmarch.games import GAME_IDS
from westmarch.kernel.scripts import step


@step("a-rule-of-a-later-release")
def new_rule(s):
    pass


def choose_sensibly(game):
    game.choose(game.rules.heuristic(game.table(game.decision.seat), game.decision))


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_save_made_inside_a_since_changed_script_resumes_from_its_checkpoint(game_id, monkeypatch):
    game = westmarch.new_game(game_id, seed=3)
    while game.rules.turn(game) < 2 or len(game.run.stack) < 2:
        choose_sensibly(game)
    save, checkpoint, script = westmarch.dumps(game), game.run.checkpoint.state, game.run.stack[-1].script
    as_it_was = script.body

    def as_it_is(g, *args):
        new_rule(g)
        return as_it_was(g, *args)

    monkeypatch.setattr(script, "body", as_it_is)
    resumed = westmarch.loads(save)
    *kept, notice = resumed.run.state.log[: len(checkpoint.log) + 1]
    assert (kept, notice.id) == (checkpoint.log, "resumed-from-checkpoint")
    assert resumed.rules.turn(resumed) == game.rules.turn(game)
    while resumed.rules.turn(resumed) == game.rules.turn(game):
        choose_sensibly(resumed)
    assert westmarch.loads(westmarch.dumps(resumed)).view(0) == resumed.view(0)
