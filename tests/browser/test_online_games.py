"""Two browsers finish a game of each kind, and nothing hidden reaches either, or a spectator."""

import json
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pytest
from playwright.sync_api import expect

from tests.browser.leaks import Truth
from tests.browser.player import advice
from tests.browser.remote import KINDS, SEED, gather, lazy_choice, play
from westmarch.games import GAME_IDS

LONGEST_GAME = 1000


@pytest.fixture
def server(open_server):
    return open_server


def quickest_end(player):
    """Partners lose by doing nothing. Rivals must play on until the Council."""
    view = player.view
    return advice(player.table, view.decision, view.game) if view.game == "meccg" else lazy_choice(view.decision)


@pytest.mark.parametrize(
    "game", [game if game == "lcg" else pytest.param(game, marks=pytest.mark.slow) for game in GAME_IDS]
)
def test_two_browsers_finish_a_game_across_a_drop_and_are_sent_nothing_hidden(new_player, server, game):
    host, guest, invitation = gather(new_player, server, game)
    watcher = new_player(kind=KINDS[game])
    watcher.page.goto(invitation)
    watcher.wait_for_table()
    play([host, guest, watcher], 6, quickest_end)
    watchers_answers = watcher.answers
    watcher.page.close()

    deciding, dropped = (host, guest) if host.must_decide else (guest, host)
    dropped.lose_network()
    expect(deciding.page.get_by_role("list", name="At the table")).to_contain_text("(away)")
    missed = dropped.view
    while deciding.must_decide:
        play([deciding], 1, quickest_end)
    deciding.say("Still there?")
    dropped.regain_network()
    dropped.catch_up_with(deciding)
    assert dropped.view != missed
    expect(dropped.region("Chat")).to_contain_text("Still there?")

    play([host, guest], 4, quickest_end)
    play([host, guest], LONGEST_GAME, quickest_end, by_click=game != "meccg")
    for player in (host, guest):
        expect(player.page.get_by_role("dialog").get_by_role("button", name="Rematch")).to_be_visible()
    assert host.view.result == guest.view.result is not None

    sent = {0: (host, host.answers), 1: (guest, guest.answers), None: (watcher, watchers_answers)}
    # In a process of its own, which like the server knows none of the cards that other tests invent.
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
        for seat, (player, answers) in sent.items():
            fresh.submit(assert_nothing_leaked, server.data_dir, host.table_id, seat, player.frames, answers).result()


def assert_nothing_leaked(data_dir, table_id, seat, frames, answers):
    truth = Truth(data_dir, table_id, seat)
    assert truth.record.seed == SEED
    assert not (leaks := truth.leaks_in_frames(frames)), leaks
    assert not (told := truth.secrets_in(" ".join(answers))), told
    assert_planted_leaks_are_found(truth, json.loads(frames[0]))


def assert_planted_leaks_are_found(truth, first):
    def found(**changes):
        return " ".join(truth.leaks_in_frames([json.dumps(first | changes)]))

    view, hidden = first["view"], truth.hidden_cards(0)
    card, code = max(hidden.items())
    others_key = next(key for key, seats in truth.record.keys.items() if truth.seat not in seats)
    error = {"type": "refusal", "id": "error", "sentence": {"en": " ".join(hidden.values()), "fr": ""}}

    assert found() == ""
    assert f"secret {SEED}" in found(version=SEED)
    assert "secret" in found(version=truth.games[0].run.state.rng)
    assert f"secret {others_key}" in found(rematch=others_key)
    assert f"card {card} as {code}" in found(drafting=True, view=view | {"table": [{"id": card, "code": code}]})
    assert "depends on hidden cards" in found(view=view | {"table": view["table"] | {"hint": code[::-1]}})
    assert "unseen card" in " ".join(truth.leaks_in_frames([json.dumps(error)]))
