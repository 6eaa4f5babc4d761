"""The examples of docs/programs.md."""

import re
import shlex
from pathlib import Path

import pytest

from tests.server.deck_files import o8d
from westmarch import server

MANUAL = (Path(__file__).parents[2] / "docs" / "programs.md").read_text(encoding="utf-8")


def blocks(language):
    return "".join(re.findall(rf"```{language}\n(.*?)```", MANUAL, re.DOTALL))


@pytest.fixture(autouse=True)
def my_deck(westmarch):
    Path("my-deck.o8d").write_bytes(o8d("core-lore"))


def test_the_python_examples_run(capsys):
    exec(compile(blocks("python"), "programs.md", "exec"), {})
    assert "ne fait pas partie des options" in capsys.readouterr().out


@pytest.mark.parametrize("command", blocks("sh").replace("\\\n", "").splitlines())
def test_the_commands_run(westmarch, monkeypatch, command):
    monkeypatch.setattr(server, "serve", print)
    ran = westmarch(*shlex.split(command)[1:])
    assert (ran.status, ran.err) == (0, "")
    assert ran.out
