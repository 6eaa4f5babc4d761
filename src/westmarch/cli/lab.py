"""`westmarch lab`"""

import os
import random
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import msgspec
import typer
from msgspec.structs import replace

from westmarch.cli.data_dir import DataDirFlag, data_folder
from westmarch.cli.decks_given import DeckSource, given_deck, owned_products, understood
from westmarch.cli.files import write_file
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
from westmarch.cli.simulate import PASSES_FLAGS_ON
from westmarch.cli.terminal import JsonFlag, LanguageFlag, Terminal
from westmarch.cli.values import game_options, whole_number
from westmarch.kernel.errors import WestmarchError
from westmarch.lab.experiment import MOST_CANDIDATES, MOST_GAMES, MOST_SEED, Experiment, SwapSearch

if TYPE_CHECKING:
    from westmarch.lab.report import Report

_INTERRUPTED = 130

lab_app = typer.Typer(help="Learn how a deck does when a bot plays it.", rich_markup_mode=None)

DeckArgument = Annotated[str, typer.Argument(metavar="DECK", help="A file, a link, or a ready-made or saved deck.")]
Scenarios = Annotated[list[str] | None, typer.Option("--scenario", metavar="ID", help="Once for each scenario.")]
Partners = Annotated[list[str] | None, typer.Option("--partner", metavar="DECK", help="Once for each other player.")]
Opponents = Annotated[
    list[str] | None,
    typer.Option("--against", metavar="DECK", help="Once for each opposing deck; by default, the ready-made ones."),
]
Games = Annotated[str, typer.Option(metavar="N", help="For each deck, shared among the scenarios or opponents.")]
Seed = Annotated[str | None, typer.Option(metavar="N", help="The same seed gives the same results.")]
Bot = Annotated[str, typer.Option(metavar="NAME", help=f"{BOT_HELP} It plays every seat.")]
CsvFile = Annotated[Path | None, typer.Option("--csv", metavar="FILE", help="Also write a spreadsheet.")]
HtmlFile = Annotated[Path | None, typer.Option("--html", metavar="FILE", help="Also write a page with plots.")]
Force = Annotated[bool, typer.Option("--force", help="Replace those files if they exist.")]


class _Players(msgspec.Struct, frozen=True):
    """The flags, as typed."""

    bot: str
    iterations: str | None
    workers: str | None
    cluster: str | None


class _Outputs(msgspec.Struct, frozen=True):
    as_json: bool
    csv: Path | None
    html: Path | None
    force: bool

    def check(self) -> None:
        """Before the games, which may take long."""
        if self.csv and self.html and os.path.realpath(self.csv) == os.path.realpath(self.html):
            raise WestmarchError("lab-same-file")
        for file in filter(None, (self.csv, self.html)):
            if not os.access(f"{file.parent}{os.sep}", os.W_OK):
                raise WestmarchError("lab-no-folder", {"path": str(file)})
            if os.path.lexists(file) and not self.force:
                raise WestmarchError("cli-file-exists", {"file": str(file)})

    def deliver(self, terminal: Terminal, report: "Report") -> None:
        from westmarch.cli.lab_tables import print_report, print_warnings
        from westmarch.lab.files import csv_report, json_report

        print_warnings(terminal, report)
        if self.as_json:
            print(json_report(report).decode())
        else:
            print_report(terminal, report)
        if self.csv:
            write_file(self.csv, csv_report(report, terminal.language), self.force)
        if self.html:
            from westmarch.server.lab.page import html_report

            write_file(self.html, html_report(report, terminal.language), self.force)


@lab_app.command(context_settings=PASSES_FLAGS_ON)
def run(
    context: typer.Context,
    deck: DeckArgument,
    scenarios: Scenarios = None,
    partners: Partners = None,
    opponents: Opponents = None,
    games: Games = "200",
    seed: Seed = None,
    bot: Bot = "heuristic",
    iterations: IterationsFlag = None,
    workers: WorkersFlag = None,
    cluster: ClusterFlag = None,
    as_json: JsonFlag = False,
    csv: CsvFile = None,
    html: HtmlFile = None,
    force: Force = False,
    data_dir: DataDirFlag = None,
    lang: LanguageFlag = None,
) -> None:
    """Try a deck against scenarios or opposing decks. Ctrl-C keeps the results so far.

    Any other flag after DECK is an option of its game, such as --mode easy.
    """
    experiment = _experiment(context, deck, scenarios, partners, opponents, games, seed, data_dir)
    _carry_out(
        context.obj, experiment, _Players(bot, iterations, workers, cluster), _Outputs(as_json, csv, html, force)
    )


@lab_app.command(context_settings=PASSES_FLAGS_ON)
def compare(
    context: typer.Context,
    deck: DeckArgument,
    second: Annotated[str, typer.Argument(metavar="SECOND", help="The deck to compare with it.")],
    scenarios: Scenarios = None,
    partners: Partners = None,
    opponents: Opponents = None,
    games: Games = "200",
    seed: Seed = None,
    bot: Bot = "heuristic",
    iterations: IterationsFlag = None,
    workers: WorkersFlag = None,
    cluster: ClusterFlag = None,
    as_json: JsonFlag = False,
    csv: CsvFile = None,
    html: HtmlFile = None,
    force: Force = False,
    data_dir: DataDirFlag = None,
    lang: LanguageFlag = None,
) -> None:
    """Play two decks on the same seeds, and report the difference with its interval."""
    _refuse_flag(second)
    experiment = _experiment(context, deck, scenarios, partners, opponents, games, seed, data_dir)
    experiment = replace(experiment, second=given_deck(context.obj, second, experiment.game, data_dir))
    _carry_out(
        context.obj, experiment, _Players(bot, iterations, workers, cluster), _Outputs(as_json, csv, html, force)
    )


