"""The short form of `python -m benchmarks.kills`."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context

from benchmarks.courses import rehearse
from benchmarks.kills import survive
from westmarch.games import GAME_IDS


def test_a_server_killed_under_play_loses_no_acknowledged_choice(tmp_path):
    # In a process of its own, which like the server knows none of the cards that other tests invent.
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
        courses = list(fresh.map(partial(rehearse, most_choices=40), range(len(GAME_IDS))))
    assert {course.wanted.game for course in courses} == set(GAME_IDS)
    tally = survive(2, courses, tmp_path, seed=1)
    assert tally.kills == 2 <= tally.acknowledged
