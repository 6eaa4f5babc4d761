"""The search bot and its hints, in the real games."""

from itertools import islice

import pytest

import westmarch
from tests.conformance.setups import SETUPS
from westmarch import games
from westmarch.bots import Vantage, evaluation, new_bot
from westmarch.bots.hints import hint
from westmarch.bots.playouts import Playouts
from westmarch.bots.search import rule_of_thumb
from westmarch.locale import LANGUAGES, translate

CASES = [
    ("lcg", "passage-through-mirkwood-2"),
    ("knizia", "4-15"),
    ("meccg", "ab"),
    ("meccg", "own"),
]


def open_decisions(game_id, set_up, seed=3):
    """Each position of the heuristic's game in which the search has something to try."""
    definition, guide = games.definition(game_id), games.guide(game_id)
    game = westmarch.new_game(game_id, seed=seed, **SETUPS[game_id][set_up])
    while (decision := game.decision) is not None:
        usual = decision.options[0] if len(decision.options) == 1 else guide.playout_choice(game, decision)
        if len(decision.options) > 1 and guide.is_weighty(decision):
            table = game.table(decision.seat)
            assert usual == rule_of_thumb(definition, guide, table, decision)
            if guide.alternatives(table, decision, (usual,)):
                yield game.clone()
        game.choose(usual)


@pytest.fixture
def leaves(monkeypatch):
    """Every playout's end, which tells more than the choice that comes of them."""
    seen, play = [], Playouts.play
    monkeypatch.setattr(Playouts, "play", lambda *args: seen.append(play(*args)) or seen[-1])
    return seen


def thinking(game, name, leaves):
    leaves.clear()
    decision = game.decision
    option = new_bot(name, game.rules, "seed", iterations=4).choose(decision, Vantage(game, decision.seat))
    return option, leaves.copy()


@pytest.mark.parametrize(("game_id", "set_up"), CASES)
def test_changing_what_a_seat_cannot_see_changes_nothing_that_its_bots_do(game_id, set_up, leaves):
    for number, game in enumerate(islice(open_decisions(game_id, set_up), 0, 36, 9)):
        twin = game.resample(game.decision.seat, seed=number)
        assert twin.run.state.codes != game.run.state.codes
        for name in ("random", "heuristic", "search"):
            assert thinking(twin, name, leaves) == thinking(game, name, leaves)
        assert leaves


def test_a_bot_that_did_peek_would_be_caught(leaves, monkeypatch):
    monkeypatch.setattr(Vantage, "resample", lambda vantage, seed: vantage._game.clone())
    game = next(open_decisions("lcg", "passage-through-mirkwood-2"))
    assert thinking(game.resample(0, seed=1), "search", leaves) != thinking(game, "search", leaves)


@pytest.mark.parametrize(("game_id", "set_up"), CASES[:3])
def test_a_hint_can_be_played_and_said_and_owes_nothing_to_hidden_cards(game_id, set_up, monkeypatch):
    monkeypatch.setattr(type(games.guide(game_id)), "stamina", lambda guide, game: 120)
    for game in islice(open_decisions(game_id, set_up), 0, 14, 7):
        decision, before = game.decision, westmarch.dumps(game)
        given, again = (
            hint(game.rules, decision, Vantage(each, decision.seat), "seed")
            for each in (game, game.resample(decision.seat, seed=9))
        )
        assert given == again
        assert westmarch.dumps(game) == before
        assert 0 < given.chance < 1
        assert all(translate(language, given.reason.id, given.reason.args) for language in LANGUAGES)
        for option in given.options:
            game.draft(option)


def test_a_hint_that_picks_everything_on_offer_is_not_called_the_only_choice():
    game = westmarch.new_game("lcg", seed=3)
    while True:
        decision, vantage = game.decision, Vantage(game, 0)
        if decision.prompt.id == "lcg-ask-attackers" and not decision.picked:
            given = hint(game.rules, decision, vantage, "seed")
            if set(given.options) >= set(decision.options):
                break
        game.choose(new_bot("heuristic", game.rules, "").choose(decision, vantage))
    assert given.reason.id != "hint-only-choice"


@pytest.mark.parametrize("game_id", games.GAME_IDS)
def test_the_weights_fit_the_features_and_respect_their_signs(game_id):
    guide = games.guide(game_id)
    fitted = evaluation.load(guide.weights)
    assert fitted.features == tuple(feature.name for feature in guide.features)
    assert all(gain >= 0 for gain in fitted.gains)
    for unit in fitted.units:
        assert all(weight * feature.sign >= 0 for weight, feature in zip(unit, guide.features, strict=True))


@pytest.mark.parametrize("game_id", games.GAME_IDS)
def test_every_reason_has_words_in_both_languages(game_id):
    for aspect in {feature.aspect for feature in games.guide(game_id).features} - {""}:
        assert len({translate(language, f"hint-{game_id}-{aspect}") for language in LANGUAGES}) == 2


@pytest.mark.slow
@pytest.mark.parametrize(("game_id", "set_up"), [(game, name) for game in SETUPS for name in SETUPS[game]])
def test_the_search_bot_finishes_every_kind_of_game(game_id, set_up):
    game = westmarch.new_game(game_id, seed=1, **SETUPS[game_id][set_up])
    bots = [new_bot("search", game.rules, str(seat), iterations=2) for seat in range(game.seats)]
    while (decision := game.decision) is not None and game.rules.turn(game) < game.rules.turn_cap:
        game.choose(bots[decision.seat].choose(decision, Vantage(game, decision.seat)))
    assert game.result is not None
