"""Reading arguments. Typer could, but would refuse them in English only."""

from collections.abc import Sequence
from typing import TypeVar

from westmarch.kernel.errors import WestmarchError

Word = TypeVar("Word", bound=str)


def one_of(name: str, text: str, words: Sequence[Word]) -> Word:
    for word in words:
        if word == text:
            return word
    raise WestmarchError("cli-not-one-of", {"name": name, "value": text, "known": ", ".join(words)})


def whole_number(name: str, text: str, least: int, most: int) -> int:
    try:
        if least <= (number := int(text)) <= most:
            return number
    except ValueError:
        pass
    raise WestmarchError("cli-bad-number", {"name": name, "value": text, "least": str(least), "most": str(most)})


def game_options(arguments: Sequence[str]) -> dict[str, object]:
    """`--some-flag value` as text, which only the game knows how to read; `--flag` and `--no-flag` as booleans."""
    options: dict[str, object] = {}
    rest = list(arguments)
    while rest:
        argument = rest.pop(0)
        flag, equals, attached = argument.partition("=")
        if not flag.startswith("--"):
            raise WestmarchError("cli-stray-argument", {"value": argument})
        name = flag.removeprefix("--").replace("-", "_")
        if equals:
            options[name] = attached
        elif rest and not rest[0].startswith("--"):
            options[name] = rest.pop(0)
        else:
            options[name.removeprefix("no_")] = not name.startswith("no_")
    return options
