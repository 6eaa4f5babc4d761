"""What the rules know of a card: its printed facts, and the hooks through which it brings its own behaviour."""

from collections.abc import Callable
from typing import Final, Literal

from westmarch.games.lcg.catalogue import Facts
from westmarch.games.lcg.state import State, Use
from westmarch.games.lcg.terms import AbilityKind, Lack, Moment, Period, Phase, Zone
from westmarch.kernel.run import Run
from westmarch.locale import Text

Play = Run[State]
Test = Callable[[State, Use], bool]

ACTION: Final = "action"
"""The hook of abilities that wait for an action window."""

WATCH: Final = "watch"
"""The hook of abilities that act as soon as their condition holds, whatever brought it about."""

# FAQ 1.37: passive, then forced, then responses; within each, "when" before "after".
PASSIVE_TIER: Final = 0
FORCED_TIER: Final = 2
RESPONSE_TIER: Final = 4


def always(s: State, use: Use) -> bool:
    return True


def _as_it_is(g: Play, use: Use) -> Use:
    return use


def _free(g: Play, use: Use) -> None:
    pass


def _no_effect(s: State, use: Use) -> Lack:
    return "effect"


class Limit:
    """How often an ability may be used. FAQ 1.51: it binds each copy of the card, but a game's limit each player."""

    __slots__ = ("each_player", "for_the_group", "per", "times")

    def __init__(self, times: int, per: Period, each_player: bool = False, for_the_group: bool = False) -> None:
        self.times = times
        self.per: Period = per
        self.each_player = each_player
        self.for_the_group = for_the_group


class Modifier:
    """A change to a number or a switch, for as long as it is in force."""

    __slots__ = ("amount", "applies", "code", "hook", "is_lasting", "is_local", "is_used_up", "key", "may_be_negative")

    def __init__(self, hook: str, amount: Callable[[State, Use, int], int]) -> None:
        self.key = ""
        self.code = ""
        self.hook = hook
        self.amount = amount
        """Its worth for one subject: a card, a seat or nothing, as the hook has it."""
        self.applies: Callable[[State, Use, int], bool] | None = None
        """Whether it counts just now, given the card or seat that the subject is up against, if any."""
        self.is_lasting = False
        """Whether an effect put it in force, rather than its card's being in play."""
        self.is_used_up = False
        """Whether it ends with the first payment that it changes."""
        self.is_local = False
        """Whether it is worth nothing but to its own card, or to the one that bears it."""
        self.may_be_negative = True


class Ability:
    """Something that a card does at a point in time."""

    __slots__ = (
        "carry_out",
        "code",
        "exhausts_its_card",
        "hook",
        "is_event",
        "is_lasting",
        "is_local",
        "key",
        "kind",
        "lack",
        "limit",
        "only_at",
        "open_to_all",
        "outlives_its_card",
        "pay",
        "phase",
        "pools",
        "possible",
        "prepare",
        "tier",
        "timely",
        "zone",
    )

    def __init__(self, kind: AbilityKind, hook: str, carry_out: Callable[[Play, Use], object]) -> None:
        self.key = ""
        self.code = ""
        self.kind: AbilityKind = kind
        self.hook = hook
        """The kind of event that it waits for, ACTION, or nothing if the rules call on it directly."""
        self.pay: Callable[[Play, Use], object] = _free
        """Its own costs, which are not its card's."""
        self.carry_out = carry_out
        self.possible: Test = always
        """Whether it is triggered, can be paid for, and would do something."""
        self.lack: Callable[[State, Use], Lack] = _no_effect
        """Why it is not possible, when it is not."""
        self.prepare: Callable[[Play, Use], Use] = _as_it_is
        """Makes the choices that come before payment."""
        self.tier = 0
        self.zone: Zone | Literal["hand"] | None = None
        """Where its card must be; None for anywhere in play."""
        self.is_event = False
        """Whether using it is playing its card."""
        self.is_lasting = False
        """Whether an effect put it in force, rather than its card's being in play."""
        self.phase: Phase | None = None
        self.only_at: tuple[Moment, ...] = ()
        self.limit: Limit | None = None
        self.open_to_all = False
        self.outlives_its_card = False
        """Whether it answers its own card's leaving play."""
        self.is_local = False
        """Whether it answers only an event about its own card, or about the one that bears it."""
        self.exhausts_its_card = False
        """Whether that is its cost. Like `is_local`, this only spares the asking of `possible`."""
        self.pools = 1
        """From how many heroes' pools its card must be paid for."""
        self.timely: tuple[Moment, ...] = ()
        """The windows at which a table should stop for it. A hint; it restricts nothing."""


class Face:
    """A playable card."""

    __slots__ = (
        "code",
        "cost",
        "cover",
        "facts",
        "from_hand",
        "has_quest_points",
        "hosts",
        "keywords",
        "listeners",
        "parting",
        "printed",
        "reminders",
        "secrecy",
        "sphere",
        "stats",
        "traits",
        "type",
        "unattached",
    )

    def __init__(self, facts: Facts) -> None:
        shown = facts.back if facts.back is not None and facts.type == "Quest" else facts
        self.facts = shown
        self.code = facts.code
        self.type = "Objective" if facts.type == "Objective Ally" else facts.type
        """An objective becomes an ally when a player takes control of it."""
        self.sphere = shown.sphere or "Neutral"
        self.cost = shown.cost if isinstance(shown.cost, int) else None
        """None for an X."""
        self.traits = frozenset(shown.traits)
        self.keywords = dict([_keyword(keyword) for keyword in shown.keywords])
        self.secrecy = self.keywords.get("Secrecy", 0)
        self.has_quest_points = shown.quest_points is not None or ("quest_points", "X") in shown.signs
        self.stats: dict[str, int] = {
            "willpower": shown.willpower or 0,
            "attack": shown.attack or 0,
            "defense": shown.defense or 0,
            "hit_points": shown.hit_points or 0,
            "threat": shown.threat or 0,
            "quest_points": shown.quest_points or 0,
            "engagement": shown.engagement or 0,
        }
        self.cover = ""
        """For a stage that is not turned over at once, the code of what it counts as until then."""
        self.reminders: list[tuple[str, AbilityKind, Text]] = []
        self.listeners: dict[str, list[tuple[str, str]]] = {}
        """By zone, the hook and the key of all that is in force while the card lies there."""
        self.from_hand: dict[str, list[Ability]] = {}
        self.parting: list[Ability] = []
        """The abilities that outlive the card."""
        self.printed: dict[str, Ability] = {}
        """By kind, the abilities that the rules call on directly: `when-revealed`, `shadow`, `travel`, `setup`."""
        self.hosts: Callable[[State, Use], tuple[int, ...]] | None = None
        """What it may be attached to."""
        self.unattached = False
        """Whether it is an attachment that is played into the staging area."""


def _keyword(printed: str) -> tuple[str, int]:
    name, _, number = printed.rpartition(" ")
    if number == "X":
        return name, 0  # FAQ 1.40
    return (name, int(number)) if number.isdigit() else (printed, 1)


FACES: Final[dict[str, Face]] = {}
ABILITIES: Final[dict[str, Ability]] = {}
MODIFIERS: Final[dict[str, Modifier]] = {}
HOOKS_FROM_HAND: Final[dict[str, dict[str, list[Ability]]]] = {}
"""What waits for each hook in a hand, by its card's code. So most events need search no hand."""


def hook_of(key: str) -> str:
    return MODIFIERS[key].hook if key in MODIFIERS else ABILITIES[key].hook
