"""Fit a game's evaluation to self-play, and write its weights into the package."""

import argparse
import re
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean

from msgspec import json, msgpack

from tools.fitting.plans import PLANS
from tools.fitting.selfplay import Course, courses
from tools.fitting.training import fit
from westmarch import games
from westmarch.bots.evaluation import Evaluation

HELD_OUT = 10
"""One game in so many is kept from the fit, to check it by."""
BANDS = 5


def play(game_id: str, seed: int) -> list[Course]:
    return courses(game_id, seed, PLANS[game_id].set_up(Random(seed)))


def self_play(game_id: str, count: int, workers: int | None, keep: Path | None) -> list[Course]:
    """On the seeds from 0. Those already in `keep` are not played again."""
    played = msgpack.decode(keep.read_bytes(), type=list[Course]) if keep and keep.exists() else []
    seeds = range(played[-1].seed + 1 if played else 0, count)
    with ProcessPoolExecutor(workers) as pool:
        played += [course for sides in pool.map(partial(play, game_id), seeds, chunksize=10) for course in sides]
    if keep:
        keep.write_bytes(msgpack.encode(played))
    return [course for course in played if course.seed < count]


def print_calibration(evaluation: Evaluation, unseen: Sequence[Course]) -> None:
    pairs = [(evaluation.chance(*row), c.outcome) for c in unseen for row in zip(c.measures, c.settings, strict=True)]
    usual = fmean(outcome for _, outcome in pairs)
    score, constant = fmean((a - b) ** 2 for a, b in pairs), fmean((usual - b) ** 2 for _, b in pairs)
    print(f"Brier score on the games held out: {score:.3f}, against {constant:.3f} for a constant")
    for band in range(BANDS):
        if within := [pair for pair in pairs if min(int(pair[0] * BANDS), BANDS - 1) == band]:
            estimated, won = (fmean(column) for column in zip(*within, strict=True))
            print(f"{len(within):>7} positions estimated at {estimated:.0%}, and won {won:.0%}")


def write(evaluation: Evaluation, path: Path) -> None:
    """A line for each list."""
    spaced = json.format(json.encode(evaluation), indent=1).decode()
    path.write_text(re.sub(r"\[[^][]*\]", lambda found: re.sub(r"\n *", "", found[0]), spaced) + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.fitting", description=__doc__)
    parser.add_argument("game", choices=PLANS)
    parser.add_argument("--games", type=int, help="by default, as many as the weights in the package were fitted to")
    parser.add_argument("--workers", type=int)
    parser.add_argument("--keep", type=Path, metavar="FILE", help="store the games here, to fit again without playing")
    args = parser.parse_args()
    plan, guide = PLANS[args.game], games.guide(args.game)
    count = plan.games if args.games is None else args.games
    if count < HELD_OUT:
        parser.error(f"a fit needs {HELD_OUT} games or more")
    played = self_play(args.game, count, args.workers, args.keep)
    if any(len(course.measures[0]) != len(guide.features) for course in played):
        parser.error(f"{args.keep} was measured with other features")
    evaluation = fit(guide.features, [course for course in played if course.seed % HELD_OUT], plan.units, plan.trace)
    print_calibration(evaluation, [course for course in played if not course.seed % HELD_OUT])
    write(evaluation, guide.weights)


if __name__ == "__main__":
    main()
