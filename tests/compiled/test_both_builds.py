"""These tests need a C compiler."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.compiled import transcripts

ROOT = Path(__file__).parents[2]


def python(*arguments, path=None, given=None):
    environment = {**os.environ, "PYTHONPATH": str(path)} if path else None
    command = [sys.executable, *arguments]
    ran = subprocess.run(command, cwd=ROOT, env=environment, input=given, capture_output=True, encoding="utf-8")
    assert ran.returncode == 0, ran.stdout + ran.stderr
    return ran.stdout


def report(saves, *flags, path=None):
    """From a new process even for the pure build: in this one, other tests have added cards of their own."""
    return json.loads(python("-m", transcripts.__name__, *flags, path=path, given=json.dumps(saves)))


@pytest.mark.parametrize(
    "flags",
    [
        pytest.param(["--optimise", "0", "--only", "kernel", "knizia", "bots"], id="in-part"),
        pytest.param([], id="as-installed", marks=pytest.mark.slow),
    ],
)
def test_both_builds_play_identical_games_and_read_each_other_s_saves(flags, tmp_path):
    python("-m", "tools.compiler", tmp_path, *flags)
    pure = report({})
    compiled = report(pure["saves"], path=tmp_path)

    assert (pure["compiled"], compiled["compiled"]) == (False, True)
    assert compiled["records"] == pure["records"]
    assert compiled["saves"] == pure["saves"]
    assert compiled["resumed"] == report(compiled["saves"], "--resume-only")["resumed"]
    assert python("-m", "westmarch", "--lang", "en", "--version", path=tmp_path).endswith(" (compiled)\n")
