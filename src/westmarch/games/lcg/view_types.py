"""The shapes of the Card Game's table and card faces, as the client and the heuristic bot receive them."""

from typing import Literal

from msgspec import Struct

from westmarch.games.lcg.terms import AbilityKind, Mode, Moment, Phase, StatName
from westmarch.kernel.records import Message
from westmarch.locale import Text


class AbilityText(Struct, frozen=True):
    key: str
    kind: AbilityKind
    text: Text


class CardFace(Struct, frozen=True):
    """What is printed on a card, with our reminder text."""

    code: str
    name: Text
    type: str
    sphere: str | None
    unique: bool
    cost: int | Literal["X"] | None
    threat_cost: int | None
    stats: dict[StatName, int]
    victory: int | None
    stage: int | None
    traits: tuple[str, ...]
    """In English. The glossary has a term `trait:<name>` for each."""
    keywords: tuple[str, ...]
    """In English, each with its number if it has one: `Surge`, `Doomed 1`."""
    abilities: tuple[AbilityText, ...]
    signs: dict[str, str] = {}
    """What is printed in place of a stat, such as X."""
    escape: int | None = None
    corner: str | None = None
    printed_type: str | None = None
    """Where it says more than `type`."""


class Part(Struct, frozen=True, gc=False):
    """One modifier of a number, and the code of the card that it comes from."""

    source: str
    amount: int


class Stat(Struct, frozen=True, gc=False):
    value: int
    base: int
    parts: tuple[Part, ...] = ()


class CardView(Struct, omit_defaults=True, gc=False):
    """A card wherever it lies. Only a card on the table has more than an id and a code."""

    id: int
    code: str | None
    """None if the seat does not know it."""
    face_down: bool = False
    """With a code, the seat knows what the card is all the same: a prisoner, a shadow card that it has looked at."""
    exhausted: bool = False
    committed: bool = False
    damage: int = 0
    progress: int = 0
    resources: int = 0
    controller: int | None = None
    stats: dict[StatName, Stat] = {}
    spheres: tuple[str, ...] = ()
    """The spheres that a hero's resources can pay for."""
    gained_traits: tuple[str, ...] = ()
    gained_keywords: tuple[str, ...] = ()
    really: str | None = None
    """What it prints, if it counts as another card and the seat knows."""
    blank: bool = False
    immune: bool = False
    counts_as_engaged: tuple[int, ...] = ()
    """For an enemy in the staging area, with which seats."""
    price: int | None = None
    """For a card in hand, what it costs now, if that is not what it prints."""
    attachments: "tuple[CardView, ...]" = ()
    """They include an objective that this card guards."""
    shadows: "tuple[CardView, ...]" = ()
    will_attack: bool = False
    """An engaged enemy that is yet to attack this round, and is able to."""
    will_engage: bool = False
    """An enemy in the staging area that some player's threat would draw out."""


class DeckView(Struct, gc=False):
    size: int
    known: tuple[CardView, ...]
    """The cards on top that the seat knows, topmost first."""
    attachments: tuple[CardView, ...] = ()


class PlayerView(Struct, gc=False):
    seat: int
    deck_name: Text
    tournament_legal: bool
    threat: int
    eliminated: bool
    heroes: tuple[CardView, ...]
    allies: tuple[CardView, ...]
    engaged: tuple[CardView, ...]
    hand: tuple[CardView, ...]
    deck: DeckView
    discard: tuple[CardView, ...]
    """Topmost last."""


class PartyView(Struct, gc=False):
    """A staging area other than the one being played."""

    seats: tuple[int, ...]
    quest: CardView
    active: tuple[CardView, ...]
    staging: tuple[CardView, ...]
    staging_threat: Stat
    willpower: int


class TrialView(Struct, gc=False):
    """An escape test, with the characters picked so far."""

    code: str
    seats: tuple[int, ...]
    stat: StatName
    cards: int
    characters: tuple[int, ...]
    strength: int
    chances: tuple[tuple[int, float], ...] = ()
    """Each total of Escape that can be dealt, with its chance."""
    success: float = 0.0


class AttackView(Struct, gc=False):
    enemy: int
    seat: int
    by_enemy: bool
    characters: tuple[int, ...]
    """The defenders of an enemy's attack, or the attackers in a player's."""
    attack: int
    defense: int
    lethal: bool = False
    """Whether, as things stand, it destroys the enemy or the defender."""
    harmless: bool = False
    """Whether an effect keeps all its damage off."""
    target: int | None = None
    """The character that it is made against, if it is not against a player."""


class Blow(Struct, gc=False):
    """The damage that a card would take if it were chosen."""

    card: int
    damage: int
    lethal: bool


class Outlook(Struct, gc=False):
    """The odds of the quest. They count modified threat, Surge, Guarded and Ambush, and nothing triggered."""

    reveals: int
    """How many cards the staging step is yet to reveal."""
    chances: tuple[tuple[int, float], ...]
    """Each amount of threat that they can add, with its chance."""
    success: float
    failure: float


class Hindrance(Struct, gc=False):
    """Why a card cannot be used in the decision at hand."""

    card: int
    why: Message


class Score(Struct, frozen=True):
    """One scenario's score. Lower is better."""

    scenario: str
    threat: int
    dead_heroes: int
    damage: int
    victory_points: int
    rounds: int
    by_rulebook: int
    total: int
    """With the FAQ's 10 points for each completed round."""


class LcgTable(Struct, gc=False):
    scenario: str
    mode: Mode
    round: int
    phase: Phase
    moment: Moment | None
    """The action window that is open, if one is."""
    first_player: int
    threat_limit: int
    players: tuple[PlayerView, ...]
    quest: CardView | None
    active: tuple[CardView, ...]
    staging: tuple[CardView, ...]
    staging_threat: Stat
    willpower: int
    """Of the committed characters, and of those picked to be."""
    encounter_deck: DeckView
    encounter_discard: tuple[CardView, ...]
    victory_display: tuple[CardView, ...]
    set_aside: tuple[CardView, ...]
    removed: tuple[CardView, ...]
    resolving: tuple[CardView, ...]
    """Cards in mid-air: being played or revealed, or a shadow card that attacks."""
    offered: tuple[CardView, ...]
    """Cards that the seat may pick from a deck or a discard pile."""
    attack: AttackView | None
    scores: tuple[Score, ...]
    """Of each scenario won so far."""
    outlook: Outlook | None = None
    blows: tuple[Blow, ...] = ()
    hindrances: tuple[Hindrance, ...] = ()
    victory_points: int = 0
    trial: TrialView | None = None
    elsewhere: tuple[PartyView, ...] = ()
    quest_stat: StatName = "willpower"
    """What `willpower` is a total of, which Battle and Siege change."""
    locate_chance: float | None = None
    """During a locate test, the chance that the next card passes it."""
