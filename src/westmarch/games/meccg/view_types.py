"""What a seat sees. Strings that name things are terms of the glossary.

An option at a window is declared whole. Its `card` is the card played or used, its `detail` the ability's key, which
is also the term for its text, and its `targets` are the actor, the target, the choice and the further card of a `Use`.
An id from 1000 up is a company's. `docs/middle-earth-internals.md` lists the verbs.
"""

from typing import Literal

from msgspec import Struct

from westmarch.games.meccg.catalogue import Facts, Region
from westmarch.games.meccg.terms import AttackKind, CheckKind, Length, Moment, Outcome, Phase, RuleSet, Status, Until
from westmarch.kernel.records import Message
from westmarch.locale import Text

Unusable = Literal["other-side", "ringwraith"]
"""Why an item does nothing for its bearer: it is of the other side, or he is a Ringwraith."""

Hindrance = Literal["too-large", "ill-matched", "no-mode", "from-darkhaven", "to-darkhaven"]
"""What keeps a company where it is, or narrows where a Ringwraith's may go."""


class MeccgParagraph(Struct, frozen=True):
    key: str
    text: Text


class MeccgFace(Struct, frozen=True):
    """A playable card, by its code; or a region of the map, by `region:` and its English name."""

    facts: Facts | None = None
    paragraphs: tuple[MeccgParagraph, ...] = ()
    """Reminder text for whatever the facts do not say."""
    region: Region | None = None
    minion_passages: tuple[str, ...] = ()
    """The regions that adjoin this one for minions only."""


class MeccgSum(Struct, frozen=True):
    value: int
    base: int
    parts: tuple[tuple[str, int], ...] = ()
    """Each modifier's cause and amount."""


class MeccgStats(Struct, frozen=True):
    """Of a character or an ally in play."""

    prowess: MeccgSum
    body: MeccgSum
    corruption: MeccgSum
    influence: MeccgSum
    free_influence: int
    mind: int
    skills: tuple[str, ...]
    check_modifier: int
    """To corruption checks."""
    mode: str = ""
    """A Ringwraith's."""
    is_leader: bool = False


class MeccgCard(Struct, frozen=True):
    """A card that the seat knows. Those that it does not are only counted, so no id can give one away."""

    id: int
    code: str
    owner: int
    status: Status = "untapped"
    attached: "tuple[MeccgCard, ...]" = ()
    """Items, allies and events."""
    stats: MeccgStats | None = None
    leader: int | None = None
    adrift: bool = False
    idle: bool = False
    unusable: Unusable | None = None
    trophies: "tuple[MeccgCard, ...]" = ()
    """They are also in their player's `kills` or in the other's `removed`."""


class MeccgFoe(Struct, frozen=True):
    code: str
    kind: AttackKind
    race: str
    strikes: MeccgSum
    prowess: MeccgSum
    body: MeccgSum | None
    each: bool
    chooses: bool
    detainment: bool
    """Against the company concerned."""
    key: str
    tag: str
    passes_by: bool = False
    """Whether it is an automatic-attack that this company, as it now is, does not face."""


class MeccgSite(Struct, frozen=True):
    card: MeccgCard
    type: str
    hoard: bool
    attacks: tuple[MeccgFoe, ...]


class MeccgStretch(Struct, frozen=True):
    """A region of a path. `key` is what an option's choice calls it; `region` is None where it has no name."""

    key: str
    region: str | None
    type: str


class MeccgCompany(Struct, frozen=True):
    id: int
    seat: int
    size: int
    characters: tuple[MeccgCard, ...]
    events: tuple[MeccgCard, ...]
    site: MeccgSite
    leaving: bool
    """Whether it has a new site, known or face down."""
    destination: MeccgSite | None
    path: tuple[MeccgStretch, ...]
    reach: int
    """How many regions it may cross."""
    en_route: bool
    entered: bool
    done: bool
    hazard_limit: MeccgSum | None
    """During its movement phase."""
    hazards: int
    guards: int
    """How many cards lie on guard against it."""
    on_guard: tuple[MeccgCard, ...]
    """Those of them that the seat knows."""
    faced: tuple[str, ...]
    """The races of this turn's attacks."""
    bearing: Literal["hero", "covert", "overt"] = "hero"
    hindrance: Hindrance | None = None


class MeccgScore(Struct, frozen=True):
    points: dict[str, int]
    """By category, before doubling."""
    total: int
    """Their sum, less the penalty for a lost Wizard."""
    at_council: int
    """What they would come to at the Council, leaving out the cards in the opponent's hand."""


