"""The examples in the docs."""

import re
import shlex
from pathlib import Path


def examples(page, language):
    text = (Path(__file__).parents[2] / "docs" / page).read_text(encoding="utf-8")
    return "".join(re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL))


def commands(page):
    """The arguments of each."""
    return [shlex.split(line)[1:] for line in examples(page, "sh").replace("\\\n", "").splitlines()]
