"""What the kernel needs to know of a game."""

from typing import Protocol, TypeVar, runtime_checkable

from msgspec import Struct

from westmarch.kernel.records import Decision, Record
from westmarch.kernel.run import Run
from westmarch.kernel.state import State

S = TypeVar("S", bound=State)


class Rules(Protocol[S]):
    @property
    def id(self) -> str: ...

    @property
    def state_type(self) -> type[S]: ...

    @property
    def record_types(self) -> tuple[type[Record], ...]:
        """The records, other than Option, that the game's scripts take and remember."""

    def table(self, state: S, seat: int, decision: Decision | None) -> Struct:
        """What the seat sees, built from what it may see. `decision` is given only if it is this seat's."""

    def prepare_to_save(self, state: S) -> None:
        """Empty, on a copy of the state, whatever `restore` can derive."""

    def restore(self, state: S) -> None:
        """Check a state that came from a save, raising ValueError with the fault, and derive what was left out."""

    def mend_resampled(self, state: S, seat: int) -> None:
        """Rearrange freshly dealt identities to fit what the seat can deduce from the rules."""


@runtime_checkable
class SecretChoices(Protocol[S]):
    """Rules under which a seat chooses among cards that an opponent cannot see."""

    def forget_secret_choices(self, run: Run[S], seat: int) -> list[str]:
        """Before identities are dealt again, leave no sign in ids, piles or frames of which cards others chose.

        A choice of many that is under way is taken back. Returns its verbs so far, to be chosen again at random.
        """


def require(holds: bool, subject: str) -> None:
    """One of the checks of `Rules.restore`."""
    if not holds:
        raise ValueError(f"something is wrong with {subject}")
