import pytest

from tests.kit.correcting import correct
from tests.kit.knizia import hobbit, table
from westmarch import WestmarchError


def moving(**position):
    return table(tiles=["hiding"], **position).turn_tile().to("move")


def test_sauron_eliminates_the_hobbit_that_he_is_moved_onto():
    t = moving(sam=hobbit(corruption=9))
    correct(t, "sauron", amount=-6)
    assert [h.eliminated for h in t.state.hobbits] == [False, True]
    assert t.prompt == "move"


def test_corrupting_the_bearer_as_far_as_sauron_loses_the_game():
    t = moving()
    correct(t, "corruption", seat=0, amount=15)
    assert t.result.reason.id == "knizia-defeat-bearer"


def test_a_marker_moves_without_its_rewards_and_cannot_end_the_board():
    t = moving()
    shields, score = t.state.hobbits[0].shields, t.state.score
    correct(t, "marker", detail="fighting", amount=3)
    assert (t.state.markers["fighting"], t.state.hobbits[0].shields) == (3, shields)
    assert t.state.score > score
    with pytest.raises(WestmarchError, match="must stay between"):
        correct(t, "marker", detail="fighting", amount=20)


def test_a_yellow_card_taken_back_from_the_discard_pile_can_be_used():
    t = moving(sam=hobbit(), discard=["miruvor"], frodo=hobbit("white-hiding"))
    correct(t, "move", card=t.state.discard[-1], seat=1, detail="hand-of")
    assert "miruvor" in t.state.yellow_cards


def test_a_card_passed_between_closed_hands_is_not_named():
    t = moving(frodo=hobbit("aragorn"))
    assert "a hidden card" in correct(t, "move", card=t.state.hobbits[0].hand[0], seat=1, detail="hand-of")
    assert [card.code for card in t.game.table(1).hobbits[1].hand] == ["aragorn"]


def test_nothing_can_be_taken_from_a_hobbit_who_is_paying():
    t = table(tiles=["sundial-items"], frodo=hobbit("white-hiding", shields=1, tokens=["sun"]))
    t.turn_tile().to("offer")
    with pytest.raises(WestmarchError, match="next asked to play cards"):
        correct(t, "shields", seat=0, amount=-1)
    correct(t, "shields", seat=0, amount=1)
    assert (t.prompt, t.state.hobbits[0].shields) == ("offer", 2)
