import json
import random
import sys
import warnings

import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from msgspec.structs import replace

import westmarch
from tests.kit.manual import examples
from westmarch import IllegalChoice, WestmarchError, games, rl
from westmarch.kernel.records import Message, Result
from westmarch.rl import environment

with warnings.catch_warnings(action="ignore"):  # from the sample environments that it imports
    from pettingzoo import test as zoo

SETUPS = {
    "lcg": {"scenario": "escape-from-dol-guldur", "decks": ["core-leadership", "core-lore"]},
    "knizia": {"players": 3},
    "meccg": {"decks": ["challenge-b", "challenge-g"], "length": "starter"},
}
every_game = pytest.mark.parametrize("game", games.GAME_IDS)


def started(game, seed=1, **more):
    env = rl.env(game, **SETUPS[game], **more)
    env.reset(seed=seed)
    return env


def wander(env, steps, seed=1):
    """Stops at each decision."""
    chance = random.Random(seed)
    for _ in range(steps):
        if (decision := env.game.decision) is None:
            return
        yield decision
        env.step(chance.randrange(min(len(decision.options), env.next_page)))


def column(env, arrays, array, name):
    return arrays[array][..., env.feature_names[array].index(name)]


@every_game
@pytest.mark.filterwarnings("error")
def test_pettingzoos_own_tests_pass_without_a_warning(game):
    zoo.api_test(rl.env(game, **SETUPS[game]), num_cycles=150)
    zoo.seed_test(lambda: rl.env(game, **SETUPS[game]), num_cycles=20)


@every_game
def test_dealing_the_hidden_cards_again_changes_no_observation(game):
    env, other = started(game), started(game)
    changed = 0
    for step, _ in enumerate(wander(env, 400)):
        if step % 16 == 0:
            for seat, agent in enumerate(env.agents):
                other.reset(options={"game": env.game.resample(seat, step)})
                assert data_equivalence(other.observe(agent), env.observe(agent), exact=True)
                neighbour = env.agents[seat - 1]
                changed += not data_equivalence(other.observe(neighbour), env.observe(neighbour), exact=True)
    assert changed


@every_game
def test_each_option_is_offered_and_described_apart_from_the_others(game):
    env = started(game, seed=2)
    for decision in wander(env, 300):
        if (count := len(decision.options)) > 2:
            observed = env.observe(env.agent_selection)
            arrays = observed["observation"]
            assert list(np.flatnonzero(observed["action_mask"])) == list(range(count))
            rows = np.hstack([arrays[name][:count] for name in ("options", "option_things", "option_words")])
            assert len(np.unique(rows, axis=0)) == count
            assert not column(env, arrays, "options", "verb=other").any()
            assert column(env, arrays, "table", f"prompt={decision.prompt.id}") == 1


def test_an_option_points_to_its_card_and_an_agent_sees_itself_first():
    env = started("lcg")
    decision = next(d for d in wander(env, 200) if d.seat == 1 and d.prompt.id == "lcg-ask-commit")
    arrays, player = env.observe("player_1")["observation"], env.game.view(1)["table"]["players"][1]
    hero = next(card for card in player["heroes"] if card["id"] == decision.options[0].card)
    row = arrays["option_things"][0, 0]
    assert env.words[arrays["thing_words"][row]] == hero["code"]
    described = [column(env, arrays, "things", name)[row] for name in ("willpower", "place=heroes", "seat=0")]
    assert described == [hero["stats"]["willpower"]["value"], 1, 1]
    assert column(env, arrays, "seats", "threat")[0] == player["threat"]
    assert not env.observe("player_0")["action_mask"].any()
    assert not env.observe("player_0")["observation"]["options"].any()


def test_options_that_do_not_fit_are_on_further_pages():
    env, whole = started("knizia", options_per_page=2), started("knizia")
    options = next(d for d in wander(env, 200) if len(d.options) == 5).options
    whole.reset(options={"game": env.game})
    masks, rows = [], []
    for _ in range(3):
        observed = env.observe(env.agent_selection)
        masks.append(list(observed["action_mask"]))
        rows += list(observed["observation"]["option_things"])
        env.step(env.next_page)
    assert masks == [[1, 1, 1], [1, 1, 1], [1, 0, 1]]
    assert np.array_equal(rows, whole.observe(env.agent_selection)["observation"]["option_things"][:6])
    env.step(env.next_page)
    env.step(1)
    whole.game.choose(options[3])
    assert westmarch.dumps(env.game) == westmarch.dumps(whole.game)


