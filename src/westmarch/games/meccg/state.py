"""The data of a game."""

from typing import Self

from msgspec import field

from westmarch.games.meccg.terms import (
    FIRST_COMPANY,
    AttackKind,
    Bearing,
    CheckKind,
    Length,
    Outcome,
    Phase,
    RuleSet,
    Status,
    Until,
)
from westmarch.kernel import state as kernel
from westmarch.kernel.records import NOBODY, NOTHING, Record
from westmarch.kernel.state import Mutable
from westmarch.locale import Text

Pile = tuple[int, ...]

Path = tuple[tuple[str, str], ...]
"""Regions, each with its printed type. One that a site card lists but does not name is keyed `site#place`."""


class Use(Record, frozen=True):
    """An ability or a modifier, with all that was chosen for it."""

    ability: str
    card: int
    seat: int
    actor: int = NOTHING
    """The character who does it."""
    target: int = NOTHING
    """A card or a company."""
    choice: str = ""
    via: int = NOTHING
    """A further card: one that this is played with, or an identical one revealed from hand."""


class Link(Record, frozen=True):
    """A declared action in the chain of effects."""

    use: Use
    tally: int = 0
    """For a hazard that counts, how much of the hazard limit was used once it was declared."""
    passive: bool = False
    cancelled: bool = False


class Lasting(Record, frozen=True):
    use: Use
    until: Until


class Foe(Record, frozen=True):
    """An attack as printed, before any modifier."""

    code: str
    kind: AttackKind
    race: str
    strikes: int
    prowess: int
    body: int | None = None
    kin: tuple[str, ...] = ()
    """Its further races."""
    card: int = NOTHING
    company: int = NOTHING
    rivals: int = NOTHING
    """The attacking company, when one company fights another."""
    key: str = ""
    """For a creature: a region type, `region:` and a name, a site type, or `this-site` for a site by name."""
    each: bool = False
    chooses: bool = False
    """Whether the attacker chooses the defenders."""
    detainment: bool = False
    uncancellable: bool = False
    relentless: bool = False
    """Whether its strikes cannot be cancelled either."""
    lone: bool = False
    """Whether every strike is for one character: `victim`, once chosen."""
    victim: int = NOTHING
    wound_check: int | None = None
    """The modifier of the corruption check that each wounded character makes afterwards."""
    site: int = NOTHING
    tag: str = ""
    """Which of the site's automatic-attacks this is. A copy's tag is its original's, `+` and the copier's id."""
    isolated: bool = False
    """Whether it is what an effect has left of several attacks."""
    detains: Bearing = "all"
    """Whom its printed `detainment` is against. Once the attack begins, `detainment` is the verdict."""
    against: Bearing = "all"
    """Who has to face an automatic-attack."""
    deadly: bool = False
    """Whether a wound from it eliminates, without a body check."""
    bare: bool = False
    """Whether these are only strikes, and no attack."""


class Check(Record, frozen=True):
    """A roll about to be made."""

    kind: CheckKind
    character: int
    cause: str
    modifier: int = 0
    target: int = NOTHING
    """The card to be influenced."""
    above: int = 0
    """What an influence check must exceed."""
    bonuses: tuple[tuple[str, int], ...] = ()
    """What has been played or tapped to help it, by glossary term."""
    cancelled: bool = False
    hopeless: bool = False
    """Whether a body check is failed without a roll."""


class Roll(Record, frozen=True):
    seat: int
    dice: tuple[int, int]
    serial: int


class Strike(Record, frozen=True):
    target: int
    outcome: Outcome = "pending"
    excess: int = 0
    support: int = 0
    stays_untapped: bool = False
    skill_played: bool = False
    body_margin: int | None = None
    """By how much the roll of its body check exceeded the body of the defender."""
    striker: int = NOTHING
    """Who deals it, when one company fights another."""
    striker_stays_untapped: bool = False
    rolls: tuple[Roll, ...] = ()
    """Those made ahead of its result, when a player has a choice of two."""


class Attack(Mutable):
    foe: Foe
    open: bool
    """Whether actions that do not bear on it may be taken before and between its strikes."""
    cancelled: bool = False
    assigned: bool = False
    strikes: tuple[Strike, ...] = ()
    excess: int = 0
    current: int = -1
    """The strike whose sequence is under way."""
    outcome: Outcome = "pending"


