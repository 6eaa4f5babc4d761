"""The bot over whole games."""

import pytest

import westmarch
from tests.conformance.setups import SETUPS
from westmarch.games.lcg import bot, catalogue
from westmarch.games.lcg.cards import is_playable, load_all
from westmarch.games.lcg.hinting import HINTS
from westmarch.games.lcg.view import bare_table
from westmarch.games.lcg.vocabulary.defining import TERMS
from westmarch.lab.matchup import Matchup


def choice(game):
    return bot.choose(game.table(game.decision.seat), game.decision)


@pytest.mark.parametrize("name", SETUPS["lcg"])
def test_neither_what_a_seat_cannot_see_nor_a_short_cut_changes_its_choice(name):
    game = westmarch.new_game("lcg", seed=1, **SETUPS["lcg"][name])
    for step in range(20_000):
        if game.decision is None:
            break
        option = choice(game)
        assert option in game.decision.options
        assert bot.reflex(game.run.state, game.decision) in (None, option)
        if step % 3 == 0:
            assert bot.choose(bare_table(game.run.state, game.decision.seat, game.decision), game.decision) == option
        if step % 7 == 0:
            assert choice(game.resample(game.decision.seat, step)) == option
        game.choose(option)
    assert game.result is not None


@pytest.mark.slow
def test_it_wins_half_its_games_of_mirkwood_with_the_solo_deck(shared):
    deck = str(shared / "samples/lcg/single-core-set-solo.o8d")
    matchup = Matchup.checked("lcg", {"scenario": "passage-through-mirkwood", "decks": [deck]}, ["heuristic"])
    tally = matchup.play(range(500_000, 500_060))
    assert tally.failures == []
    assert tally.win_rate >= 0.5


def test_every_hint_names_real_cards_and_alternatives():
    load_all()
    words = {word for card in catalogue.all_cards().values() for word in (card.name, *card.traits)}
    assert {word for hint in HINTS.values() for word in hint.quarry} <= words
    for code, hint in HINTS.items():
        labels = {text.en for key, text in TERMS.items() if key.startswith(f"{code}:")}
        assert is_playable(code)
        assert set(hint.prefers or ()) <= labels, code
