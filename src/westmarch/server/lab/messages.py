"""What the lab's pages and the server exchange. Every route is the host's."""

from datetime import datetime
from typing import Annotated, Final, Literal

from msgspec import Meta, Struct

from westmarch.bots import BotName
from westmarch.lab.experiment import MOST_SETTINGS
from westmarch.lab.report import Rate, Report
from westmarch.locale import Text

MOST_GAMES: Final = 100_000
"""For each deck of a batch. The command line takes more."""
MOST_WAITING: Final = 10
MOST_BATCHES: Final = 500

Ids = Annotated[tuple[str, ...], Meta(max_length=MOST_SETTINGS)]
BatchState = Literal["waiting", "running", "finished", "cancelled", "interrupted", "failed"]
"""A batch is `interrupted` by the server's stopping, and has `failed` if its process died."""


class NewBatch(Struct, frozen=True, forbid_unknown_fields=True):
    """The body of POST /api/lab, answered with a `Batch`. An `Experiment`, with ids in place of decks."""

    game: str
    deck: str
    games: int = 200
    seed: int = 0
    scenarios: Ids = ()
    partners: Ids = ()
    opponents: Ids = ()
    options: dict[str, str | int | bool] = {}
    second: str | None = None
    swaps: bool = False
    """Whether to look for swaps among the owned cards."""
    bot: BotName = "heuristic"


class Batch(Struct, frozen=True):
    """GET /api/lab lists these, the latest first."""

    id: str
    game: str
    created: datetime
    decks: tuple[Text, ...]
    swaps: bool
    state: BatchState
    done: int
    total: int
    win_rate: Rate | None
    """Of the first deck."""


class BatchReport(Struct, frozen=True):
    """GET /api/lab/{batch}, and the answer to POST /cancel under it. DELETE deletes the batch.

    GET /report.json, /report.csv and /report.html are downloads, which take `?lang=`.
    """

    batch: Batch
    report: Report | None


class GameOfBatch(Struct, frozen=True, forbid_unknown_fields=True):
    """The body of POST /api/lab/{batch}/watch and /play, each answered with an `OpenedGame`."""

    index: int
    deck: Literal[0, 1] = 0


class OpenedGame(Struct, frozen=True):
    table: str
    seat: int
    """The tested deck's."""
