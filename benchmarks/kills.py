"""Kill a server under play again and again, and check each time that no acknowledged choice was lost."""

import argparse
import asyncio
import random
import sys
from collections.abc import Sequence
from contextlib import AsyncExitStack, closing, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from websockets.exceptions import ConnectionClosed

from benchmarks.courses import SET_UPS, Course, fingerprint, rehearse
from benchmarks.served import Browser, Server, served
from westmarch.server.store import Store

MOST_CHOICES_A_LIFE = 60


class Lost(Exception):
    """A table is not where its player left it."""


@dataclass
class Tally:
    kills: int = 0
    acknowledged: int = 0
    in_flight: int = 0
    in_flight_and_kept: int = 0


@dataclass
class Player:
    course: Course
    tally: Tally
    table_id: str = ""
    acknowledged: int = 0
    sent: int = 0

    async def sit_down(self, server: Server, tabs: AsyncExitStack) -> Browser:
        """At the table that it left, or at a new one if that game is over."""
        if self.table_id:
            browser = await tabs.enter_async_context(server.browser(self.table_id))
            self._find_its_place(browser)
            if self.acknowledged < len(self.course.choices):
                return browser
        self.table_id, self.acknowledged, self.sent = await server.new_table(self.course.wanted), 0, 0
        return await tabs.enter_async_context(server.browser(self.table_id))

    async def play(self, browser: Browser, progress: asyncio.Semaphore) -> None:
        with suppress(ConnectionClosed):
            for option in self.course.choices[self.acknowledged :]:
                self.sent += 1
                await browser.choose(option)
                self.acknowledged += 1
                self.tally.acknowledged += 1
                if fingerprint(browser.shown.view) != self.course.moments[self.acknowledged].view:
                    raise Lost(f"{self.course.wanted} left its course at choice {self.acknowledged}")
                progress.release()

    def _find_its_place(self, browser: Browser) -> None:
        """The choice that was on its way may have been kept or not, but only whole."""
        safe, latest = self.course.last_stored(self.acknowledged), self.course.last_stored(self.sent)
        place = {self.course.moments[number].view: number for number in (latest, safe)}.get(
            fingerprint(browser.shown.view)
        )
        if place is None:
            raise Lost(f"{self.course.wanted} is not at choice {safe}, after {self.tally.kills} kills")
        self.tally.in_flight += latest != safe
        self.tally.in_flight_and_kept += place != safe
        self.acknowledged = self.sent = place


async def play_and_kill(server: Server, players: Sequence[Player], rng: random.Random) -> None:
    progress = asyncio.Semaphore(0)

    async def countdown() -> None:
        for _ in range(rng.randint(1, MOST_CHOICES_A_LIFE)):
            await progress.acquire()
        await asyncio.sleep(rng.uniform(0, 0.01))  # so that it falls anywhere in a choice, and not only after one

    async with AsyncExitStack() as tabs:
        browsers = [await player.sit_down(server, tabs) for player in players]
        playing = asyncio.gather(*[p.play(browser, progress) for p, browser in zip(players, browsers, strict=True)])
        counting = asyncio.create_task(countdown())
        either: list[asyncio.Future[Any]] = [playing, counting]
        await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
        server.process.kill()
        counting.cancel()
        await playing


async def look_again(server: Server, players: Sequence[Player]) -> None:
    async with AsyncExitStack() as tabs:
        for player in players:
            await player.sit_down(server, tabs)


def survive(kills: int, courses: Sequence[Course], folder: Path, seed: int = 0) -> Tally:
    """Raises Lost at the first loss."""
    tally, rng = Tally(), random.Random(seed)
    players = [Player(course, tally) for course in courses]
    while tally.kills < kills:
        with served(folder) as server:
            asyncio.run(play_and_kill(server, players, rng))
        tally.kills += 1
        print(f"{tally.kills} of {kills}", end="\r", file=sys.stderr)
    with served(folder) as server:
        asyncio.run(look_again(server, players))
    with closing(Store(folder)) as store, store.transaction() as db:
        if (verdict := db.execute("PRAGMA integrity_check").fetchone()[0]) != "ok":
            raise Lost(verdict)
    return tally


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    with TemporaryDirectory() as scratch:
        rehearsed = [rehearse(asked.seed + offset) for offset in range(len(SET_UPS))]
        counted = survive(asked.kills, rehearsed, Path(scratch), asked.seed)
    print(f"{counted.kills} kills lost none of {counted.acknowledged:,} acknowledged choices.")
    print(f"Of {counted.in_flight} on their way at a kill, {counted.in_flight_and_kept} were kept, the others dropped.")
