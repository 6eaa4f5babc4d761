"""The shapes of the board game's table, as the client and the heuristic bot receive it."""

from msgspec import Struct

from westmarch.games.knizia.components import CardFacts, HobbitFacts, PlaceFacts
from westmarch.games.knizia.state import Cost
from westmarch.games.knizia.terms import Activity, Back, Colour, DieFace, Token, WhyNot


class KniziaFace(Struct, frozen=True):
    """An entry of the glossary's faces, by id. The glossary's terms have each name, and under `<id>:text` each text."""

    facts: CardFacts | HobbitFacts | PlaceFacts
    events: tuple[str, ...] = ()
    """A place's events, in order."""


class KniziaCard(Struct, gc=False):
    """A card or a tile. `code` is None if the seat does not know it."""

    id: int
    code: str | None
    back: Back
    why_not: WhyNot | None = None
    """Only in the hand of the seat that is deciding."""


class KniziaHobbit(Struct, gc=False):
    seat: int
    character: str
    corruption: int
    shields: int
    tokens: tuple[Token, ...]
    eliminated: bool
    hand: tuple[KniziaCard, ...]
    fatal_faces: int
    """Of the die's six, on how many a roll by this hobbit would eliminate somebody."""


class KniziaOffer(Struct, gc=False):
    seat: int
    card: KniziaCard | None
    token: Token | None
    shields: int
    guidance: bool


class KniziaBill(Struct, gc=False):
    """The cost being collected. What is offered is still in its owners' hands."""

    cost: Cost
    payer: int | None
    """None if the group pays together."""
    offers: tuple[KniziaOffer, ...]
    owed: int


class KniziaTable(Struct, gc=False):
    open_hands: bool
    turn: int
    place: str
    markers: dict[Activity, int]
    event: int
    """How many of the place's events have been reached."""
    score: int
    sauron: int
    sauron_start: int
    bearer: int | None
    """None at Mount Doom."""
    ring_used: bool
    active: int
    played: tuple[Colour, ...]
    hobbits: tuple[KniziaHobbit, ...]
    gandalf: tuple[str, ...]
    features: tuple[str, ...]
    """The feature cards that can still be won on this board."""
    deck: int
    discard: tuple[KniziaCard, ...]
    """Topmost last."""
    revealed: tuple[KniziaCard, ...]
    tiles: int
    sundial_chance: float
    """That a sundial is turned before the next activity tile."""
    next_tiles: tuple[KniziaCard, ...]
    """Those on top of the pile that the seat has foreseen, topmost first."""
    turned_tiles: tuple[KniziaCard, ...]
    """Latest last."""
    die: DieFace | None
    roller: int | None
    rolls: int
    bill: KniziaBill | None
    ominous: bool
    """Whether the seat is deciding about something that could cost a hobbit or the game."""
    averting: tuple[str, ...]
    """The powers on offer that would cancel what the window stands before, and so take a standing answer."""
    why_not: dict[str, WhyNot]
    """For `gandalf`, his cards and `the-ring`, where the deciding seat cannot use them."""
