import json
import pickle

import pytest

from tests.kernel.toy import advance, begin, finish, logged, new_game, note, play_out
from westmarch import IllegalChoice, WestmarchError, dumps
from westmarch.kernel.records import PASS, Decision, Message, Option
from westmarch.kernel.scripts import chapter, question


def test_the_same_seed_gives_the_same_game_and_another_seed_another():
    assert dumps(play_out(new_game(1))) == dumps(play_out(new_game(1)))
    assert play_out(new_game(1)).result != play_out(new_game(2)).result


@pytest.mark.parametrize("choice", [Option("play", 8), Option("fly"), "pass", None, 0, ("pass", -1, None)])
def test_an_illegal_choice_changes_nothing(choice):
    game = new_game()
    before = dumps(game)
    with pytest.raises(IllegalChoice, match="not one of the options"):
        game.choose(choice)
    assert dumps(game) == before


def test_nothing_can_be_chosen_after_the_end():
    with pytest.raises(IllegalChoice, match="game is over"):
        play_out(new_game()).choose(PASS)


@question("test.with-twins")
def with_twins(s):
    return Decision(0, Message("which-card"), (Option("play", 0), PASS), twins=(Option("play", 1),))


@chapter("test.twins")
def twins(g):
    note(g, f"card-{with_twins(g).card}")
    finish(g)


def test_a_twin_is_as_legal_as_the_option_that_stands_for_it():
    game = begin(twins)
    game.choose(Option("play", 1))
    assert logged(game) == ["card-1"]


@pytest.mark.parametrize("decisions", range(7))
def test_a_clone_plays_on_identically_and_leaves_its_original_alone(decisions):
    game = advance(new_game(), decisions)
    before = dumps(game)
    clone = play_out(game.clone())
    assert dumps(game) == before
    assert dumps(play_out(game)) == dumps(clone)


def test_a_view_holds_neither_the_options_nor_the_private_lines_of_another_seat():
    game = new_game()
    own, other = game.view(0), game.view(1)
    assert [line["id"] for line in own["log"]] == ["round-1", "drew"]
    assert [line["id"] for line in other["log"]] == ["round-1"]
    assert (len(own["decision"]["options"]), other["decision"]["options"]) == (2, [])
    assert json.loads(json.dumps(own)) == own


@pytest.mark.parametrize("seat", [-1, 2, "0", None, 0.0])
def test_an_unknown_seat_is_refused(seat):
    with pytest.raises(WestmarchError, match="no seat"):
        new_game().view(seat)
    with pytest.raises(WestmarchError, match="no seat"):
        new_game().resample(seat, 1)


@pytest.mark.parametrize("seed", ["1", 1.5, None])
def test_a_seed_is_a_whole_number(seed):
    with pytest.raises(WestmarchError, match="whole number"):
        new_game().resample(0, seed)


def test_a_game_knows_whether_a_card_has_been_revealed_since_an_earlier_moment():
    game = new_game()
    assert advance(game.clone(), 1).has_revealed_since(game)  # the next seat has drawn
    advance(game, 5)
    assert not advance(game.clone(), 1).has_revealed_since(game)


def test_a_refusal_has_a_sentence_in_each_language_and_can_come_back_from_a_worker_process():
    error = pickle.loads(pickle.dumps(IllegalChoice("error-illegal-choice", {"choice": "fly"})))
    assert isinstance(error, IllegalChoice)
    assert str(error) == error.sentence("en") != error.sentence("fr")
    assert "fly" in error.sentence("fr")
