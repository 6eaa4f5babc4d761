from itertools import count, islice

from tests.lab.faulty import misbehave
from westmarch.lab import workers as module
from westmarch.lab.workers import Workers


def workers(number, patience=60):
    return Workers(number, misbehave, lambda task, reason: reason, patience)


def test_a_death_costs_nothing_unless_the_same_task_kills_again(tmp_path):
    once = tmp_path / "died-once"
    with workers(2) as pool:
        assert list(pool.map([1, once, "die", *range(300)])) == [
            1,
            once,
            "Crashed: its process died twice",
            *range(300),
        ]


def test_a_task_that_hangs_is_given_up():
    with workers(1, patience=0) as pool:
        assert list(pool.map(["hang"])) == ["Stalled: not over after 0 seconds"]


def test_patience_runs_from_the_last_sign_of_progress(monkeypatch):
    waits = []

    def slowly(lines, timeout, wait=module.wait):
        """Each wait seems to take 40 seconds. The first ends with the sign, and the second with nothing."""
        waits.append(40)
        return [] if len(waits) == 2 else wait(lines)

    monkeypatch.setattr(module, "wait", slowly)
    monkeypatch.setattr(module, "monotonic", lambda: sum(waits))
    with workers(1, patience=60) as pool:
        assert list(pool.map(["dawdle"])) == ["dawdle"]


def test_tasks_are_taken_as_needed_and_a_cancel_waits_for_none():
    done = []
    with workers(1) as pool:
        assert list(islice(pool.map(count()), 2)) == [0, 1]
    with workers(1) as pool:
        for result in pool.map([1, "hang", 3], cancelled=lambda: bool(done)):
            done.append(result)
    assert done == [1]
