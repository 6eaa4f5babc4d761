"""Reading the options of a new game, which may come typed from a program or as text from a command line."""

import os
from collections.abc import Collection, Mapping, Sequence
from typing import TypeVar

import msgspec

from westmarch.kernel.errors import WestmarchError

T = TypeVar("T", str, int, bool)


def refuse_unknown(game_id: str, options: Mapping[str, object], known: Collection[str]) -> None:
    for name in options:
        if name not in known:
            raise WestmarchError("error-unknown-option", {"game": game_id, "option": name, "known": ", ".join(known)})


def one_of(options: Mapping[str, object], name: str, allowed: Collection[T], default: T) -> T:
    given = options.get(name)
    if given is None:
        return default
    try:
        value: T | None = msgspec.convert(given, type(default), strict=False)
    except msgspec.ValidationError:
        value = None
    if value is None or value not in allowed:
        expected = ", ".join(map(str, allowed))
        raise WestmarchError("error-bad-option", {"option": name, "value": one_line(given), "expected": expected})
    return value


def deck_sources(options: Mapping[str, object], default: Sequence[str]) -> Sequence[object]:
    """One for each seat. A lone deck need not be given in a list."""
    given = options.get("decks")
    if given is None:
        return default
    return given if isinstance(given, Sequence) and not isinstance(given, str | bytes | os.PathLike) else [given]


def one_line(value: object) -> str:
    """What a user typed, fit to quote in a sentence."""
    return "".join(letter if letter.isprintable() else " " for letter in str(value))