@lab_app.command(context_settings=PASSES_FLAGS_ON)
def suggest(
    context: typer.Context,
    deck: DeckArgument,
    own: Annotated[
        list[str] | None,
        typer.Option(metavar="PRODUCT", help="Once for each; by default, those chosen in the deck builder, or all."),
    ] = None,
    candidates: Annotated[str, typer.Option(metavar="N", help="How many swaps to screen.")] = "32",
    scenarios: Scenarios = None,
    partners: Partners = None,
    opponents: Opponents = None,
    games: Annotated[str, typer.Option(metavar="N", help="To confirm a swap; about 13 times as many in all.")] = "500",
    seed: Seed = None,
    bot: Bot = "heuristic",
    iterations: IterationsFlag = None,
    workers: WorkersFlag = None,
    cluster: ClusterFlag = None,
    as_json: JsonFlag = False,
    csv: CsvFile = None,
    html: HtmlFile = None,
    force: Force = False,
    data_dir: DataDirFlag = None,
    lang: LanguageFlag = None,
) -> None:
    """Look for swaps from the cards that you own, and show those that fresh seeds confirm."""
    screened = whole_number("--candidates", candidates, 1, MOST_CANDIDATES)
    experiment = _experiment(context, deck, scenarios, partners, opponents, games, seed, data_dir)
    owned = own or owned_products(experiment.game, data_dir)
    search = SwapSearch(None if owned is None else tuple(sorted(owned)), screened)
    _carry_out(
        context.obj,
        replace(experiment, swaps=search),
        _Players(bot, iterations, workers, cluster),
        _Outputs(as_json, csv, html, force),
    )


@lab_app.command("open")
def open_game(
    context: typer.Context,
    report: Annotated[Path, typer.Argument(metavar="REPORT", help="A file that holds what --json printed.")],
    index: Annotated[str, typer.Argument(metavar="INDEX", help="Of a game of the batch, from 0.")],
    second: Annotated[bool, typer.Option("--second", help="With the second deck of a comparison.")] = False,
    watch: Annotated[bool, typer.Option("--watch", help="As the bot played it, rather than to play it.")] = False,
    data_dir: DataDirFlag = None,
    lang: LanguageFlag = None,
) -> None:
    """Add a game of a batch to your tables."""
    from westmarch.lab.schedule import deal
    from westmarch.server.lab.tables import deal_again, record_replay
    from westmarch.server.store import Store

    experiment = _experiment_in(report)
    if watch and experiment.own_bot is not None:
        raise WestmarchError("lab-cannot-watch", {"bot": experiment.own_bot})
    dealt = deal(experiment, whole_number("INDEX", index, 0, experiment.games - 1), int(second))
    with closing(Store(data_folder(data_dir))) as store:
        opened = (record_replay if watch else deal_again)(store, dealt)
    context.obj.say("lab-cli-opened", {"table": opened.table})


def _experiment(
    context: typer.Context,
    deck: str,
    scenarios: Sequence[str] | None,
    partners: Sequence[str] | None,
    opponents: Sequence[str] | None,
    games: str,
    seed: str | None,
    data_dir: Path | None,
) -> Experiment:
    _refuse_flag(deck)
    terminal: Terminal = context.obj
    reading = understood(terminal, DeckSource(terminal, deck, None, data_dir))
    return Experiment(
        reading.game,
        reading.deck,
        games=whole_number("--games", games, 1, MOST_GAMES),
        seed=random.randrange(10**9) if seed is None else whole_number("--seed", seed, -MOST_SEED, MOST_SEED),
        scenarios=tuple(scenarios or ()),
        partners=tuple(given_deck(terminal, source, reading.game, data_dir) for source in partners or ()),
        opponents=tuple(given_deck(terminal, source, reading.game, data_dir) for source in opponents or ()),
        options=msgspec.convert(game_options(context.args), dict[str, str | int | bool]),
    )


def _refuse_flag(deck: str) -> None:
    if deck.startswith("--"):
        raise WestmarchError("lab-deck-first", {"flag": deck})


def _carry_out(terminal: Terminal, experiment: Experiment, players: _Players, outputs: _Outputs) -> None:
    from westmarch.lab.cluster import ClusterLost, connected
    from westmarch.lab.running import run_experiment

    bot, processes = given_bot(players.bot), given_workers(players.workers)
    named, own_bot = (bot, None) if isinstance(bot, str) else (experiment.bot, bot)
    experiment = replace(experiment, bot=named, iterations=given_iterations(players.iterations))
    outputs.check()
    so_far: Report | None = None
    try:
        with connected(players.cluster) as cluster, progress_bar(terminal, experiment.games) as show:

            def note(now: "Report") -> None:
                nonlocal so_far
                so_far = now
                show(now.done, now.total)

            report = run_experiment(experiment, workers=processes, on_progress=note, own_bot=own_bot, cluster=cluster)
    except ClusterLost:
        if so_far is not None:
            outputs.deliver(terminal, replace(so_far, status="cancelled"))
        raise
    outputs.deliver(terminal, report)
    if report.status == "cancelled":
        raise typer.Exit(_INTERRUPTED)


def _experiment_in(file: Path) -> Experiment:
    from westmarch.lab.report import Report

    try:
        return msgspec.json.decode(file.read_bytes(), type=Report).experiment
    except OSError as error:
        raise WestmarchError("cli-cannot-read", {"file": str(file), "reason": str(error.strerror)}) from None
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise WestmarchError("lab-not-a-report", {"path": str(file), "reason": str(error)}) from None
