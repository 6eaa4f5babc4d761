"""The immutable values that pass between a game and its players."""

from typing import Final

from msgspec import Struct

Args = dict[str, int | str]
"""A message's arguments. `seat` and `other_seat` are seats; a string may be a term of the game's glossary."""

NOBODY: Final = -1
"""In place of a seat."""

NOTHING: Final = -1
"""In place of a card."""


class Record(Struct, frozen=True, tag=True, tag_field="record", omit_defaults=True, gc=False):
    """What a script may take or remember besides None, booleans, integers, strings and tuples."""


class Message(Struct, frozen=True, gc=False):
    """A sentence not yet put into words: a Fluent id and its arguments."""

    id: str
    args: Args = {}


class Entry(Struct, frozen=True, omit_defaults=True, gc=False):
    """A line of the log. `cause` is a glossary term, and `only_for` the one seat that may read a private line."""

    id: str
    args: Args = {}
    cause: str = ""
    only_for: int = NOBODY


class Option(Record, frozen=True):
    """One thing that a seat may do: a verb, the card that it acts on, and any further detail."""

    verb: str
    card: int = NOTHING
    detail: int | str | None = None
    targets: tuple[int | str, ...] = ()
    """What else it involves, in a game whose actions are declared whole."""


PASS: Final = Option("pass")
DONE: Final = Option("done")
PICK: Final = "pick"
"""The verb of one pick in a choice of many, which DONE closes."""


class Decision(Struct, frozen=True, gc=False):
    """What one seat is asked."""

    seat: int
    prompt: Message
    options: tuple[Option, ...]
    twins: tuple[Option, ...] = ()
    """Picks merged out of `options` because one of those does the same with an identical card. Equally legal."""
    follow_up: bool = False
    """Whether this goes on with something that the seat has begun, and could still back out of."""
    picked: tuple[Option, ...] = ()
    """The picks made so far in a choice of many."""
    discreet: bool = False
    """Whether to ask even for a lone option, as not asking would tell an opponent about hidden cards."""


class Result(Struct, frozen=True):
    """How a game ended. `winners` is empty in a loss or a tie, and `scores` None where the rules give none."""

    winners: tuple[int, ...]
    scores: tuple[int, ...] | None
    reason: Message
