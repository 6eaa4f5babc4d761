"""What the lab found, as plain data. Rates are fractions, and intervals are at 95%. docs/lab.md defines each figure."""

from typing import Literal

from msgspec import Struct

from westmarch.lab.experiment import Experiment
from westmarch.locale import Text

Outcome = Literal["won", "lost", "tied"]
Status = Literal["running", "finished", "cancelled"]


class Rate(Struct, frozen=True):
    """`count` out of `of`. The rest is None when `of` is 0."""

    count: int
    of: int
    rate: float | None
    low: float | None
    high: float | None


class Estimate(Struct, frozen=True):
    value: float
    low: float
    high: float


class Bar(Struct, frozen=True):
    """How many games had this score, or ended on this turn."""

    value: int
    games: int


class Loss(Struct, frozen=True):
    cause: str
    label: Text
    games: int
    turns: tuple[Bar, ...]


class Figures(Struct, frozen=True):
    """Of all the games, or of those against one scenario or opponent. `games` includes the `errors`."""

    label: Text
    games: int
    wins: int
    losses: int
    ties: int
    errors: int
    win_rate: Rate
    mean_score: float | None
    scores: tuple[Bar, ...]
    win_turns: tuple[Bar, ...]
    causes: tuple[Loss, ...]
    """The commonest first."""


class CardFigures(Struct, frozen=True):
    id: str
    name: Text
    copies: int
    played: Rate
    """Among the games in which it was held."""
    stuck: Rate
    """Among the games in which it was held."""
    won_if_early: Rate
    won_otherwise: Rate


class Example(Struct, frozen=True):
    """`index` rebuilds the game, and `against` names its scenario or opponent."""

    index: int
    seed: int
    against: Text
    outcome: Outcome
    turn: int
    score: int | None
    cause: Text | None


class FailedGame(Struct, frozen=True):
    index: int
    seed: int
    against: Text
    reason: str


class DeckFigures(Struct, frozen=True):
    name: Text
    overall: Figures
    against: tuple[Figures, ...]
    cards: tuple[CardFigures, ...]
    examples: tuple[Example, ...]
    """The first few games of each outcome."""
    failures: tuple[FailedGame, ...]


class Difference(Struct, frozen=True):
    """The second deck's win rate less the first's, over the seeds on which both finished."""

    label: Text
    pairs: int
    only_first_won: int
    only_second_won: int
    estimate: Estimate | None


class Comparison(Struct, frozen=True):
    overall: Difference
    against: tuple[Difference, ...]
    verdict: Text


class SwappedCard(Struct, frozen=True):
    id: str
    name: Text


class Swap(Struct, frozen=True):
    """Measured on fresh seeds alone; the interval of `gain` allows for the number of finalists."""

    remove: SwappedCard
    add: SwappedCard
    copies: int
    section: str
    pairs: int
    gain: Estimate


class SwapFailure(Struct, frozen=True):
    """A game of the search that failed. `swap` says how its deck differed."""

    seed: int
    against: Text
    swap: Text
    reason: str


class Suggestions(Struct, frozen=True):
    screened: int
    finalists: int
    confirmed: tuple[Swap, ...]
    failures: tuple[SwapFailure, ...]
    verdict: Text


class Wording(Struct, frozen=True):
    """What a reader needs to be told beside the figures."""

    caveat: Text
    """That they are a bot's play."""
    score: Text
    """What a score is, which games have one, and which way is better."""
    turn: Text
    """What the game calls a turn."""
    played: Text
    stuck: Text
    early: Text


class Report(Struct, frozen=True):
    experiment: Experiment
    status: Status
    done: int
    total: int
    """Games played and planned, of all decks. A search for swaps revises `total` as it goes."""
    wording: Wording
    decks: tuple[DeckFigures, ...]
    """The deck's, then the second's."""
    comparison: Comparison | None = None
    suggestions: Suggestions | None = None
    """None until the search has ended or been cancelled."""
