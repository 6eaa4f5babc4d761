"""What the rules know of a card: its facts, and the abilities and modifiers that it brings."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Final, TypeVar

from westmarch.games.meccg.catalogue import Facts
from westmarch.games.meccg.catalogue.places import Site
from westmarch.games.meccg.state import Company, Foe, State, Use
from westmarch.games.meccg.terms import Happening, Hook, Moment, Timing
from westmarch.kernel.run import Run
from westmarch.locale import Text

T = TypeVar("T")

Play = Run[State]
Condition = Callable[[State, Use], bool]
Selector = Callable[[State, Use], Sequence[int]]
Chooser = Callable[[State, Use], Sequence[str]]
Test = Callable[[State, Use, Any], bool]
"""Of a subject: a card, a company, a Foe, a Check, or whatever else a hook is asked about."""
Change = Callable[[State, Use], object]
Effect = Callable[[Play, Use], object]
SiteTest = Callable[["Face", str], bool]
"""Of a site's face, and of the type that it has now."""


@dataclass(slots=True)
class Modifier:
    hook: Hook
    apply: Callable[[State, Use, Any, Any], Any]
    """Given the subject and the value so far, the new value."""
    rank: float = 1
    """Lower ranks apply first: 0 or below for an item's, 2 for one that has the last word."""
    key: str = ""
    code: str = ""
    lasting: bool = False
    innate: bool = False
    """On an item: whether it holds while the item is not in use, as its points and its movement restrictions do."""


@dataclass(slots=True, kw_only=True)
class Ability:
    """Something that a seat declares, or, with a `happening`, that a passive condition declares for it."""

    effect: Effect
    timings: tuple[Timing, ...] = ()
    verb: str = "use"
    key: str = ""
    code: str = ""
    lasting: bool = False
    innate: bool = False

    # Active conditions, which hold when it is declared and again when it resolves.
    when: Condition | None = None
    actors: Selector | None = None
    targets: Selector | None = None
    only_if: Condition | None = None
    """Like `when`, but of the actor, the target and the choice too."""
    single: str = ""
    """Where it cannot be duplicated: in the `game`, on a `target`, on an `actor`, in a `company`, or by a `player`."""

    # What is settled when it is declared.
    choices: Chooser | None = None
    offered_if: Condition | None = None
    """The one condition that may look at its player's hidden cards."""
    taps_actor: bool = False
    taps_card: bool = False
    discards_card: bool = False
    pay: Change | None = None
    counts: int = 0
    """How much of the hazard limit it takes."""
    counts_by_rule: bool = False
    """Whether it takes that only because it is a hazard, its card saying nothing of the limit."""

    # What other rules need to know of it.
    skill: str = ""
    opens: bool = False
    """Whether it must start a chain of effects."""
    fights: bool = False
    immediate: bool = False
    """Whether it happens without a chain of effects."""
    composes: bool = False
    taps_site: bool = False
    discards_target: bool = False
    sends_back: Selector | None = None
    """The characters whom it may return to their site of origin."""
    imprisons: Selector | None = None
    """The characters whom it may take prisoner."""
    on_guard: Condition | None = None
    """Of a declaration in the site phase: whether this may be revealed in reply."""
    before_entry: bool = False
    """Whether a short-event may be revealed on guard for what it does to automatic-attacks."""
    weather: bool = False
    """Whether it depends on which environment is in play."""
    from_afar: bool = False
    """Whether, in the site phase, its actor may be in a company that has not entered its site."""
    for_victim: bool = False
    """Whether it is the opponent of its card's owner who may use it."""
    timely: tuple[Moment, ...] = ()
    """Where a table stops for it, besides the windows that its timings name."""
    retort: Condition | None = None
    """Of the opponent's declaration: whether a table stops to offer this in response."""
    odds: Callable[[State, Use], float | None] | None = None
    """For a table to show: the chance that its roll, or one of them, goes the way of the player who declares it."""
    gives: "tuple[Modifier | Ability, ...]" = ()
    """What it leaves in force."""

    # A passive condition.
    happening: Happening | None = None
    sensed: Test | None = None
    at_once: Change | None = None
    """In place of `effect`, for a discard that starts no chain."""


Part = Modifier | Ability


