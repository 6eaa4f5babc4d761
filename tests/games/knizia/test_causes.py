"""Each consequence in the log names its cause."""

import random

import pytest

import westmarch
from tests.games.knizia.scenes import acting, rolling
from tests.kit.correcting import correct
from tests.kit.knizia import hobbit

CONSEQUENCES = {"advances", "corrupted", "sauron-advances", "discards", "rolls", "receives", "eliminated", "unpaid"}
CONSEQUENCES |= {"gains-shield", "gains-big-shield", "gains-token", "gives-up-token", "gives-up-shields", "dealt"}
UNCAUSED = {"place", "turn", "tile", "plays", "ring", "board-ends", "lacks-tokens", "new-bearer", "mount-doom"}


def lines(log):
    return [(entry.id.removeprefix("knizia-"), entry.cause) for entry in log]


def test_a_tile_moves_a_marker_whose_space_rolls_the_die_that_corrupts():
    assert lines(rolling("corruption-2").to("move").state.log)[-4:] == [
        ("tile", ""),
        ("advances", "cause:tile-fighting"),
        ("rolls", "cause:space"),
        ("corrupted", "cause:die"),
    ]


def test_a_card_that_steps_in_causes_its_own_effect_alone():
    t = rolling("corruption-2", frodo=hobbit("elessar", corruption=1)).to("rolled").use(("elessar", "frodo"))
    assert lines(t.to("move").state.log)[-3:] == [("plays", ""), ("healed", "elessar"), ("corrupted", "cause:die")]


def test_resting_is_not_put_down_to_the_tile():
    assert ("draws", "") in lines(acting().choose("draw").state.log)


def test_a_hobbit_eliminated_by_hand_falls_to_the_correction():
    t = acting()
    correct(t, "corruption", seat=1, amount=t.sauron)
    assert (lines(t.state.log)[-1], t.state.causes) == (("eliminated", "cause:correction"), ())


@pytest.mark.parametrize("seed", range(8))
def test_throughout_a_game_consequences_have_a_worded_cause_and_choices_have_none(seed):
    game, rng = westmarch.new_game("knizia", players=2 + seed % 4, seed=seed), random.Random(seed)
    while game.decision is not None:
        game.choose(rng.choice(game.decision.options))
    terms = game.rules.glossary().terms
    for line, cause in lines(game.run.state.log):
        assert cause in terms if cause else line not in CONSEQUENCES, line
        assert not cause or line not in UNCAUSED, line
