"""The Card Game as plain data."""

from typing import Final, Self

from msgspec import Struct, field

from westmarch.games.lcg.terms import EventKind, Manner, Mode, Moment, Owed, Period, Phase, StatName, Zone
from westmarch.games.lcg.view_types import Score
from westmarch.kernel import state as kernel
from westmarch.kernel.records import NOBODY, NOTHING, Record
from westmarch.kernel.state import Mutable
from westmarch.locale import Text

ENCOUNTER: Final = NOBODY
"""The owner, and so the pool, of encounter and quest cards. A player card's pool is its owner's seat."""

IN_PLAY: Final = frozenset({"play", "engaged", "staging", "active", "quest", "attached", "on-deck", "attacking"})
OUT_OF_PLAY: Final = frozenset({"aside", "suspended"})
CHARACTERS: Final = frozenset({"Hero", "Ally"})
THREAT_LIMIT: Final = 50
MOST_PLAYERS: Final = 4


class Event(Record, frozen=True):
    """Something that has happened, or is about to: to which cards, to which player, by how much."""

    kind: EventKind
    cards: tuple[int, ...] = ()
    seat: int = NOBODY
    amount: int = 0
    other: int = NOTHING
    by: tuple[int, ...] = ()
    """What causes it: the card whose ability it is, or those that deal combat damage."""
    manner: Manner = ""
    hit_points_left: int = 0
    """After damage. Below zero, the excess."""


class Use(Record, frozen=True):
    """An ability or a modifier, with what its pronouns stand for."""

    ability: str
    card: int
    seat: int
    event: Event | None = None
    chosen: int = NOTHING
    chosen_seat: int = NOBODY
    x: int = 0
    pinned: int = NOTHING
    """The one card that a lasting effect was fixed on. A modifier's amount was then fixed too, in `x`."""
    those: tuple[int, ...] = ()
    it: int = NOTHING
    """The card that a condition is being tried on."""
    moment: Moment | None = None
    """The window at which an action is taken."""


class Bill(Record, frozen=True):
    """Resources of a sphere that a player owes, for the card of that code or for its ability."""

    seat: int
    amount: int
    sphere: str
    code: str
    card: int = NOTHING
    """The card being played, if one is."""
    pools: int = 1


class Lasting(Record, frozen=True):
    use: Use
    until: Period
    attack_depth: int


class Attack(Record, frozen=True):
    enemy: int
    seat: int
    by_enemy: bool
    characters: tuple[int, ...] = ()
    """Its defenders if it is by the enemy, otherwise its attackers."""
    on_staging_area: bool = False
    undefended: bool = False
    """Whether it counts as undefended, whoever was declared."""
    target: int = NOTHING
    """The character that it is made against, if it is not against a player."""


class Piece(Mutable, omit_defaults=True, gc=False):
    """A card on the table."""

    id: int
    code: str
    """What it counts as, which for a face-down card is not its identity."""
    type: str
    zone: Zone
    serial: int = 0
    """Tells one stay on the table from the next."""
    controller: int = NOBODY
    area: int = NOBODY
    """The player that it is engaged with, or on whose deck it lies."""
    host: int = NOTHING
    attachments: tuple[int, ...] = ()
    shadows: tuple[int, ...] = ()
    shadows_turned: int = 0
    face_down: bool = False
    exhausted: bool = False
    committed: bool = False
    damage: int = 0
    progress: int = 0
    resources: int = 0


class Trial(Record, frozen=True):
    """An escape test."""

    code: str
    """Of the card that calls for it."""
    seats: tuple[int, ...]
    stat: StatName
    cards: int
    """How many encounter cards it deals."""
    characters: tuple[int, ...] = ()


class Party(Struct, frozen=True):
    """Players who share a staging area, while another party is played. Its pieces are copied when it returns."""

    seats: tuple[int, ...]
    pieces: tuple[Piece, ...]
    quest: int
    lasting: tuple[Lasting, ...]
    notes: tuple[tuple[Period, str], ...]
    owes: Owed


class Piles(Mutable, kw_only=True, gc=False):
    deck: tuple[int, ...] = ()
    """Topmost first."""
    discard: tuple[int, ...] = ()
    """Topmost last."""
    hand: tuple[int, ...] = ()


class Player(Piles, kw_only=True):
    deck_name: Text
    tournament_legal: bool
    threat: int = 0
    starting_threat: int = 0
    eliminated: bool = False
    away: bool = False
    """At another staging area than the one being played, and so as good as absent."""


class State(kernel.State, kw_only=True):
    """Each card is in one place: a piece, a shadow card of a piece, or a pile."""

    mode: Mode
    scenario: str
    scenarios_ahead: tuple[str, ...] = ()
    scores: tuple[Score, ...] = ()
    round: int = 0
    phase: Phase = "setup"
    first_player: int = 0
    players: list[Player]
    encounter: Piles
    pieces: dict[int, Piece] = field(default_factory=dict)
    last_serial: int = 0
    quest: int = NOTHING
    changing_stage: bool = False
    quest_deck: tuple[int, ...] = ()
    victory: tuple[int, ...] = ()
    removed: tuple[int, ...] = ()
    box: tuple[int, ...] = ()
    """Cards that this scenario does not use, or no longer does."""
    departed: dict[int, Piece] = field(default_factory=dict)
    """How the cards that left the table this phase last stood. Replaced whole, never changed."""
    attacks: tuple[Attack, ...] = ()
    """Those under way, innermost last."""
    trials: tuple[Trial, ...] = ()
    apart: tuple[Party, ...] = ()
    """The parties that are not being played. The rest of the state is as if they did not exist."""
    owes: Owed = ""
    token: int = NOBODY
    """While there are parties, who really holds the first-player token."""
    last_attack: Attack | None = None
    impending: tuple[Event, ...] = ()
    """The changes that are about to be made, as abilities have altered them so far, innermost last."""
    removals: int = 0
    """How many cards are half way off the table. Nothing settles until they are gone."""
    causes: tuple[str, ...] = ()
    """The codes of the cards whose abilities are resolving, innermost last."""
    lasting: tuple[Lasting, ...] = ()
    notes: tuple[tuple[Period, str], ...] = ()
    """What the rules must remember, and for how long: the uses of a limited ability, the enemies that have attacked."""
    in_force: dict[str, tuple[Use, ...]] = field(default_factory=dict)
    """Abilities, modifiers and heroes' pools, by what they wait for or bear on. Derived from `pieces` and `lasting`."""

    def copy(self) -> Self:
        twin = super().copy()
        twin.players = [player.__copy__() for player in self.players]
        twin.encounter = self.encounter.__copy__()
        twin.pieces = {card: piece.__copy__() for card, piece in self.pieces.items()}
        twin.in_force = self.in_force.copy()
        return twin
