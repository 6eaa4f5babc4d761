"""The short form of `python -m benchmarks.kills`."""

from benchmarks.courses import rehearse
from benchmarks.kills import survive
from westmarch.games import GAME_IDS


def test_a_server_killed_under_play_loses_no_acknowledged_choice(tmp_path):
    courses = [rehearse(seed, most_choices=40) for seed in range(len(GAME_IDS))]
    assert {course.wanted.game for course in courses} == set(GAME_IDS)
    tally = survive(2, courses, tmp_path, seed=1)
    assert tally.kills == 2 <= tally.acknowledged