class Piece(Mutable):
    """A card in play."""

    id: int
    code: str
    owner: int
    status: Status = "untapped"
    host: int = NOTHING
    """The card or the company that it lies with."""
    attached: Pile = ()
    company: int = NOTHING
    """A character's."""
    leader: int = NOTHING
    adrift: bool = False
    """Whether a character has lost his leader, and is under no influence until the organization phase."""
    idle: bool = False
    """Whether an item is borne but not in use."""
    partner: int = NOTHING
    """A card that is discarded when this one is."""
    played_at: str = ""
    """The code of a site, for a card that cannot be duplicated there."""
    since: int = 0
    """The state's `serial` when it came to be where it is."""
    trophies: Pile = ()
    """A character's. The cards themselves lie where they would go if he lost them: in `kills` or in `removed`."""


class Company(Mutable):
    id: int
    seat: int
    site: int
    members: Pile = ()
    attached: Pile = ()
    destination: int = NOTHING
    """Face down, and no piece, until its movement begins."""
    # The rest lasts for one turn.
    family: int = NOTHING
    """The company from whose splitting it comes, which may be itself."""
    origin: int = NOTHING
    """The site that it has left."""
    path: Path = ()
    en_route: bool = False
    moved: bool = False
    sent_back: bool = False
    done: bool = False
    """Whether it has had the current phase."""
    entered: bool = False
    base_limit: int = 0
    hazards: int = 0
    guarded: bool = False
    """Whether a card has been placed on guard in its movement phase."""
    on_guard: Pile = ()
    lurking: tuple[Use, ...] = ()
    """Creatures revealed on guard, which attack after the automatic-attacks."""
    halted_at: int = 0
    """The state's `serial` when its movement phase ended."""
    faced: tuple[Foe, ...] = ()
    extra_item: bool = False
    """Whether a minor item may be its very next play."""
    grounded: bool = False
    """Whether being sent back has cost it its site phase."""
    by_regions: bool = False
    """Whether its path was chosen region by region, rather than read from a site card."""


class Player(Mutable):
    deck_id: str
    """That of a Challenge Deck, or empty for a list that the opponent does not know."""
    deck_name: Text
    deck: Pile = ()
    hand: Pile = ()
    discard: Pile = ()
    sideboard: Pile = ()
    sites: Pile = ()
    used_sites: Pile = ()
    pool: Pile = ()
    """The starting characters and items. What set-up leaves here is out of the game."""
    kills: Pile = ()
    stored: Pile = ()
    enshrined: Pile = ()
    """The stored cards that were stored where they are worth more."""
    removed: Pile = ()
    exhaustions: int = 0
    avatar: str = ""
    """The code of the Wizard or the Ringwraith revealed."""
    minion: bool = False
    """Whether this is a Ringwraith player."""
    exploits: tuple[tuple[str, str], ...] = ()
    """The codes of each card scored that cannot be duplicated at a site, and of that site."""


class State(kernel.State, kw_only=True):
    """A card's pool is twice its owner's seat, plus one for a site."""

    rules: RuleSet
    length: Length
    players: list[Player]
    pieces: dict[int, Piece] = field(default_factory=dict)
    companies: dict[int, Company] = field(default_factory=dict)
    next_company: int = FIRST_COMPANY
    turn: int = 0
    active: int = 0
    phase: Phase = "untap"
    company: int = NOTHING
    """The one whose movement or site phase it is."""
    caller: int = NOBODY
    serial: int = 0
    """A counter that puts events in order."""
    chain: tuple[Link, ...] = ()
    declared: Pile = ()
    """Cards that have left a hand and have not yet resolved."""
    pending: tuple[Use, ...] = ()
    """Passive conditions that have been met, and wait for the next chain."""
    lasting: tuple[Lasting, ...] = ()
    attack: Attack | None = None
    checks: tuple[Check, ...] = ()
    roll: Roll | None = None
    notes: tuple[str, ...] = ()
    """What has happened this turn and limits what else may."""
    slain: tuple[tuple[str, int], ...] = ()
    """Each Dragon defeated, with the turn."""
    in_force: dict[str, tuple[Use, ...]] = field(default_factory=dict)
    """Derived: the modifiers, passive conditions and actions of the pieces and lasting effects, by hook."""

    def copy(self) -> Self:
        twin = super().copy()
        twin.players = [player.__copy__() for player in self.players]
        twin.pieces = {card: piece.__copy__() for card, piece in self.pieces.items()}
        twin.companies = {number: company.__copy__() for number, company in self.companies.items()}
        twin.attack = None if self.attack is None else self.attack.__copy__()
        twin.in_force = self.in_force.copy()
        return twin
