"""The bot over whole games."""

import random

import pytest

import westmarch
from tests.conformance.setups import SETUPS
from westmarch.games.knizia import bot
from westmarch.games.knizia.bot.omens import OMENS
from westmarch.games.knizia.components import PLACES
from westmarch.games.knizia.rules.hooks import EVENTS
from westmarch.games.knizia.view import bare_table
from westmarch.lab.matchup import Matchup


def choice(game):
    return bot.choose(game.table(game.decision.seat), game.decision)


@pytest.mark.parametrize("name", SETUPS["knizia"])
def test_dealing_the_hidden_cards_and_tiles_again_never_changes_its_choice(name):
    game = westmarch.new_game("knizia", seed=1, **SETUPS["knizia"][name])
    for step in range(5000):
        if game.decision is None:
            break
        option = choice(game)
        assert choice(game.resample(game.decision.seat, step)) == option
        game.choose(option)
    assert game.result is not None


@pytest.mark.parametrize("name", SETUPS["knizia"])
def test_it_has_an_answer_wherever_erratic_partners_lead(name):
    for seed in range(5):
        game, whim = westmarch.new_game("knizia", seed=seed, **SETUPS["knizia"][name]), random.Random(seed)
        while game.decision is not None:
            option = choice(game)
            assert option in game.decision.options
            game.choose(whim.choice(game.decision.options) if whim.random() < 0.1 else option)


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_its_reflexes_and_the_bare_table_give_the_same_choices_as_the_whole_table(players):
    game, by_reflex, weighed = westmarch.new_game("knizia", players=players, seed=players), 0, 0
    while (decision := game.decision) is not None:
        option, at_once = choice(game), bot.reflex(game.run.state, decision)
        assert at_once in (None, option)
        assert bot.choose(bare_table(game.run.state, decision.seat), decision) == option
        by_reflex, weighed = by_reflex + (at_once is not None), weighed + (at_once is None)
        game.choose(option)
    assert by_reflex > weighed / 3


@pytest.mark.slow
def test_four_bots_destroy_the_ring_in_most_games():
    tally = Matchup.checked("knizia", {"players": 4, "sauron": 15}, ["heuristic"]).play(range(500_000, 500_040))
    assert tally.failures == []
    assert tally.win_rate >= 0.55


def test_it_knows_every_event_of_every_board():
    boards = [place.id for place in PLACES.values() if place.tracks]
    assert {board: len(omens) for board, omens in OMENS.items()} == {board: len(EVENTS[board]) for board in boards}