def test_a_table_that_outgrows_the_rows_keeps_what_the_options_name(monkeypatch):
    observer = games.observer("lcg")
    monkeypatch.setattr(observer, "layout", replace(observer.layout, rows=8, rows_a_seat=0))
    env = started("lcg")
    decision = next(d for d in wander(env, 200) if d.seat == 1 and d.prompt.id == "lcg-ask-commit")
    arrays = env.observe("player_1")["observation"]
    assert column(env, arrays, "table", "rows_left_out") > 0
    assert arrays["option_things"][: len(decision.options) - 1, 0].all()


@pytest.mark.parametrize(
    ("game", "winners", "rewards"),
    [("knizia", (0, 1, 2), [1, 1, 1]), ("knizia", (), [-1, -1, -1]), ("meccg", (1,), [-1, 1]), ("meccg", (), [0, 0])],
)
def test_the_result_is_the_reward(game, winners, rewards):
    env = started(game)
    env.game.run.decision, env.game.run.result = None, Result(winners, (7,) * len(rewards), Message("over"))
    env.reset(options={"game": env.game})
    seen = {}
    for agent in env.agent_iter():
        seen[agent] = env.last(observe=False)[1:]
        env.step(None)
    assert [seen[agent] for agent in env.possible_agents] == [(each, True, False, {"score": 7}) for each in rewards]


@pytest.mark.parametrize("cap", ["turns", "steps"])
def test_a_game_that_goes_on_too_long_is_truncated(monkeypatch, cap):
    env = started("knizia")
    if cap == "turns":
        monkeypatch.setattr(env._definition, "turn_cap", 2)
    else:
        monkeypatch.setattr(environment, "DECISION_CAP", 5)
    ends = []
    for _ in env.agent_iter():
        observed, reward, terminated, truncated, _ = env.last()
        if terminated or truncated:
            ends.append((reward, terminated, observed["action_mask"].any()))
        env.step(None if truncated else 0)
    assert (ends, env.game.result) == ([(0, False, False)] * 3, None)


def test_a_seed_gives_new_games_game_and_settles_the_next():
    first, second = started("knizia", seed=5), started("knizia", seed=np.int64(5))
    dealt = westmarch.dumps(westmarch.new_game("knizia", players=3, seed=5))
    assert westmarch.dumps(first.game) == dealt
    first.reset()
    second.reset()
    assert westmarch.dumps(first.game) == westmarch.dumps(second.game) != dealt


@pytest.mark.parametrize("action", [-1, 2, 64, 65, None, 0.0, "0", [0], True])
def test_a_forbidden_action_changes_nothing(action):
    env = started("knizia")
    before = westmarch.dumps(env.game)
    with pytest.raises(IllegalChoice, match="mask"):
        env.step(action)
    assert westmarch.dumps(env.game) == before


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: rl.env("chess"), "chess"),
        (lambda: rl.env("knizia", players=9), "players"),
        (lambda: rl.env("knizia", render_mode="rgb_array"), "rgb_array"),
        (lambda: rl.env("knizia", options_per_page=0), "options_per_page"),
        (lambda: rl.env("knizia").step(0), "reset()"),
        (lambda: rl.env("knizia").last(), "reset()"),
        (lambda: rl.env("knizia").reset(seed="one"), "one"),
        (lambda: rl.env("knizia").reset(options={"game": westmarch.new_game("knizia", players=2)}), "4"),
        (lambda: started("knizia").observe("player_3"), "player_3"),
    ],
)
def test_bad_input_is_refused_with_its_cause(attempt, cause):
    with pytest.raises(WestmarchError) as refusal:
        attempt()
    assert cause in refusal.value.sentence("en")
    assert cause in refusal.value.sentence("fr")


def test_the_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    with pytest.raises(WestmarchError, match=r"\[rl\]"):
        rl.env("knizia")


def test_the_text_names_what_the_agent_knows_and_no_more():
    env = started("lcg", render_mode="ansi")
    text, terms = env.render(), games.definition("lcg").glossary().terms
    mine, theirs = (env.game.view(seat)["table"]["players"][seat]["hand"] for seat in (0, 1))
    assert all(terms[card["code"]].en in text for card in mine)
    unseen = [card["code"] for card in theirs if card["code"] not in json.dumps(env.game.view(0))]
    assert unseen
    assert not any(terms[code].en in text for code in unseen)
    assert text.endswith("action 0: verb=keep\naction 1: verb=mulligan")


def test_the_manuals_examples_run(capsys):
    exec(compile(examples("learning.md", "python"), "learning.md", "exec"), {})
    assert "{'score': " in capsys.readouterr().out
