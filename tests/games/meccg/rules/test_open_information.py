"""Who is asked, and about what, must tell nothing of a hidden card."""

import itertools
import random

import pytest

import westmarch
from westmarch.kernel.secrets import knows

PAIRINGS = list(itertools.permutations("abcde", 2))


def asked(game):
    return game.decision and (game.decision.seat, game.decision.prompt)


def has_learned(seat, before, after):
    """Whether the seat has been shown a card, or chance has been consulted."""
    then, now = before.run.state, after.run.state
    shown = any(knows(now, seat, card) and not knows(then, seat, card) for card in range(len(now.codes)))
    return shown or now.rng != then.rng


def assert_opens_alike(game, option, seed):
    """A game that a seat cannot tell from this one goes on with the same question. Returns how many were tried."""
    after = game.clone()
    after.choose(option)
    compared = 0
    for seat in range(game.seats):
        twin = game.resample(seat, seed)
        assert asked(twin) == asked(game)
        if option not in (*twin.decision.options, *twin.decision.twins):
            continue
        twin_after = twin.clone()
        twin_after.choose(option)
        if not (has_learned(seat, game, after) or has_learned(seat, twin, twin_after)):
            assert asked(twin_after) == asked(after), (seat, asked(game), option)
            compared += 1
    return compared


def play_comparing(seed, skipped, decisions):
    decks = [f"challenge-{letter}" for letter in PAIRINGS[seed % len(PAIRINGS)]]
    game, chance, compared = westmarch.new_game("meccg", decks=decks, seed=seed), random.Random(seed), 0
    for count in range(skipped + decisions):
        if game.decision is None:
            break
        option = chance.choice([option for option in game.decision.options if option.verb != "dismiss"])
        if count >= skipped:
            compared += assert_opens_alike(game, option, count)
        game.choose(option)
    return compared


@pytest.mark.parametrize(("seed", "skipped"), [(0, 0), (7, 300), (13, 600)])
def test_the_next_question_does_not_depend_on_hidden_cards(seed, skipped):
    assert play_comparing(seed, skipped, 150) > 150


def test_a_player_who_always_takes_the_first_option_finishes_the_game():
    game = westmarch.new_game("meccg", decks=["challenge-b", "challenge-d"], length="starter", seed=1)
    for _ in range(20_000):
        if game.decision is not None:
            game.choose(game.decision.options[0])
    assert game.result is not None
