"""All that code outside `games` may know of a game."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, Protocol, TypeVar

from msgspec import Struct

from westmarch.kernel.game import Game
from westmarch.kernel.records import Decision, Option
from westmarch.kernel.rules import Rules
from westmarch.kernel.state import State
from westmarch.locale import Text

S = TypeVar("S", bound=State)

Topic = Literal["cards", "scenarios", "decks"]


class Listed(Struct, frozen=True):
    """A card, a scenario or a ready-made deck. `name_fr` is None where no French title is known."""

    id: str
    name: str
    name_fr: str | None
    playable: bool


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


class Glossary(Struct, frozen=True):
    """The fixed words and faces that views and logs refer to by key."""

    terms: dict[str, Text]
    faces: dict[str, Any]


class DeckRules(Protocol):
    """What a game knows of the decks that its players bring."""

    @property
    def ready_made(self) -> Mapping[str, Deck]: ...

    def find(self, source: str) -> Deck:
        """The deck that an id or a path stands for in `new_game`, or WestmarchError."""

    def read(self, data: bytes, name: str) -> Deck:
        """Parse a deck file's bytes, or raise WestmarchError."""

    def check(self, deck: Deck) -> DeckReport: ...


class GameDefinition(Rules[S], Protocol[S]):
    @property
    def decks(self) -> DeckRules | None:
        """None for a game whose players bring no deck."""

    @property
    def wire_types(self) -> tuple[type[Struct], ...]:
        """The types of the game's table and faces, from which the client's are generated."""

    @property
    def turn_cap(self) -> int:
        """No real game lasts this many turns; a simulated one that does has stalled."""

    def new_game(self, seed: int, options: Mapping[str, object]) -> Game[S]:
        """Among the options, each of `decks` is a Deck, the id of a ready-made one, or a path."""

    def turn(self, game: Game[S]) -> int: ...

    def title(self, game: Game[S]) -> Text:
        """What to call the game in a list of saved ones."""

    def listing(self, topic: Topic) -> Sequence[Listed]: ...

    def glossary(self) -> Glossary: ...

    def routine_choice(self, game: Game[S]) -> Option | None:
        """What a table may choose unasked, at a window where nothing that the seat holds is timely."""

    def heuristic(self, table: Any, decision: Decision) -> Option:
        """A sensible choice, from the deciding seat's view alone."""
