"""The flags that say who plays a batch of games, and where."""

from typing import TYPE_CHECKING, Annotated

import typer

from westmarch.bots import BOT_NAMES, BotName
from westmarch.cli.values import whole_number
from westmarch.kernel.errors import WestmarchError
from westmarch.lab.experiment import MOST_ITERATIONS

if TYPE_CHECKING:
    from westmarch.lab.own_bots import OwnBot

BOT_HELP = f"One of {', '.join(BOT_NAMES)}; or your own, as package.module:Name or path/to/file.py:Name."

IterationsFlag = Annotated[
    str | None, typer.Option(metavar="N", help="A search bot's budget for a decision, in place of its level's.")
]
WorkersFlag = Annotated[str | None, typer.Option(metavar="N", help="Processes; by default, one for each core.")]
ClusterFlag = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on the Dask cluster whose scheduler is there.")
]


def given_bot(text: str) -> "BotName | OwnBot":
    for name in BOT_NAMES:
        if name == text:
            return name
    if ":" not in text:
        raise WestmarchError("cli-unknown-bot", {"value": text, "known": ", ".join(BOT_NAMES)})
    from westmarch.lab.own_bots import OwnBot

    return OwnBot.named(text)


def given_iterations(text: str | None) -> int | None:
    return None if text is None else whole_number("--iterations", text, 1, MOST_ITERATIONS)


def given_workers(text: str | None) -> int | None:
    return None if text is None else whole_number("--workers", text, 1, 1024)
