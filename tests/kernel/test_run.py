import pytest

from tests.kernel.toy import advance, begin, finish, logged, new_game, note, play_out, which_verb
from westmarch.kernel.records import PASS, Entry, Option
from westmarch.kernel.run import Diverged
from westmarch.kernel.scripts import SCRIPTS, chapter, script


def logs(what):
    return lambda s: s.log.append(Entry(what))


@script("test.pick")
def pick(g):
    note(g, "picking")
    return which_verb(g, "left", "right").verb


@chapter("test.pick-twice")
def pick_twice(g):
    note(g, "opened")
    note(g, f"{pick(g)}-{pick(g)}")
    finish(g)


def test_a_script_that_runs_again_repeats_no_change_and_gets_what_its_scripts_returned():
    game = begin(pick_twice)
    assert logged(game) == ["opened", "picking"]
    game.choose(Option("right"))
    assert logged(game) == ["opened", "picking", "picking"]
    game.choose(Option("left"))
    assert logged(game) == ["opened", "picking", "picking", "right-left"]


@chapter("test.no-real-choice")
def no_real_choice(g):
    note(g, which_verb(g, "only").verb)
    note(g, which_verb(g).verb)
    finish(g)


def test_a_lone_option_is_taken_unasked_and_none_at_all_is_a_pass():
    game = begin(no_real_choice)
    assert (game.decision, logged(game)) == (None, ["only", PASS.verb])


@script("test.if-fresh", only_if=lambda s, limit: len(s.log) < limit, cleanup=logs("cleaned"))
def if_fresh(g, limit):
    note(g, "ran")
    return which_verb(g, "yes", "no").verb


@chapter("test.conditions")
def conditions(g):
    results = if_fresh(g, 1), if_fresh(g, 1)
    which_verb(g, "yes", "no")
    note(g, str(results))
    finish(g)


def test_only_if_is_asked_once_and_a_skipped_script_returns_none_without_cleaning_up():
    assert logged(play_out(begin(conditions))) == ["ran", "cleaned", "('yes', None)"]


@script("test.ambush", cleanup=logs("ambush-cleaned"))
def ambush(g, scope, key):
    g.end(scope, key)
    which_verb(g, "fight", "flee")
    note(g, "ambush-over")


@script("test.attack", scopes=("enemy", "player"), cleanup=logs("attack-cleaned"))
def attack(g, enemy, player, ended_scope, ended_key):
    ambush(g, ended_scope, ended_key)
    note(g, "attack-over")
    return "hit"


@chapter("test.combat")
def combat(g, ended_scope, ended_key):
    note(g, str(attack(g, 7, 0, ended_scope, ended_key)))
    finish(g)


@pytest.mark.parametrize("scope", [("enemy", 7), ("player", 0)])
def test_an_ended_script_lets_what_it_called_finish_then_cleans_up_and_returns_none(scope):
    game = begin(lambda g: combat(g, *scope))
    assert logged(game) == []
    assert logged(play_out(game.clone())) == ["ambush-over", "ambush-cleaned", "attack-cleaned", "None"]


@pytest.mark.parametrize("scope", [("enemy", 0), ("player", 7), ("board", 7)])
def test_ending_another_scope_or_key_leaves_a_script_running(scope):
    game = play_out(begin(lambda g: combat(g, *scope)))
    assert logged(game) == ["ambush-over", "ambush-cleaned", "attack-over", "attack-cleaned", "hit"]


@script("test.end-at-once")
def end_at_once(g, enemy):
    g.end("enemy", enemy)
    note(g, "callee-over")


@script("test.doomed", scopes=("enemy",), cleanup=logs("cleaned"))
def doomed(g, enemy, by_callee):
    if by_callee:
        end_at_once(g, enemy)
    else:
        g.end("enemy", enemy)
    note(g, "never")


@chapter("test.dooms")
def dooms(g):
    doomed(g, 1, False)
    doomed(g, 1, True)
    note(g, "after")
    finish(g)


def test_a_scope_ends_without_any_decision_in_between():
    assert logged(begin(dooms)) == ["cleaned", "callee-over", "cleaned", "after"]


@script("test.inner", cleanup=logs("inner-cleaned"))
def inner(g):
    if which_verb(g, "next-chapter", "finish").verb == "finish":
        finish(g)
    pick_twice(g)


@script("test.outer", cleanup=logs("outer-cleaned"))
def outer(g):
    inner(g)
    note(g, "never")


@chapter("test.nested")
def nested(g):
    outer(g)
    note(g, "never")


def test_a_chapter_drops_what_is_pending_and_takes_its_checkpoint_after_the_clean_up():
    game = advance(begin(nested), 1)
    assert logged(game) == ["inner-cleaned", "outer-cleaned", "opened", "picking"]
    assert [frame.script.name for frame in game.run.stack] == ["test.pick-twice", "test.pick"]
    assert [entry.id for entry in game.run.checkpoint.state.log] == ["inner-cleaned", "outer-cleaned"]


def test_the_end_of_the_game_cleans_up_from_the_inside_out():
    game = begin(nested)
    game.choose(Option("finish"))
    assert logged(game) == ["inner-cleaned", "outer-cleaned"]
    assert (game.decision, game.result.reason.id, game.run.stack) == (None, "over", [])


def test_the_stack_does_not_grow_with_the_game():
    game = new_game()
    while game.decision is not None:
        assert len(game.run.stack) == 2
        advance(game, 1)


@chapter("test.peeks")
def peeks(g):
    note(g, f"lines-{len(g.state.log)}")
    which_verb(g, "yes", "no")
    finish(g)


def test_a_script_that_reads_the_state_directly_is_caught_diverging():
    with pytest.raises(Diverged):
        advance(begin(peeks), 1)


def test_two_scripts_cannot_share_a_name():
    first = SCRIPTS["test.pick"]
    with pytest.raises(ValueError, match=r"two scripts are named test\.pick"):
        script("test.pick")(lambda g: None)
    assert SCRIPTS["test.pick"] is first
