"""A game, as the registry hands it out."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, Protocol, TypeVar

from msgspec import Struct

from westmarch.games.protocol.decks import DeckRules
from westmarch.kernel.game import Game
from westmarch.kernel.records import NOBODY, NOTHING, Decision, Message, Option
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


class Scenario(Struct, frozen=True):
    """A playable scenario, as a picker offers it. Its title is the term for its id."""

    id: str
    group: Text
    difficulty: int | None
    """The publisher's rating out of 10, where it is known."""
    scenery: tuple[str, ...]
    """Words for where it takes place, the most telling first, from which a client may choose a picture."""


class Glossary(Struct, frozen=True):
    """The fixed words and faces that views and logs refer to by key."""

    terms: dict[str, Text]
    faces: dict[str, Any]
    scenarios: tuple[Scenario, ...] = ()


class Particulars(Struct, frozen=True):
    """What a record of finished games is grouped by."""

    scenario: Text
    """With the mode or the difficulty."""
    decks: tuple[Text, ...]
    """One for each seat, or none."""


class Correction(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A change made by hand, for a card that we got wrong or a house rule. The game gives the fields their meaning."""

    verb: str
    card: int = NOTHING
    seat: int = NOBODY
    detail: str = ""
    amount: int = 0


class Correctable(Struct, frozen=True):
    """Something on the table, and the ways in which it can be corrected."""

    group: Message
    name: Message
    ways: tuple[tuple[Message, Correction], ...]
    """Where a way's `amount` is not 0, any other may be put in its place."""


class Corrections(Protocol[S]):
    def menu(self, game: Game[S], seat: int) -> Sequence[Correctable]:
        """It names nothing that the seat does not know."""

    def sentence(self, game: Game[S], seat: int, correction: Correction) -> Message:
        """What the other seats are asked to accept, which names no hidden card; or WestmarchError."""

    def correct(self, game: Game[S], seat: int, correction: Correction) -> Game[S]:
        """A new game, with the change made and logged; or WestmarchError."""


class Stops(Struct, frozen=True, forbid_unknown_fields=True):
    """Where one person wants the table to stop, beyond what it does by itself."""

    hold: bool = False
    """At every window."""
    moments: tuple[str, ...] = ()
    responses: dict[str, Literal["always", "never"]] = {}
    """Standing answers to optional responses, by the term for the ability."""


class Pacing(Protocol[S]):
    def stop_points(self) -> Sequence[tuple[str, Message]]:
        """What `Stops.moments` may hold, each with its name."""

    def automatic_choice(self, game: Game[S], stops: Stops) -> Option | None:
        """What a table chooses unasked for the deciding seat, by routine and by that person's wishes."""

    def is_telling(self, game: Game[S]) -> bool:
        """From public information: whether stopping here, or not, could tell an opponent about hidden cards."""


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

    @property
    def competitive(self) -> bool:
        """Whether the seats play against each other."""

    @property
    def corrections(self) -> Corrections[S]: ...

    @property
    def pacing(self) -> Pacing[S]: ...

    def public_table(self, state: S) -> Struct:
        """What a spectator sees, laid out as for seat 0."""

    def particulars(self, game: Game[S]) -> Particulars: ...

    def octgn_ids(self) -> Mapping[str, str]:
        """The code of each card, by the id that OCTGN's image packs use."""

    def new_game(self, seed: int, options: Mapping[str, object]) -> Game[S]:
        """Among the options, each of `decks` is a Deck, the id of a ready-made one, or a path."""

    def turn(self, game: Game[S]) -> int: ...

    def title(self, game: Game[S]) -> Text:
        """What to call the game in a list of saved ones."""

    def listing(self, topic: Topic) -> Sequence[Listed]: ...

    def glossary(self) -> Glossary: ...

    def printed_facts(self, code: str) -> Mapping[str, str | Text]:
        """Of a listed card that is not playable. The message `<game>-fact` names each key."""

    def routine_choice(self, game: Game[S]) -> Option | None:
        """What a table may choose unasked, at a window where nothing that the seat holds is timely."""

    def heuristic(self, table: Any, decision: Decision) -> Option:
        """A sensible choice, from the deciding seat's view alone."""
