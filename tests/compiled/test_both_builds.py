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


@pytest.mark.parametrize(
    "flags",
    [
        pytest.param(["--optimise", "0", "--only", "kernel", "knizia", "bots"], id="in-part"),
        pytest.param([], id="as-installed", marks=pytest.mark.slow),
    ],
)
def test_both_builds_play_identical_games_and_read_each_other_s_saves(flags, tmp_path):
    python("-m", "tools.compiler", tmp_path, *flags)
    records, saves = transcripts.new_games()
    compiled = json.loads(python("-m", transcripts.__name__, path=tmp_path, given=json.dumps(saves)))

    assert (transcripts.COMPILED, compiled["compiled"]) == (False, True)
    assert compiled["records"] == records
    assert compiled["saves"] == saves
    assert compiled["resumed"] == transcripts.resumed(compiled["saves"])
    assert python("-m", "westmarch", "--lang", "en", "--version", path=tmp_path).endswith(" (compiled)\n")
