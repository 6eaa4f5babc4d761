"""Measure how the deck lab's time and peak memory grow with the number of games. Each size has a fresh process."""

import argparse
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from time import perf_counter
from typing import NamedTuple

import psutil
from rich.console import Console
from rich.table import Table

from westmarch import games
from westmarch.bots import BOT_NAMES
from westmarch.lab.experiment import Experiment
from westmarch.lab.files import json_report
from westmarch.lab.report import Report
from westmarch.lab.running import run_experiment

MEGABYTE = 2**20


class Measure(NamedTuple):
    games: int
    errors: int
    seconds: float
    cpu_seconds: float
    parent_megabytes: float
    worker_megabytes: float
    report_bytes: int


def measure(experiment: Experiment, workers: int | None) -> Measure:
    """Memory is sampled at each report of progress: the system's own peak for a child starts from its parent's."""
    process, parent_peak, worker_peak = psutil.Process(), 0, 0

    def sample(_: Report) -> None:
        nonlocal parent_peak, worker_peak
        parent_peak = max(parent_peak, process.memory_info().rss)
        worker_peak = max([worker_peak, *[child.memory_info().rss for child in process.children()]])

    started = perf_counter()
    report = run_experiment(experiment, workers=workers, on_progress=sample)
    seconds = perf_counter() - started
    cpu = process.cpu_times()
    return Measure(
        report.done,
        report.decks[0].overall.errors,
        seconds,
        cpu.user + cpu.system + cpu.children_user + cpu.children_system,
        parent_peak / MEGABYTE,
        worker_peak / MEGABYTE,
        len(json_report(report)),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deck", default="core-leadership", help="a ready-made deck of either game, or a file")
    parser.add_argument("--games", type=int, nargs="+", default=[1_000, 10_000])
    parser.add_argument("--bot", choices=BOT_NAMES, default="heuristic")
    parser.add_argument("--workers", type=int, help="by default, one for each core")
    arguments = parser.parse_args()
    reading = games.load_deck(arguments.deck)

    table = Table("Games", "Errors", "Seconds", "ms a game", "CPU s", "Parent MB", "Worker MB", "Report kB")
    for count in arguments.games:
        experiment = Experiment(reading.game, reading.deck, count, seed=1, bot=arguments.bot)
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh:
            found = fresh.submit(measure, experiment, arguments.workers).result()
        figures = (
            found.seconds,
            1000 * found.seconds / found.games,
            found.cpu_seconds,
            found.parent_megabytes,
            found.worker_megabytes,
            found.report_bytes / 1000,
        )
        table.add_row(f"{found.games:,}", str(found.errors), *[f"{figure:.1f}" for figure in figures])
    Console().print(table)


if __name__ == "__main__":
    main()
