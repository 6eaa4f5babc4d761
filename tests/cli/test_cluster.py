"""A real cluster, on loopback. Starting one is dear, so one test takes it through its whole life."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from itertools import count, islice
from pathlib import Path

import pytest

from tests.kit.manual import commands
from tests.lab.faulty import misbehave
from tests.server.deck_files import o8d

ROOT = Path(__file__).parents[2]
PATIENCE = 120
BOTS = """
import os, signal, time
from pathlib import Path

HERE = Path(__file__).parent

class First:
    def choose(self, decision, vantage):
        return decision.options[0]

class Killer(First):
    def __init__(self):
        if (HERE / f"kill-{os.getppid()}").exists():
            os.kill(os.getppid(), signal.SIGKILL)
            os._exit(1)

class Endless(First):
    def __init__(self):
        (HERE / f"playing-{os.getpid()}").touch()
        os.kill(int((HERE / "command").read_text()), signal.SIGINT)
        time.sleep(600)
"""


class Nodes(ExitStack):
    def start(self, *arguments):
        node = subprocess.Popen(
            [sys.executable, Path(__file__).with_name("dask_node.py"), *arguments],
            env={**os.environ, "PYTHONPATH": str(ROOT), "DASK_DISTRIBUTED__WORKER__PROFILE__ENABLED": "False"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            process_group=0,
        )
        self.enter_context(node)
        self.callback(self.kill, node)
        node.address = node.stdout.readline().strip()
        assert node.address.startswith("tcp://127.0.0.1:")
        return node

    @staticmethod
    def kill(node):
        with suppress(ProcessLookupError):
            os.killpg(node.pid, signal.SIGKILL)


def results(ran):
    assert (ran.status, ran.err) == (0, "")
    return json.loads(ran.out) | {"cpu_seconds": 0}


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_a_cluster_from_its_start_to_its_end(westmarch, monkeypatch):
    from westmarch.lab.cluster import connection

    monkeypatch.setattr(sys, "path", sys.path[:])
    Path("bots.py").write_text(BOTS)
    with Nodes() as nodes:
        scheduler = nodes.start("scheduler")
        on = ["--cluster", scheduler.address]
        with monkeypatch.context() as hurried:
            hurried.setattr(connection, "FIRST_WORKER_SECONDS", 0)
            assert "has no worker" in westmarch("simulate", "knizia", *on).refusal
        nodes.start("nanny", scheduler.address)
        victim = nodes.start("worker", scheduler.address)

        _unfit_workers_are_named(westmarch, scheduler.address, victim.address)
        _a_workers_death_changes_nothing(westmarch, on, victim)
        _the_manuals_commands_give_the_results_of_one_machine(westmarch, on)
        _a_bot_that_workers_cannot_import_is_refused(westmarch, on)
        _ctrl_c_stops_the_game_under_way(westmarch, on)
        _tasks_are_taken_as_needed_until_the_scheduler_goes(scheduler)


def _unfit_workers_are_named(westmarch, address, worker):
    from distributed import Client

    Path("other/westmarch-9.9.dist-info").mkdir(parents=True)
    Path("other/westmarch-9.9.dist-info/METADATA").write_text("Name: westmarch\nVersion: 9.9\n")
    with Client(address, set_as_default=False) as client:

        def on_worker(code):
            client.run(eval, f"exec('import sys; {code}')", {}, workers=[worker])

        on_worker("sys.usual_path = sys.path[:]")
        for path, cause in (('["other"]', "Westmarch 9.9 is installed"), ("[]", "Westmarch is not installed")):
            on_worker(f'sys.path[:] = {path} + [p for p in sys.usual_path if "-packages" not in p]')
            assert f"{worker}: {cause}" in westmarch("simulate", "knizia", "--cluster", address).refusal
        on_worker("sys.path[:] = sys.usual_path")


def _a_workers_death_changes_nothing(westmarch, on, victim):
    command = ["simulate", "knizia", "--bot", "bots.py:Killer", "--games", 12, "--seed", 1, "--json"]
    Path(f"kill-{victim.pid}").touch()
    assert results(westmarch(*command, *on)) == results(westmarch(*command, "--workers", 1))
    assert victim.wait(PATIENCE) == -signal.SIGKILL


def _the_manuals_commands_give_the_results_of_one_machine(westmarch, on):
    Path("home").mkdir()
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir("home")  # where the workers are not
        Path("my-deck.o8d").write_bytes(o8d("core-lore"))
        for *command, _, _ in commands("cluster.md"):
            command += ["--seed", 1, "--json"]
            assert results(westmarch(*command, *on)) == results(westmarch(*command, "--workers", 1))


def _a_bot_that_workers_cannot_import_is_refused(westmarch, on):
    Path("elsewhere").mkdir()
    Path("elsewhere/only_here.py").write_text(BOTS)
    sys.path.append(str(Path("elsewhere").resolve()))
    refusal = westmarch("simulate", "knizia", "--bot", "only_here:First", *on).refusal
    assert refusal.startswith("Worker tcp://127.0.0.1:")
    assert "No module named 'only_here'" in refusal


def _ctrl_c_stops_the_game_under_way(westmarch, on):
    import psutil

    Path("command").write_text(str(os.getpid()))
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
    try:
        assert westmarch("simulate", "knizia", "--bot", "bots.py:Endless", "--games", 10**9, *on).status == 130
    finally:
        signal.signal(signal.SIGINT, usual)
    [playing] = Path().glob("playing-*")
    until(lambda: not psutil.pid_exists(int(playing.name.removeprefix("playing-"))))


def _tasks_are_taken_as_needed_until_the_scheduler_goes(scheduler):
    from westmarch.lab.cluster import ClusterLost, connected
    from westmarch.lab.cluster.sharing import ClusterWorkers

    with connected(scheduler.address) as cluster, ClusterWorkers(cluster, None, misbehave, _reason, PATIENCE) as pool:
        assert list(pool.map([1, "die", 3])) == [1, "Crashed: its process died twice", 3]
        tasks = count()
        done = pool.map(tasks)
        assert list(islice(done, 1000)) == list(range(1000))
        assert next(tasks) < 2000
        scheduler.kill()
        with pytest.raises(ClusterLost, match="was lost"):
            all(each is not None for each in done)


@pytest.mark.slow
def test_a_task_that_takes_down_every_worker_is_lost_and_its_neighbours_are_not(monkeypatch, tmp_path):
    from westmarch.lab.cluster import connected
    from westmarch.lab.cluster.sharing import ClusterWorkers

    monkeypatch.chdir(tmp_path)
    with Nodes() as nodes:
        address = nodes.start("scheduler").address
        nodes.start("nanny", address)
        with connected(address) as cluster, ClusterWorkers(cluster, None, misbehave, _reason, PATIENCE) as pool:
            assert list(pool.map(["kill-parent", 5])) == ["Crashed: every worker that took it died", 5]


def _reason(task, reason):
    return reason


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("address", ["", "127.0.0.1", "tcp://:8786", "127.0.0.1:99999", "http://127.0.0.1:0", "a b:1"])
def test_a_bad_address_is_refused(westmarch, address, language):
    assert ":8786." in westmarch("--lang", language, "simulate", "knizia", "--cluster", address).refusal


@pytest.mark.parametrize("is_listening", [False, True])
def test_a_port_that_is_closed_or_silent_is_given_up(westmarch, monkeypatch, is_listening):
    from westmarch.lab.cluster import connection

    monkeypatch.setattr(connection, "ANSWER_SECONDS", 0.2)
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        if is_listening:
            held.listen()
        address = f"127.0.0.1:{held.getsockname()[1]}"
        refusal = westmarch("lab", "run", "core-lore", "--cluster", address).refusal
    assert refusal == f"No Dask scheduler answers at {address}.\n"


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_missing_extra_is_named(westmarch, monkeypatch, language):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        ran = westmarch("--lang", language, "simulate", "knizia", "--cluster", f"127.0.0.1:{held.getsockname()[1]}")
    assert '".[cluster]"' in ran.refusal
