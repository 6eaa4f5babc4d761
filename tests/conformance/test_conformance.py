"""What every game must do under seeded random play, in each of its set-ups."""

import random
from collections import Counter
from itertools import islice

import pytest

import westmarch
from tests.conformance.setups import BETWEEN_OPPONENTS, SECRET_LISTS, SETUPS, STRIDES
from tests.kit.invariants import assert_has_words, assert_keeps_its_secrets, assert_survives_a_save
from westmarch.kernel.records import PASS

MOST_DECISIONS = 5000


def _pace(number, seed):
    """Every set-up is in the quick run with one of its two seeds: for one in three, the odd one."""
    return () if seed % 2 == (number % 3 == 0) else pytest.mark.slow


each_game = pytest.mark.parametrize(
    ("game_id", "options", "seed"),
    [
        pytest.param(game_id, options, seed, id=f"{game_id}-{name}-{seed}", marks=_pace(number, seed))
        for game_id, setups in SETUPS.items()
        for number, (name, options) in enumerate(setups.items())
        for seed in (2 * number, 2 * number + 1)
    ],
)


def choose(game, rng, seed):
    """Odd seeds mix in the heuristic bot, since random play loses before it reaches the later stages."""
    decision = game.decision
    if seed % 2 and rng.random() < 0.85:
        return game.rules.heuristic(game.table(decision.seat), decision)
    return rng.choice(decision.options)


def decisions(game, seed):
    """Plays the game to its end, giving each choice just before it is made."""
    rng = random.Random(seed)
    for _ in range(MOST_DECISIONS):
        if game.decision is None:
            return
        option = choose(game, rng, seed)
        yield option
        game.choose(option)
    pytest.fail("the game does not end")


def cards_of(game):
    state = game.run.state
    return Counter(zip(state.pools, state.codes, strict=True))


@each_game
def test_every_option_is_accepted_and_the_game_ends(game_id, options, seed):
    game = westmarch.new_game(game_id, seed=seed, **options)
    for _ in decisions(game, seed):
        offered = (*game.decision.options, *game.decision.twins)
        assert game.result is None
        hides_a_hand = game.decision.discreet or game.decision.options == (PASS,)
        assert len(game.decision.options) > 1 or (game_id in BETWEEN_OPPONENTS and hides_a_hand)
        assert len(set(offered)) == len(offered)
        for option in offered:
            game.clone().choose(option)
    assert game.result.scores is None or len(game.result.scores) == game.seats
    assert game.rules.turn(game) < game.rules.turn_cap


@each_game
def test_a_clone_and_a_reloaded_save_play_on_identically_and_no_card_appears_or_vanishes(game_id, options, seed):
    game = westmarch.new_game(game_id, seed=seed, **options)
    cards = cards_of(game)
    copies = [game.clone(), westmarch.new_game(game_id, seed=seed, **options)]
    for number, option in enumerate(decisions(game, seed)):
        if number % STRIDES[game_id] == 0:
            assert {westmarch.dumps(copy) for copy in copies} == {westmarch.dumps(game)}
            assert cards_of(game) == cards
            # Loading checks that each card lies in exactly one place.
            copies = [game.clone(), assert_survives_a_save(game)]
        for copy in copies:
            copy.choose(option)
    assert {westmarch.dumps(copy) for copy in copies} == {westmarch.dumps(assert_survives_a_save(game))}


@each_game
def test_resampling_changes_no_view_and_plays_on_legally(game_id, options, seed):
    game = westmarch.new_game(game_id, seed=seed, **options)
    for number, _ in enumerate(islice(decisions(game, seed), 0, None, STRIDES[game_id])):
        resampled = assert_keeps_its_secrets(game, number % game.seats, number)
        assert resampled.run.state.pools == game.run.state.pools
        assert cards_of(resampled) == cards_of(game) or options in SECRET_LISTS
        for played, _ in enumerate(decisions(resampled, 0)):
            if played == 5 and number % 25:
                break
        assert_survives_a_save(resampled)


@each_game
def test_every_message_has_french_and_english_text(game_id, options, seed):
    game = westmarch.new_game(game_id, seed=seed, **options)
    for _ in decisions(game, seed):
        assert_has_words(game.decision.prompt)
    terms = game.rules.glossary().terms
    for entry in game.run.state.log:
        assert_has_words(entry)
        assert not entry.cause or entry.cause in terms
    assert_has_words(game.result.reason)
    assert all(text.en and text.fr for text in terms.values())
