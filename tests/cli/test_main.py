import subprocess
import sys
from importlib import metadata

import pytest

from westmarch import server


def test_version(westmarch):
    assert westmarch("--version") == (0, f"westmarch {metadata.version('westmarch')} (pure Python)\n", "")


def test_help_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "westmarch", "--help"]
    ran = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    imported = {line.rpartition("|")[2].strip() for line in ran.stderr.splitlines()}
    assert "simulate" in ran.stdout
    assert "typer" in imported
    assert not imported & {
        "starlette",
        "uvicorn",
        "sqlite3",
        "fluent.runtime",
        "westmarch.games.lcg",
        "multiprocessing",
        "distributed",
        "pettingzoo",
        "numpy",
    }


def test_with_no_command_it_serves_on_loopback_and_opens_the_browser(westmarch, monkeypatch):
    calls = []
    monkeypatch.setattr(server, "serve", lambda *args: calls.append(args))
    assert westmarch("--lang", "fr").status == 0
    assert calls == [("127.0.0.1", 8419, None, True, "fr", None)]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["dance"], "dance"),
        (["--loud"], "--loud"),
        (["list", "cards"], "GAME"),
        (["list", "hats", "lcg"], "hats"),
        (["list", "cards", "two\nlines"], "two lines"),
        (["--lang", "de", "list", "cards", "lcg"], "“de”"),
        (["simulate", "--mode", "easy", "lcg"], "before “--mode”"),
        (["serve", "--port"], "--port"),
        (["serve", "--port", "70000"], "70000"),
    ],
)
def test_a_bad_command_gets_one_sentence(westmarch, arguments, cause):
    assert cause in westmarch(*arguments).refusal


@pytest.mark.parametrize(
    ("system", "before", "after", "expected"),
    [
        ("fr_CA.UTF-8", [], [], "Aucun jeu"),
        ("fur_IT", [], [], "There is no game"),
        ("fr_FR", ["--lang", "en"], [], "There is no game"),
        ("C", ["--lang", "fr"], [], "Aucun jeu"),
        ("C", [], ["--lang", "fr"], "Aucun jeu"),
    ],
)
def test_the_language_is_the_flags_or_else_the_systems(westmarch, monkeypatch, system, before, after, expected):
    monkeypatch.setenv("LC_ALL", system)
    assert expected in westmarch(*before, "list", "cards", "chess", *after).refusal
