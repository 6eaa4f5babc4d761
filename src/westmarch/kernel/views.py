"""The frame around each game's table: all that one seat may know, ready to be sent."""

from typing import Any

from msgspec import Struct

from westmarch.kernel.records import Entry, Message, Option, Result


class DecisionView(Struct, frozen=True):
    """The pending decision. Other seats learn who is asked and what, but not the options."""

    seat: int
    prompt: Message
    options: tuple[Option, ...] = ()
    twins: tuple[Option, ...] = ()
    picked: tuple[Option, ...] = ()


class View(Struct, frozen=True):
    game: str
    seat: int
    table: Any
    """A struct of the game's own."""
    decision: DecisionView | None
    log: list[Entry]
    result: Result | None
