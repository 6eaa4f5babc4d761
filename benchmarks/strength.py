"""The heuristic bot's win rates in the Card Game, on seeds that were not used to tune it."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from westmarch import games
from westmarch.kernel.errors import WestmarchError
from westmarch.lab.batch import run_batch
from westmarch.lab.matchup import Matchup

FIRST_SEED = 1_000_000
STARTERS = ("core-leadership", "core-tactics", "core-spirit", "core-lore")


def parties(files: Sequence[str]) -> Iterator[Sequence[str]]:
    yield from ([deck] for deck in (*files, *STARTERS))
    yield ("core-leadership", "core-spirit")
    yield ("core-tactics", "core-spirit")
    yield STARTERS


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", metavar="DECK", help="deck files, each played solo")
    parser.add_argument("--party", nargs="+", action="append", metavar="DECK", help="play only these decks, together")
    parser.add_argument("--games", type=int, default=1000, help="for each row")
    parser.add_argument("--workers", type=int)
    args = parser.parse_args()
    lcg = games.definition("lcg")
    scenarios = [scenario for scenario in lcg.listing("scenarios") if scenario.playable]
    rows = []
    try:
        for scenario in scenarios:
            for party in args.party or parties(args.files):
                options = {"scenario": scenario.id, "decks": [games.deck_rules("lcg").find(deck) for deck in party]}
                decks = " + ".join(Path(deck).stem for deck in party)
                rows.append((scenario.name, decks, Matchup.checked("lcg", options, ["heuristic"])))
    except WestmarchError as error:
        parser.error(str(error))

    print("| Scenario | Decks | Games | Wins | 95% interval | Errors |\n|---|---|---|---|---|---|")
    errors = 0
    for name, decks, matchup in rows:
        tally = run_batch(matchup, args.games, FIRST_SEED, args.workers)
        rate = "" if tally.win_rate is None else f"{tally.win_rate:.1%}"
        interval = " to ".join(f"{bound:.1%}" for bound in tally.interval or ())
        print(f"| {name} | {decks} | {tally.games} | {rate} | {interval} | {len(tally.failures)} |", flush=True)
        errors += len(tally.failures)
    return 1 if errors else 0


if __name__ == "__main__":
    sys.exit(main())
