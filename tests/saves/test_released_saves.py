"""Saves made by earlier releases. The files are never rewritten: if one stops opening, write a migration."""

import json
from pathlib import Path

import pytest

import westmarch

SAVES = sorted(Path(__file__).parent.glob("format-*/*.json"))


def test_every_game_has_a_save_in_the_current_format():
    current = json.loads(westmarch.dumps(westmarch.new_game("lcg", seed=1)))["format"]
    games = {path.name.split("-")[0] for path in SAVES if path.parent.name == f"format-{current}"}
    assert games == set(westmarch.games.GAME_IDS)


@pytest.mark.parametrize("path", SAVES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_released_save_opens_whole_and_plays_to_its_end(path):
    saved = json.loads(path.read_bytes())
    game = westmarch.loads(path.read_bytes())
    assert sorted(game.run.state.codes) == sorted(saved["state"]["codes"])
    assert len(game.run.state.log) >= saved["checkpoint"]["log_length"]
    while (decision := game.decision) is not None:
        game.choose(game.rules.heuristic(game.table(decision.seat), decision))
    assert game.result is not None


def test_a_game_between_wizards_resumes_in_the_strike_where_it_was_saved():
    saved = (Path(__file__).parent / "format-1" / "meccg-in-a-strike.json").read_bytes()
    frames = [frame["script"] for frame in json.loads(saved)["stack"]]
    assert [frame.script.name for frame in westmarch.loads(saved).run.stack] == frames
