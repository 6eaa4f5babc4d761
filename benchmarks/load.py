"""Measure a server on loopback: many tables that each choose once a second, then many that are idle."""

import argparse
import asyncio
import random
from collections.abc import Sequence
from contextlib import AsyncExitStack, closing
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

import psutil

from benchmarks.courses import SET_UPS, Course, rehearse
from benchmarks.served import Browser, Server, served
from westmarch.server.store import Store

COURSES = 2 * len(SET_UPS)
IDLE_FACTOR = 10

Place = tuple[Course, int, str]
"""A course, the number of a moment in it, and the id of a table that is there."""


def lay_tables(folder: Path, courses: Sequence[Course], count: int) -> list[Place]:
    """Each at a moment drawn evenly from the whole of its game."""
    rng, places = random.Random(0), []
    with closing(Store(folder)) as store:
        for index in range(count):
            course = courses[index % len(courses)]
            number = course.last_stored(rng.randrange(len(course.choices)))
            places.append((course, number, course.lay_table(store, number)))
    return places


async def play(server: Server, place: Place, browser: Browser, times: Sequence[float]) -> list[float]:
    """Each wait runs from when the choice was due, so a server that falls behind is charged for all of it."""
    (course, number, _), waits = place, []
    async with AsyncExitStack() as tabs:
        for due in times:
            if number == len(course.choices):
                await browser.leave()
                browser = await tabs.enter_async_context(server.browser(await server.new_table(course.wanted)))
                number = 0
            await asyncio.sleep(due - perf_counter())
            await browser.choose(course.choices[number])
            waits.append(perf_counter() - due)
            number += 1
    return waits


async def measure_play(server: Server, places: Sequence[Place], seconds: int) -> None:
    process, rng = psutil.Process(server.process.pid), random.Random(0)
    async with AsyncExitStack() as tabs:
        browsers = [await tabs.enter_async_context(server.browser(table_id)) for *_, table_id in places]
        spent, peak = processor_seconds(process), 0.0
        starts = [perf_counter() + 0.1 + rng.random() for _ in places]
        playing = asyncio.gather(
            *[
                play(server, place, browser, [start + second for second in range(seconds)])
                for place, browser, start in zip(places, browsers, starts, strict=True)
            ]
        )
        while not playing.done():
            await asyncio.wait([playing], timeout=0.25)
            peak = max(peak, megabytes(process))
        spent = processor_seconds(process) - spent
    waits = [wait * 1000 for table in playing.result() for wait in table]
    percentiles = quantiles(waits, n=100, method="inclusive")
    print(f"{len(places)} tables, {len(waits):,} choices in {seconds} s")
    print(f"  from choice to view: median {percentiles[49]:.1f} ms, 99th percentile {percentiles[98]:.1f} ms", end="")
    print(f", longest {max(waits):.0f} ms")
    print(f"  the server: {spent * 1000 / len(waits):.2f} ms of processor time a choice, at most {peak:.0f} MB")


async def measure_idleness(server: Server, places: Sequence[Place]) -> None:
    """Every table has been opened, played at and left, and then all are listed, as the home page does."""
    for course, number, table_id in places:
        async with server.browser(table_id) as browser:
            await browser.choose(course.choices[number])
    server.request("GET", "/api/tables")
    print(f"{len(places):,} idle tables: {megabytes(psutil.Process(server.process.pid)):.1f} MB")


def processor_seconds(process: psutil.Process) -> float:
    times = process.cpu_times()
    return float(times.user + times.system)


def megabytes(process: psutil.Process) -> float:
    return float(process.memory_info().rss / 1e6)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--seconds", type=int, default=60, help="of play")
    parser.add_argument("--only", choices=["play", "idle"])
    asked = parser.parse_args()
    courses = [rehearse(seed) for seed in range(COURSES)]
    if asked.only != "idle":
        with TemporaryDirectory() as folder:
            places = lay_tables(Path(folder), courses, asked.tables)
            with served(Path(folder)) as server:
                asyncio.run(measure_play(server, places, asked.seconds))
    for count in (asked.tables, asked.tables * IDLE_FACTOR) if asked.only != "play" else ():
        with TemporaryDirectory() as folder:
            places = lay_tables(Path(folder), courses, count)
            with served(Path(folder)) as server:
                asyncio.run(measure_idleness(server, places))


if __name__ == "__main__":
    main()
