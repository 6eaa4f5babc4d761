"""`westmarch simulate`"""

import json
import random
from typing import TYPE_CHECKING, Annotated, Final

import typer

from westmarch.cli.data_dir import DataDirFlag
from westmarch.cli.decks_given import given_deck
from westmarch.cli.players import (
    BOT_HELP,
    ClusterFlag,
    IterationsFlag,
    WorkersFlag,
    given_bot,
    given_iterations,
    given_workers,
)
from westmarch.cli.progress import progress_bar
from westmarch.cli.terminal import JsonFlag, LanguageFlag, Terminal
from westmarch.cli.values import game_options, whole_number
from westmarch.games import GAME_IDS
from westmarch.kernel.errors import WestmarchError

if TYPE_CHECKING:
    from westmarch.lab.matchup import Matchup
    from westmarch.lab.tally import Tally

PASSES_FLAGS_ON: Final = {"allow_extra_args": True, "ignore_unknown_options": True}


def simulate(
    context: typer.Context,
    game: Annotated[str, typer.Argument(metavar="GAME", help=f"One of: {', '.join(GAME_IDS)}.")],
    scenario: Annotated[str | None, typer.Option(metavar="ID", help="See: westmarch list scenarios GAME.")] = None,
    deck: Annotated[list[str] | None, typer.Option(metavar="FILE|ID", help="Once for each seat.")] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help=f"{BOT_HELP} Once, or once for each seat; by default, heuristic."),
    ] = None,
    iterations: IterationsFlag = None,
    games: Annotated[str, typer.Option(metavar="N", help="How many games to play.")] = "100",
    seed: Annotated[str | None, typer.Option(metavar="N", help="The same seed gives the same results.")] = None,
    workers: WorkersFlag = None,
    cluster: ClusterFlag = None,
    as_json: JsonFlag = False,
    data_dir: DataDirFlag = None,
    lang: LanguageFlag = None,
) -> None:
    """Have bots play many games, and report how often they win.

    Any other flag after GAME is an option of that game, such as --mode easy.
    """
    terminal: Terminal = context.obj
    if game.startswith("-"):
        raise WestmarchError("cli-game-first", {"flag": game})
    count = whole_number("--games", games, 1, 10**9)
    first_seed = random.randrange(10**9) if seed is None else whole_number("--seed", seed, -(2**63), 2**64 - 1)
    processes = given_workers(workers)
    bots = [given_bot(name) for name in bot or ["heuristic"]]
    options = game_options(context.args)
    if scenario is not None:
        options["scenario"] = scenario
    if not deck and isinstance(lone := options.get("decks"), str):
        deck = [lone]  # read here like the others, since a worker may not have the file
    if deck:
        options["decks"] = [given_deck(terminal, source, game, data_dir) for source in deck]

    from westmarch.lab.matchup import Matchup

    matchup = Matchup.checked(game, options, bots, given_iterations(iterations))
    tally = _run_with_progress(terminal, matchup, count, first_seed, processes, cluster)

    for failure in tally.failures:
        terminal.warn("cli-failed-game", {"seed": str(failure.seed), "reason": failure.reason})
    if as_json:
        _print_json(tally)
    else:
        _print_sentences(terminal, tally, first_seed)


def _run_with_progress(
    terminal: Terminal, matchup: "Matchup", games: int, seed: int, workers: int | None, address: str | None
) -> "Tally":
    from westmarch.lab.batch import run_batch
    from westmarch.lab.cluster import connected

    with connected(address) as cluster, progress_bar(terminal, games) as show:
        return run_batch(matchup, games, seed, workers, lambda tally: show(tally.games, games), cluster)


def _print_json(tally: "Tally") -> None:
    report = {
        "games": tally.games,
        "wins": tally.wins,
        "errors": len(tally.failures),
        "decisions": tally.decisions,
        "cpu_seconds": round(tally.cpu_seconds, 6),
        "win_rate": tally.win_rate,
        "interval": tally.interval,
    }
    print(json.dumps(report))


def _print_sentences(terminal: Terminal, tally: "Tally", seed: int) -> None:
    terminal.say("cli-games-played", {"games": tally.games, "errors": len(tally.failures), "seed": str(seed)})
    if tally.win_rate is not None and tally.interval is not None:
        rate, low, high = (round(100 * fraction, 1) for fraction in (tally.win_rate, *tally.interval))
        terminal.say("cli-win-rate", {"rate": rate, "low": low, "high": high})
    terminal.say("cli-wins", {"wins": ", ".join(map(str, tally.wins))})
    terminal.say("cli-effort", {"decisions": tally.decisions, "seconds": round(tally.cpu_seconds, 2)})
