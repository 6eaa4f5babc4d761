import pytest
from msgspec.structs import replace

from westmarch import WestmarchError
from westmarch.bots.random import RandomBot
from westmarch.lab import batch, matchup
from westmarch.lab.batch import run_batch
from westmarch.lab.matchup import Matchup


def toy(verbs, bots=("random",), players=1):
    return Matchup.checked("orchard", {"verbs": verbs, "players": players}, bots)


def test_wins_and_decisions_are_counted_by_seat(orchard):
    orchard.heuristic = lambda table, decision: decision.options[table.seat]
    tally = run_batch(toy("rest win", ["heuristic"], players=2), games=45, seed=1, workers=1)
    assert (tally.games, tally.wins, tally.decisions, tally.win_rate) == (45, [0, 45], 45 * 3, 0)


def test_a_game_that_raises_is_no_loss_and_its_seed_plays_it_again(orchard):
    tally = run_batch(toy("win trip"), games=50, seed=1, workers=1)
    assert 10 < len(tally.failures) == 50 - tally.wins[0] < 40
    assert tally.win_rate == 1
    for failure in tally.failures:
        assert failure.reason == "KeyError: 'a secret root'"
        assert run_batch(toy("win trip"), games=1, seed=failure.seed).failures == [failure]


def test_a_game_that_reaches_the_turn_cap_is_an_error(orchard):
    tally = run_batch(toy("rest gather"), games=2, seed=1)
    assert [failure.reason for failure in tally.failures] == ["Stalled: turn 50 reached"] * 2
    assert (tally.win_rate, tally.interval) == (None, None)


def test_a_game_that_loops_within_a_turn_is_an_error(orchard, monkeypatch):
    monkeypatch.setattr(matchup, "DECISION_CAP", 500)
    orchard.turn = lambda game: 1
    assert run_batch(toy("rest gather"), games=1, seed=1).failures[0].reason == "Stalled: 500 decisions made"


def test_batches_with_neighbouring_seeds_share_no_game(orchard):
    first, second = ({f.seed for f in run_batch(toy("trip rest"), 40, seed, workers=1).failures} for seed in (1, 2))
    assert len(first | second) == 80


def test_progress_is_reported_up_to_the_last_game(orchard):
    seen = []
    run_batch(toy("win lose"), games=45, seed=1, workers=1, on_progress=lambda tally: seen.append(tally.games))
    assert seen == [20, 40, 45]


def test_bots_are_one_or_one_a_seat(orchard):
    assert toy("win lose", ["random"], players=3).bots == ("random",) * 3
    with pytest.raises(WestmarchError, match="not 2 bots for 3 seats"):
        toy("win lose", ["random", "heuristic"], players=3)


def test_results_do_not_depend_on_the_number_of_workers():
    options = {"scenario": "passage-through-mirkwood", "decks": ["core-leadership"]}
    alone, shared = (run_batch(Matchup.checked("lcg", options, ["random"]), 190, 7, workers) for workers in (1, 2))
    assert (alone.games, alone.failures) == (190, [])
    assert replace(alone, cpu_seconds=0) == replace(shared, cpu_seconds=0)


def test_the_games_of_a_lost_chunk_are_played_again_one_by_one():
    knizia = Matchup.checked("knizia", {}, ["random"])
    salvaged = batch._salvage(knizia, range(2), "Crashed")
    assert replace(salvaged, cpu_seconds=0) == replace(knizia.play(range(2)), cpu_seconds=0)
    alone = batch._salvage(knizia, range(7, 8), "Crashed")
    assert (alone.finished, alone.failures[0].seed) == (0, 7)


def test_a_search_bot_gets_its_budget_and_each_of_its_games_moves_the_progress(orchard, monkeypatch):
    made, seen = set(), []
    monkeypatch.setattr(matchup, "new_bot", lambda name, _, seed, budget: made.add((name, budget)) or RandomBot(seed))
    searching = Matchup.checked("orchard", {"verbs": "win lose"}, ["search"], iterations=7)
    run_batch(searching, games=3, seed=1, workers=1, on_progress=lambda tally: seen.append(tally.games))
    assert (made, seen) == ({("search", 7)}, [1, 2, 3])