class Face:
    def __init__(self, facts: Facts) -> None:
        self.facts = facts
        self.code = facts.id
        self.name = facts.name
        self.race = facts.races[0] if facts.races else ""
        self.kind: str = facts.subtypes[0] if facts.subtypes else facts.type
        self.is_character = facts.type == "character"
        self.is_item = self.kind.endswith("-item")
        self.is_hazard = facts.type == "hazard"
        self.is_haven = facts.site is not None and facts.site.type == "haven"
        self.is_minion = facts.alignment == "minion"
        self.is_ringwraith = self.race == "Ringwraith"
        self.is_small = self.race == "Hobbit" or (self.race == "Orc" and "scout" in facts.skills)
        """Whether he counts for half in a company's size."""
        self.identity = facts.name
        """What the manifestations of one unique card have in common."""
        self.yields = False
        """Whether another manifestation may be played while this is in play. Its text says what then becomes of it."""
        self.paragraphs: list[tuple[str, Text]] = []
        self.plays: list[Ability] = []
        """The ways to play it from hand."""
        self.parts: list[Part] = []
        """What is in force while it is in play."""
        self.arrives: Change | None = None
        """What happens as it enters play, and is part of that."""

        self.where: SiteTest | None = None
        """Where it is played, if its facts do not say."""
        self.at_tapped_sites = False
        self.home_only = False
        self.may_start = True
        """Whether it may be in a starting company."""
        self.discarded_on: tuple[int, ...] = ()
        """On an Orc or a Troll: the results of a body check that discard him."""
        self.serves_ringwraiths = False
        """On an item: whether a Ringwraith can use it."""
        self.held_above: int | None = None
        """On a faction in play: what an attempt to win it away must exceed, if not its usual number."""
        self.takes_a_leader = False
        """On a faction: whether an Orc or Troll leader who wins it may keep it with him."""
        self.modifications: Callable[[State], list[tuple[str, int]]] | None = None
        """On a faction: the standard modifications that its facts do not give, each with the code of its cause."""
        self.storable = self.is_item
        self.stored_along = True
        """On a resource that lies with an item: whether it is stored with it, rather than discarded."""
        self.stored_at: SiteTest | None = None
        self.stored_points: int | None = None
        self.when_stored: Effect | None = None
        self.points_if_eliminated = 0
        self.rings: tuple[tuple[str, int, int], ...] = ()
        """On a gold ring: each keyword that a test may show, with the lowest and the highest result."""
        self.unhorses = True
        """Whether a body check that it causes may send a Ringwraith back to hand."""
        self.seeks = ""
        """On a gold ring: the keyword of a ring that may come from the deck or the discard pile."""
        self.removal_number: int | None = None
        """On a hazard: what a roll to remove it must exceed."""
        self.also_playable: Callable[[Face], bool] | None = None
        """On a site: the items that its text admits."""
        self.welcomes: Callable[[Face], bool] = lambda character: True
        """On a haven: who may come into play there, besides those whose home it is."""
        self.lodges: Callable[[Face], bool] = lambda character: False
        """On another site: who may, under direct influence."""
        self.bars_ringwraiths = False
        self.keeps_stores = True
        self.path_from: str | None = None
        """On a haven that has a site path: the other haven from which it comes."""

        self.foe: Foe | None = None
        self.attacks = 1
        self.more_keys: Callable[[State, Company], Sequence[str]] | None = None
        self.haunts: tuple[str, ...] = ()
        """The regions that those keys name, whatever the conditions in play."""
        self.lair = ""
        """On a manifestation of a Dragon: the title of its lair, which stands for the Dragon."""

    @property
    def site(self) -> Site:
        assert self.facts.site is not None
        return self.facts.site


FACES: Final[dict[str, Face]] = {}
ABILITIES: Final[dict[str, Ability]] = {}
MODIFIERS: Final[dict[str, Modifier]] = {}


def face_of(s: State, card: int) -> Face:
    return FACES[s.codes[card]]


def owner_of(s: State, card: int) -> int:
    return s.pools[card] >> 1


def apply(g: Play, use: Use, body: Callable[[State, Use], T]) -> T:
    """One step of an ability's effect, which reads or changes the state."""
    return g.step("meccg.apply", body, (use,))


def changing(change: Change) -> Effect:
    def effect(g: Play, use: Use) -> None:
        g.step("meccg.change", lambda s, u: bool(change(s, u)), (use,))

    return effect
