"""What must hold at every decision of every game. The conformance suite and each rules test check it."""

import json

import westmarch
from westmarch.locale import LANGUAGES, translate


def assert_has_words(message):
    for language in LANGUAGES:
        assert translate(language, message.id, message.args).strip(), (language, message)


def assert_survives_a_save(game):
    """Returns the reloaded game."""
    saved = westmarch.dumps(game)
    reloaded = westmarch.loads(saved)
    assert reloaded.decision == game.decision
    assert westmarch.dumps(reloaded) == saved
    return reloaded


def assert_keeps_its_secrets(game, seat, seed):
    """Returns the resampled game."""
    resampled = game.resample(seat, seed)
    assert json.dumps(resampled.view(seat)) == json.dumps(game.view(seat))
    return resampled
