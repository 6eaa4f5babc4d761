"""The part of a game's state that every game has."""

from typing import TYPE_CHECKING, Self

from msgspec import Struct

from westmarch.kernel.records import Entry


class Mutable(Struct):
    """A struct that rules change in place. With immutable fields alone, its `__copy__` is a whole copy."""

    if TYPE_CHECKING:

        def __copy__(self) -> Self: ...


class Trace(Struct, frozen=True, gc=False):
    """What a seat remembers of a shuffle: these identities are somewhere among these ids."""

    seat: int
    codes: tuple[str, ...]
    among: tuple[int, ...]


class State(Mutable, kw_only=True):
    """Plain data. A card is an id: an index into `codes`, `seen` and `pools`.

    Piles are tuples, so a copy shares them, and a script can remember one safely.
    """

    seats: int
    rng: int
    codes: list[str]
    """Each card's identity: its code in the catalogue."""
    seen: list[int]
    """For each card, a bit for every seat that knows its identity."""
    pools: tuple[int, ...]
    """Cards of one pool have one owner and one back, so they cannot be told apart face down."""
    traces: tuple[Trace, ...] = ()
    discoveries: int = 0
    """How many times a card that nobody knew has been seen."""
    log: list[Entry] = []

    def copy(self) -> Self:
        """An independent copy. A game extends this for each mutable field that it adds."""
        twin = self.__copy__()
        twin.codes = self.codes.copy()
        twin.seen = self.seen.copy()
        twin.log = self.log.copy()
        return twin
