"""Whatever is corrected, and whenever, the game must play on, save, reload and keep its secrets."""

import random
from collections import Counter

import msgspec
import pytest

import westmarch
from tests.conformance.setups import SETUPS
from tests.conformance.test_conformance import MOST_DECISIONS, cards_of, choose
from tests.kit.invariants import assert_has_words, assert_keeps_its_secrets, assert_survives_a_save
from westmarch.kernel.errors import WestmarchError
from westmarch.kernel.records import Message
from westmarch.kernel.secrets import is_known_to_all

# With the chance of a correction at each decision, which is lower in the longer games.
GAMES = [
    ("lcg", "passage-through-mirkwood-1", 0.3),
    ("lcg", "journey-along-the-anduin-3", 0.05),
    ("lcg", "escape-from-dol-guldur-2", 0.1),
    ("knizia", "2-15", 0.15),
    ("knizia", "4-12", 0.15),
    ("meccg", "ab", 0.015),
]


def random_correction(game, seat, rng):
    """By verb first, or moves would crowd out the rest."""
    menu = game.rules.corrections.menu(game, seat)
    ways = [(thing, *way) for thing in menu for way in thing.ways]
    if not ways:
        return None
    verb = rng.choice(["move", "move", *sorted({correction.verb for _, _, correction in ways})])
    thing, label, correction = rng.choice([way for way in ways if way[2].verb == verb] or ways)
    for message in (thing.group, thing.name, label):
        assert_has_words(message)
    return msgspec.structs.replace(correction, amount=correction.amount * rng.choice([1, 1, 1, 2, 5]))


def checked_correction(game, seat, correction):
    corrections, before = game.rules.corrections, westmarch.dumps(game)
    sentence = corrections.sentence(game, seat, correction)
    corrected = corrections.correct(game, seat, correction)
    assert westmarch.dumps(game) == before
    assert_has_words(sentence)
    assert (sentence.id, sentence.args) in [(entry.id, entry.args) for entry in corrected.run.state.log]
    if correction.verb == "move" and sentence.args.get("card") == game.run.state.codes[correction.card]:
        assert any(is_known_to_all(moment.run.state, correction.card) for moment in (game, corrected))
    assert cards_of(corrected) == cards_of(game)
    return corrected


def play_with_corrections(game_id, options, seed, chance):
    """Returns how many corrections were made, by verb, and under `refused` how many were not."""
    game, rng, tally = westmarch.new_game(game_id, seed=seed, **options), random.Random(seed), Counter()
    for _ in range(MOST_DECISIONS):
        if game.decision is None:
            assert_survives_a_save(game)
            return tally
        seat = rng.randrange(game.seats)
        if rng.random() > chance or (correction := random_correction(game, seat, rng)) is None:
            game.choose(choose(game, rng, 1))
            continue
        try:
            corrected = checked_correction(game, seat, correction)
        except WestmarchError as refusal:
            assert_has_words(Message(refusal.message_id, refusal.details))
            tally["refused"] += 1
            continue
        game = assert_survives_a_save(corrected)
        tally[correction.verb] += 1
        resampled = assert_keeps_its_secrets(game, seat, seed)
        assert game.rules.corrections.menu(resampled, seat) == game.rules.corrections.menu(game, seat)
    pytest.fail("the game does not end")


@pytest.mark.parametrize(("game_id", "setup", "chance"), GAMES)
def test_a_game_corrected_at_random_plays_to_its_end(game_id, setup, chance):
    tally = play_with_corrections(game_id, SETUPS[game_id][setup], 3, chance)
    assert tally.total() - tally["refused"] > max(5, tally["refused"])
