"""Decks: what they hold, how they are read and judged, and what they can be built from."""

from collections.abc import Mapping, Sequence
from typing import Final, Literal, Protocol

from msgspec import Struct
from msgspec.structs import replace

from westmarch.kernel.errors import WestmarchError
from westmarch.locale import Text

Picks = Mapping[str, str]
"""A user's answers for titles that were not understood: by a problem's `key`, a card's id, or "" for no card."""

ExportFormat = Literal["o8d", "text", "ringsdb"]

ProblemKind = Literal["corrected", "unknown", "ambiguous", "misread", "illegal", "unplayable"]
"""After an `unknown`, `ambiguous` or `misread` line the deck may lack cards, so no game accepts it."""


class DeckCard(Struct, frozen=True):
    id: str
    name: str
    count: int
    section: str


class Deck(Struct, frozen=True):
    name: Text
    cards: tuple[DeckCard, ...]


class DeckReport(Struct, frozen=True):
    """`legal` is by the tournament rules; `playable` is whether a game will accept the deck."""

    legal: bool
    playable: bool
    problems: tuple[Text, ...]


class Candidate(Struct, frozen=True):
    id: str
    label: Text
    """The title, and what tells this card from others that share it."""


class Problem(Struct, frozen=True):
    kind: ProblemKind
    message: Text
    line: int | None = None
    """From 1. A fault of a whole section has that of its heading, or else of its first card."""
    cards: tuple[str, ...] = ()
    """The ids of the cards at fault."""
    section: str | None = None
    key: str | None = None
    """Under which a pick settles it."""
    candidates: tuple[Candidate, ...] = ()
    """The likeliest first."""


_NOT_UNDERSTOOD: Final = ("unknown", "ambiguous", "misread")


class Reading(Struct, frozen=True):
    """What was made of a file or a pasted list."""

    game: str
    format: str
    deck: Deck
    problems: tuple[Problem, ...]
    legal: bool
    playable: bool

    def judged_again(self, before: "DeckRules", now: "DeckRules") -> "Reading":
        """By other rules than those that it was read under. A problem that remains keeps its line."""
        whole = not any(problem.kind in _NOT_UNDERSTOOD for problem in self.problems)
        old, new = before.review(self.deck), now.review(self.deck)
        gone = [problem.message for problem in old if problem not in new]
        kept = [problem for problem in self.problems if problem.message not in gone]
        added = [problem for problem in new if problem not in old and (whole or problem.cards)]
        return replace(self, problems=(*kept, *added), legal=whole and now.check(self.deck).legal)

    def whole_deck(self, file: str) -> Deck:
        """The deck, or WestmarchError for the first line that was not understood."""
        for problem in self.problems:
            if problem.kind in _NOT_UNDERSTOOD:
                line = problem.line or 1
                raise WestmarchError("decklist-refused", {"file": file, "line": line, "problem": problem.message})
        return self.deck


class Named(Struct, frozen=True):
    id: str
    name: Text


class Product(Struct, frozen=True):
    id: str
    name: Text
    group: Text
    """Its cycle, or the like."""


class Collectable(Struct, frozen=True):
    """A card that a deck may hold."""

    id: str
    name: Text
    products: tuple[str, ...]
    """All that print it."""
    kind: str
    colour: str
    """Its sphere or alignment."""
    cost: int | None
    traits: tuple[Text, ...]
    sections: tuple[str, ...]
    """Where it may go, its usual place first."""
    limit: int
    playable: bool


class Collection(Struct, frozen=True):
    """All that a deck builder offers, each list in the order in which it is shown."""

    cards: tuple[Collectable, ...]
    products: tuple[Product, ...]
    sections: tuple[Named, ...]
    kinds: tuple[Named, ...]
    colours: tuple[Named, ...]
    cost_name: Text
    """What the curve is drawn over."""
    hand_size: int
    """Of an opening hand, which is drawn from the section `deck`."""
    exports: tuple[ExportFormat, ...]


class DeckRules(Protocol):
    """What a game knows of the decks that its players bring."""

    @property
    def ready_made(self) -> Mapping[str, Deck]: ...

    def find(self, source: str) -> Deck:
        """The deck that an id or a path stands for in `new_game`, or WestmarchError."""

    def read(self, data: bytes, name: str) -> Deck:
        """The deck in a file of any format; or WestmarchError, also if one of its lines is not understood."""

    def check(self, deck: Deck) -> DeckReport: ...

    def review(self, deck: Deck) -> Sequence[Problem]:
        """The problems of `check`, with the cards at fault."""

    def under(self, rules: str) -> "DeckRules":
        """The same, judging by that value of `new_game`'s option `rules`; or WestmarchError."""

    def export(self, deck: Deck, export_format: ExportFormat) -> bytes:
        """A file that reads back equal, or WestmarchError for a format that the game lacks."""

    def collection(self) -> Collection: ...
