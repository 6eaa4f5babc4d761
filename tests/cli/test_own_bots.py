import json
import re
import sys
from pathlib import Path

import msgspec
import pytest

from tests.kit.manual import commands, examples
from westmarch.lab import batch

BOTS = """
import os, sys

class Last:
    def choose(self, decision, vantage):
        return decision.options[-1]

class Moody:
    def __init__(self, seed):
        self.mood = seed % 4

    def choose(self, decision, vantage):
        if self.mood == 1:
            return {}["plan"]
        if self.mood == 2:
            sys.exit("bored")
        return "win" if self.mood == 3 else decision.options[0]

class Witness(Last):
    def __init__(self, seed):
        self.seed = seed

    def choose(self, decision, vantage):
        public = sorted(name for name in dir(vantage) if not name.startswith("_"))
        raise ValueError(self.seed, type(vantage).__name__, vantage.view() == vantage.resample(1).view(0), public)

class Located(Last):
    def __init__(self):
        open(f"pid-{os.getpid()}", "w").close()

class Needy(Last):
    def __init__(self, seed, weights): ...

not_a_class = Last()
"""
TOY = ["simulate", "orchard", "--verbs", "win lose", "--games", 20, "--seed", 1, "--workers", 1, "--json"]


@pytest.fixture(autouse=True)
def _bot_files(westmarch, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path[:])
    Path("mine.py").write_text(BOTS)
    Path("broken.py").write_text("import torchlight")
    Path("garbled.py").write_text("class:")


def test_the_manuals_bot_plays(westmarch):
    Path("eager.py").write_text(examples("own-bots.md", "python"))
    for command in commands("own-bots.md"):
        ran = westmarch(*command)
        assert (ran.status, ran.err) == (0, "")
        assert ": 4 (seed" in ran.out


def test_each_seat_has_its_own_bot(westmarch, orchard):
    wins = [
        json.loads(westmarch(*TOY, "--players", 2, "--bot", first, "--bot", second).out)["wins"]
        for first, second in (("mine.py:Last", "heuristic"), ("heuristic", "mine.py:Last"))
    ]
    assert wins == [[0, 0], [20, 0]]


def test_a_file_may_import_its_neighbours(westmarch, orchard):
    Path("far").mkdir()
    Path("far/neighbouring_bots.py").write_text(BOTS)
    Path("far/bot.py").write_text("from neighbouring_bots import Last")
    assert json.loads(westmarch(*TOY, "--bot", "far/bot.py:Last").out)["errors"] == 0


def test_a_bots_fault_is_an_error_of_that_game_alone(westmarch, orchard):
    ran = westmarch(*TOY, "--bot", "mine.py:Moody")
    report = json.loads(ran.out)
    assert 0 < report["wins"][0] == 20 - report["errors"]
    assert set(re.findall("BotFault: (.*)", ran.err)) == {
        "Moody raised KeyError: 'plan' (mine.py:14)",
        "Moody raised SystemExit: bored (mine.py:16)",
        "Moody chose 'win', which action does not offer",
    }


def test_a_bot_gets_a_vantage_and_neither_the_game_nor_its_seed(westmarch):
    ran = westmarch("simulate", "lcg", "--bot", "mine.py:Witness", "--games", 1, "--seed", 123456)
    told = ran.err.partition("ValueError")[2]
    assert "'Vantage', True" in told
    assert "123456" not in told
    assert "game" not in told


def test_two_slow_games_use_two_processes_and_give_the_same_results(westmarch, monkeypatch):
    monkeypatch.setattr(batch, "cores", lambda: 2)
    command = ["simulate", "knizia", "--bot", "mine.py:Located", "--games", 2, "--seed", 1, "--json"]
    shared = json.loads(westmarch(*command).out)
    assert (len(list(Path().glob("pid-*"))), shared["errors"]) == (2, 0)
    assert json.loads(westmarch(*command, "--workers", 1).out) | {"cpu_seconds": 0} == shared | {"cpu_seconds": 0}


def test_a_report_names_the_bot_but_never_loads_it(westmarch):
    ran = westmarch("lab", "run", "core-lore", "--bot", "mine.py:Located", "--games", 1, "--workers", 1, "--json")
    assert "your own bot, mine.py:Located" in ran.out
    Path("report.json").write_text(ran.out)
    Path("mine.py").write_text("open('loaded', 'w')")
    assert "never loads code" in westmarch("lab", "open", "report.json", 0, "--watch").refusal
    assert westmarch("lab", "open", "report.json", 0).status == 0
    Path("report.json").write_text(ran.out.replace('"heuristic"', '"mine.py:Located"'))
    assert "is not a report" in westmarch("lab", "open", "report.json", 0).refusal
    assert not Path("loaded").exists()


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--bot mine.py", "module:N"),
        ("--bot mine.py:", "module:N"),
        ("--bot some/where:Last", "module:N"),
        ("--bot absent.py:Last", "absent.py"),
        ("--bot absent.module:Last", "No module named 'absent'"),
        ("--bot broken.py:Last", "'torchlight' (broken.py:1)"),
        ("--bot garbled.py:Last", "SyntaxError"),
        ("--bot mine.py:First", "choose(decision, vantage)"),
        ("--bot mine.py:not_a_class", "choose(decision, vantage)"),
        ("--bot mine.py:Needy", "argument"),
        ("--iterations 5", "--bot search"),
        ("--bot search --iterations 0", "--iterations"),
    ],
)
def test_a_bot_that_cannot_play_is_refused_at_once(westmarch, arguments, cause, language):
    assert cause in westmarch("--lang", language, "simulate", "knizia", *arguments.split()).refusal


@pytest.mark.parametrize("field", ["bot", "own_bot"])
def test_no_request_to_the_server_can_name_one(field):
    from westmarch.server.lab.messages import NewBatch
    from westmarch.server.messages import Seat

    with pytest.raises(msgspec.ValidationError, match=field):
        msgspec.convert({"game": "lcg", "deck": "core-lore", field: "mine.py:Last"}, NewBatch)
    with pytest.raises(msgspec.ValidationError, match="bot"):
        msgspec.convert({"name": "", "bot": "mine.py:Last"}, Seat)
