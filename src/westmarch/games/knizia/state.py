"""The board game as plain data. Cards, tiles and face-down shields are all the kernel's cards."""

from typing import Final, Self

from msgspec import field

from westmarch.games.knizia.terms import Activity, Colour, DieFace, HarmKind, Symbol, Token
from westmarch.kernel import state as kernel
from westmarch.kernel.records import NOBODY, NOTHING, Record
from westmarch.kernel.state import Mutable


class Harm(Record, frozen=True):
    """What is about to befall a hobbit, or with `sauron`, all of them."""

    kind: HarmKind = "none"
    seat: int = NOBODY
    amount: int = 0


NO_HARM: Final = Harm()


class Cost(Record, frozen=True):
    symbols: tuple[Symbol, ...] = ()
    cards: int = 0
    """Of any kind, whatever their symbols."""
    tokens: tuple[Token, ...] = ()
    any_tokens: int = 0
    shields: int = 0
    named_card: str = ""
    or_shields: int = 0
    """If not 0, this many shields settle the whole cost instead."""
    one_symbol_a_card: bool = False


class Offer(Record, frozen=True):
    """One seat's part of a cost: a card, a token, some shields, or a call on Gandalf's Guidance."""

    seat: int
    card: int = NOTHING
    token: Token | None = None
    shields: int = 0
    guidance: bool = False


class Bill(Record, frozen=True):
    """A cost being collected. Nothing offered is spent until the whole is."""

    cost: Cost
    payer: int = NOBODY
    """NOBODY if the group pays together."""
    offers: tuple[Offer, ...] = ()


class Hobbit(Mutable, gc=False):
    character: str
    hand: tuple[int, ...] = ()
    corruption: int = 0
    shields: int = 0
    tokens: tuple[Token, ...] = ()
    eliminated: bool = False


class State(kernel.State, kw_only=True):
    open_hands: bool
    hobbits: list[Hobbit]
    sauron: int
    sauron_start: int
    bearer: int = NOBODY
    """NOBODY at Mount Doom."""
    ring_used: bool = False
    active: int = 0
    turn: int = 0
    place: str
    markers: dict[Activity, int] = field(default_factory=dict)
    """The position on each of the board's tracks. Replaced whole, never changed."""
    event: int = 0
    """How many of this place's events have been reached."""
    score: int = 0
    played: tuple[Colour, ...] = ()
    """The colours of the cards that the active player has played this turn."""
    die: DieFace | None = None
    roller: int = NOBODY
    rolls: int = 0
    bill: Bill | None = None
    causes: tuple[str, ...] = ()
    """The terms for what is resolving, innermost last."""
    gandalf: tuple[str, ...]
    """The Gandalf cards not yet used."""
    yellow_cards: tuple[str, ...] = ()
    """Those that may be in a hand, as far as everyone knows: dealt, and not yet discarded."""
    deck: tuple[int, ...]
    """Topmost first, like `tiles` and `big_shields`."""
    discard: tuple[int, ...] = ()
    revealed: tuple[int, ...] = ()
    features: tuple[int, ...]
    """The feature cards that have yet to be dealt or won."""
    gone: tuple[int, ...] = ()
    tiles: tuple[int, ...]
    turned_tiles: tuple[int, ...] = ()
    """Latest last."""
    big_shields: tuple[int, ...]

    def copy(self) -> Self:
        twin = super().copy()
        twin.hobbits = [hobbit.__copy__() for hobbit in self.hobbits]
        return twin
