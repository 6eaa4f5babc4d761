"""The progress of a batch of games."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from westmarch.cli.terminal import Terminal

_PACE_SECONDS = 3600
"""The time left is reckoned over this long, since one game of a search bot can take minutes."""


@contextmanager
def progress_bar(terminal: Terminal, games: int) -> Iterator[Callable[[int, int], None]]:
    """Gives a function of the games played and planned. The bar is drawn only if standard error is a terminal."""
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn, TimeRemainingColumn

    console = Console(stderr=True)
    columns = ("{task.description}", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn(), TimeRemainingColumn())
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal, speed_estimate_period=_PACE_SECONDS
    ) as progress:
        task = progress.add_task(terminal.words("cli-playing"), total=games)
        yield lambda done, total: progress.update(task, completed=done, total=total)
