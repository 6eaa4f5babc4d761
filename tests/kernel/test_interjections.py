from tests.kernel.toy import begin, finish, load, logged, note, which_verb
from westmarch.kernel import saves
from westmarch.kernel.records import Option
from westmarch.kernel.scripts import chapter, interjection, script


@script("test.errand", scopes=("errand",))
def errand(g, number):
    note(g, which_verb(g, "left", "right").verb)


@chapter("test.two-errands")
def two_errands(g):
    errand(g, 1)
    note(g, "between")
    errand(g, 2)
    finish(g)


@interjection("test.butt-in")
def butt_in(g, called_off):
    note(g, which_verb(g, "up", "down").verb)
    g.end("errand", called_off)


def test_an_interjection_may_pause_and_be_saved_before_the_old_decision_returns():
    game = begin(two_errands)
    asked = game.decision
    butt_in(game.run, 0)
    game = load(saves.dumps(game))
    game.choose(Option("up"))
    assert game.decision == asked
    game.choose(Option("left"))
    assert logged(game) == ["up", "left", "between"]


def test_an_interjection_may_end_the_script_that_it_interrupted():
    game = begin(two_errands)
    butt_in(game.run, 1)
    game.choose(Option("down"))
    assert logged(game) == ["down", "between"]
