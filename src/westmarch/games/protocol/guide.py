"""What the search bot needs to be told of a game."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal, Protocol, TypeVar, runtime_checkable

from msgspec import Struct

from westmarch.kernel.game import Game
from westmarch.kernel.records import Decision, Option
from westmarch.kernel.state import State

S = TypeVar("S", bound=State)

Line = tuple[Option, ...]
"""An answer to a decision: one option, or the rest of a run of picks with its DONE."""


class Feature(Struct, frozen=True):
    """One of the numbers by which a position is judged."""

    name: str
    sign: Literal[-1, 0, 1]
    """Whether more is worse or better, which the fit must respect; 0 if it is only context."""
    aspect: str = ""
    """A hint gives the message `hint-<game>-<aspect>` as its reason when features of this aspect decide."""


class Tuning(Struct, frozen=True):
    iterations: int
    """The playouts for one decision, at the middle level."""
    caution: float
    """By how many standard errors another line must beat the heuristic's."""
    margin: float
    """And by how much besides, in log-odds, to allow for the evaluation's faults."""


class Guide(Protocol[S]):
    """Every game that it is handed in a search has been resampled, so it may look at any card there."""

    @property
    def tuning(self) -> Tuning: ...

    @property
    def features(self) -> Sequence[Feature]: ...

    @property
    def weights(self) -> Path:
        """The file that `tools.fitting` writes."""

    def is_weighty(self, decision: Decision) -> bool:
        """Whether to search at all. If not, the heuristic answers."""

    def alternatives(self, table: Any, decision: Decision, usual: Line) -> Sequence[Line]:
        """The lines worth trying against the heuristic's, the likeliest first."""

    def clock(self, game: Game[S]) -> int:
        """It ticks whenever it reaches a new height. A position is judged at the first decision after a tick."""

    def horizon(self, game: Game[S]) -> int:
        """The time on the clock at which playouts from this decision stop."""

    def stamina(self, game: Game[S]) -> int:
        """How many choices may be played out for one decision here, so that it takes under two seconds."""

    def playout_choice(self, game: Game[S], decision: Decision) -> Option:
        """The heuristic's choice, as cheaply as it can be had, from what the deciding seat may know."""

    def measure(self, game: Game[S], seat: int) -> list[float]:
        """A number for each feature."""

    def settings(self, game: Game[S], seat: int) -> Sequence[str]:
        """Names for what shifts the odds and is no number, such as the scenario's stage."""

    def outcome(self, game: Game[S], seat: int) -> float:
        """Of a finished game, from 0 for a loss to 1 for a win."""


@runtime_checkable
class Counsellor(Protocol):
    """A guide whose rules of thumb are not the heuristic bot's. The search starts from them, and plays them out."""

    def counsel(self, table: Any, decision: Decision) -> Option: ...
