"""The bot over a whole game."""

import westmarch
from westmarch.games.meccg import bot
from westmarch.games.meccg.bot.hints import HINTS
from westmarch.games.meccg.rules.faces import ABILITIES, FACES


def choice(game):
    return bot.choose(game.table(game.decision.seat), game.decision)


def test_it_finishes_a_game_and_what_it_cannot_see_never_changes_its_choice():
    game = westmarch.new_game("meccg", decks=["challenge-b", "challenge-d"], seed=1)
    for step in range(20_000):
        if game.decision is None:
            break
        options = game.decision.options
        option = choice(game) if len(options) > 1 else options[0]
        if step % 7 == 0 and len(options) > 1:
            assert choice(game.resample(game.decision.seat, step)) == option
        game.choose(option)
    assert game.result is not None


def test_every_hint_names_a_real_card_and_abilities_that_it_has():
    assert set(HINTS) <= {face.name for face in FACES.values()}
    abilities = {(FACES[a.code].name, a.timings[0]) for a in ABILITIES.values() if a.code and a.timings}
    hinted = {(name, timing) for name, hint in HINTS.items() for timing in hint.uses}
    assert hinted - abilities == set()
