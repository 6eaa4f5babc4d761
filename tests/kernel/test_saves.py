import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.kernel import toy
from tests.kernel.toy import advance, load, logged, new_game, play_out
from westmarch import UnreadableSave, dumps
from westmarch.kernel.saves import FORMAT
from westmarch.kernel.scripts import SCRIPTS

MID_ROUND_TWO = 3
SAVE = dumps(advance(new_game(), MID_ROUND_TWO))


def edited(path, value):
    save = holder = json.loads(SAVE)
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value
    return json.dumps(save).encode()


def paths(node, above=()):
    keys = node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ()
    for key in keys:
        yield (*above, key)
        yield from paths(node[key], (*above, key))


@pytest.mark.parametrize("decisions", range(7))
def test_a_reloaded_game_is_at_the_same_decision_and_plays_on_identically(decisions):
    game = advance(new_game(), decisions)
    reloaded = load(dumps(game))
    assert (reloaded.decision, reloaded.result) == (game.decision, game.result)
    assert dumps(play_out(reloaded)) == dumps(play_out(game))


def test_records_and_tuples_come_back_as_they_were_recorded():
    game = advance(new_game(), MID_ROUND_TWO)
    assert load(SAVE).run.stack[-1].journal == game.run.stack[-1].journal == [("toy.draw", (1,), toy.Drawn((3,)))]


def with_a_new_first_step(g, seat):
    toy.note(g, "new-rule")
    toy.draw(g, seat)
    toy.which_card(g, seat)


def with_another_argument(g, seat):
    toy.draw(g, 1 - seat)
    toy.which_card(g, 1 - seat)


def with_a_new_step_before_the_question(g, seat):
    toy.draw(g, seat)
    toy.note(g, "new-rule")
    toy.which_card(g, seat)


def with_another_question(g, seat):
    toy.draw(g, seat)
    toy.which_verb(g, "yes", "no")


@pytest.mark.parametrize(
    "turn", [with_a_new_first_step, with_another_argument, with_a_new_step_before_the_question, with_another_question]
)
def test_a_save_inside_a_script_that_has_since_changed_resumes_from_its_checkpoint_and_says_so(turn, monkeypatch):
    round_one = advance(new_game(), 2).run.checkpoint.state
    monkeypatch.setattr(SCRIPTS["toy.turn"], "body", turn)
    game = load(SAVE)
    assert game.run.state.log[: len(round_one.log)] == round_one.log
    assert logged(game)[len(round_one.log) :][:2] == ["resumed-from-checkpoint", "round-2"]
    assert (game.run.stack[-1].args, game.run.state.totals) == ((0,), round_one.totals)
    assert play_out(game).result is not None


def test_a_save_inside_a_script_that_no_longer_exists_resumes_from_its_checkpoint():
    assert "resumed-from-checkpoint" in logged(load(edited(("stack", 1, "script"), "toy.gone")))


def test_a_change_to_what_has_not_run_yet_keeps_the_decision(monkeypatch):
    def turn(g, seat):
        toy.draw(g, seat)
        toy.which_card(g, seat)
        toy.note(g, "new-rule")

    monkeypatch.setattr(SCRIPTS["toy.turn"], "body", turn)
    game = load(SAVE)
    assert dumps(game) == SAVE
    assert "new-rule" in logged(advance(game, 1))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a readable"),
        (b"\xff\xfe", "not a readable"),
        (b"[]", "not a readable"),
        (SAVE[:-20], "not a readable"),
        (edited(("format",), FORMAT + 1), "needs a newer Westmarch"),
        (edited(("game",), "chess"), "no game called “chess”"),
        (edited(("state", "rng"), "luck"), "not a readable"),
        (edited(("state", "seen"), [0]), "differ in length"),
        (edited(("state", "traces"), [{"seat": 0, "codes": ["1"], "among": [99]}]), "a shuffle that never was"),
        (edited(("state", "hands"), []), "a hand too many or too few"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_save_is_refused_in_one_sentence(data, cause):
    with pytest.raises(UnreadableSave, match=cause) as refusal:
        load(data)
    assert "\n" not in refusal.value.sentence("fr")


@given(st.sampled_from([*paths(json.loads(SAVE))]), st.sampled_from([None, True, -1, 1 << 70, 0.5, "x", [], {}, [[]]]))
def test_whatever_is_changed_in_a_save_it_is_refused_or_opens_at_a_decision(path, value):
    with suppress(UnreadableSave):
        assert load(edited(path, value)).decision.options