class MeccgPlayer(Struct, frozen=True):
    """The piles of the other seat are empty but for their counts, and for a top discard that lies face up."""

    seat: int
    deck_id: str
    deck_name: Text
    hand: tuple[MeccgCard, ...]
    discard: tuple[MeccgCard, ...]
    sideboard: tuple[MeccgCard, ...]
    sites: tuple[MeccgCard, ...]
    used_sites: tuple[MeccgCard, ...]
    counts: dict[str, int]
    """Of `deck`, `hand`, `discard`, `sideboard`, `sites` and `used_sites`."""
    hand_size: int
    factions: tuple[MeccgCard, ...]
    events: tuple[MeccgCard, ...]
    """Those in play that lie with no card or company."""
    kills: tuple[MeccgCard, ...]
    stored: tuple[MeccgCard, ...]
    removed: tuple[MeccgCard, ...]
    free_influence: int
    """General influence; below 0 while characters exceed it."""
    exhaustions: int
    score: MeccgScore
    minion: bool = False
    """Whether this is a Ringwraith player."""


class MeccgEffect(Struct, frozen=True):
    """A link of the chain, or a lasting effect. A card going on guard has neither `card` nor `code` for its victim."""

    ability: str
    seat: int
    card: int | None
    code: str | None
    actor: int | None
    target: int | None
    choice: str
    cancelled: bool = False
    until: Until | None = None
    chance: float | None = None
    """For a link that calls for a roll: that it goes the way of the player who declared it."""


class MeccgStrike(Struct, frozen=True):
    target: int
    outcome: Outcome
    current: bool
    prowess: MeccgSum | None
    """The defender's against it, while it is pending."""
    stays_untapped: bool
    win: float
    wound: float
    """The chances that the roll beats the strike, and that it falls short."""
    striker: int | None = None
    """Who deals it, when one company fights another."""
    striker_prowess: MeccgSum | None = None
    striker_stays_untapped: bool = False
    if_wounded: dict[str, float] = {}
    """The chances that his body check would then leave him `eliminated`, `discarded` or `returned` to hand."""


class MeccgAttack(Struct, frozen=True):
    foe: MeccgFoe
    card: int | None
    company: int
    cancelled: bool
    assigned: bool
    strikes: tuple[MeccgStrike, ...]
    excess: int
    rivals: int | None = None
    """The attacking company, when one fights another."""


class MeccgCheck(Struct, frozen=True):
    kind: CheckKind
    character: int
    cause: str
    target: int | None
    modifier: MeccgSum
    above: int
    """What the modified roll must exceed."""
    chance: float
    """That the character passes; for a body check, that he is eliminated."""
    fates: dict[str, float] = {}
    """A minion's other chances: `tapped` as he passes, or `discarded` or `returned` to hand by a body check."""


class MeccgRoll(Struct, frozen=True):
    seat: int
    dice: tuple[int, int]
    serial: int


class MeccgTable(Struct, frozen=True):
    seat: int
    length: Length
    turn: int
    active: int
    phase: Phase
    moment: Moment | None
    """The window that is open for this seat."""
    company: int | None
    caller: int | None
    points_to_call: int
    exhaustions_to_end: int
    players: tuple[MeccgPlayer, ...]
    companies: tuple[MeccgCompany, ...]
    chain: tuple[MeccgEffect, ...]
    """The first declared comes first."""
    resolving: tuple[MeccgCard, ...]
    """Face-up cards that have left a hand and are not yet in play or discarded, and creatures waiting to attack."""
    lasting: tuple[MeccgEffect, ...]
    attack: MeccgAttack | None
    check: MeccgCheck | None
    roll: MeccgRoll | None
    offered: tuple[MeccgCard, ...]
    """The cards of this seat's options that lie in a pile other than its hand."""
    odds: dict[int, float]
    """For the options that lead to a roll, by their place in the decision: the chance that it goes well."""
    why_not: dict[int, Message]
    """For the cards in hand, and those in play that have an action, that this seat's window does not offer."""
    playable_at: dict[int, tuple[str, ...]]
    """For the characters and resources in hand that need a site: the codes of the seat's sites that would do."""
    routes: dict[int, tuple[MeccgStretch, ...]] = {}
    """For the routes on offer, by their place in the decision: what each crosses, with the types now in force."""
    rules: RuleSet = "1998"
    ending: Literal["council", "audience"] = "council"
    """The Free Council, or the Audience with Sauron."""
