"""The heuristic bot's win rates, on seeds that were not used to tune it."""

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
FELLOWSHIPS = ((4, 15), (4, 12), (4, 10), (2, 15), (3, 15), (5, 15))
"""For the board game: how many hobbits, and where Sauron starts."""

Row = tuple[str, str, Matchup]


def parties(files: Sequence[str]) -> Iterator[Sequence[str]]:
    yield from ([deck] for deck in (*files, *STARTERS))
    yield ("core-leadership", "core-spirit")
    yield ("core-tactics", "core-spirit")
    yield STARTERS


def card_game_rows(chosen: Sequence[Sequence[str]]) -> Iterator[Row]:
    for scenario in games.definition("lcg").listing("scenarios"):
        for party in chosen if scenario.playable else ():
            options = {"scenario": scenario.id, "decks": [games.deck_rules("lcg").find(deck) for deck in party]}
            decks = " + ".join(Path(deck).stem for deck in party)
            yield scenario.name, decks, Matchup.checked("lcg", options, ["heuristic"])


def board_game_rows() -> Iterator[Row]:
    for players, sauron in FELLOWSHIPS:
        yield (
            str(players),
            str(sauron),
            Matchup.checked("knizia", {"players": players, "sauron": sauron}, ["heuristic"]),
        )


def print_table(headings: str, rows: Sequence[Row], count: int, workers: int | None) -> int:
    """Returns how many games ended in an error."""
    print(f"| {headings} | Games | Wins | 95% interval | Errors |\n|---|---|---|---|---|---|")
    errors = 0
    for first, second, matchup in rows:
        tally = run_batch(matchup, count, FIRST_SEED, workers)
        rate = "" if tally.win_rate is None else f"{tally.win_rate:.1%}"
        interval = " to ".join(f"{bound:.1%}" for bound in tally.interval or ())
        print(f"| {first} | {second} | {tally.games} | {rate} | {interval} | {len(tally.failures)} |", flush=True)
        errors += len(tally.failures)
    print()
    return errors


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", metavar="DECK", help="deck files, each played solo")
    parser.add_argument("--party", nargs="+", action="append", metavar="DECK", help="play only these decks, together")
    parser.add_argument("--game", choices=("lcg", "knizia"), help="play only this game")
    parser.add_argument("--games", type=int, default=1000, help="for each row")
    parser.add_argument("--workers", type=int)
    args = parser.parse_args()
    if args.game == "knizia" and (args.files or args.party):
        parser.error("the board game takes no decks")
    tables = {}
    try:
        if args.game != "knizia":
            tables["Scenario | Decks"] = list(card_game_rows(args.party or list(parties(args.files))))
        if args.game != "lcg" and not args.party:
            tables["Hobbits | Sauron"] = list(board_game_rows())
    except WestmarchError as error:
        parser.error(str(error))
    errors = sum(print_table(headings, rows, args.games, args.workers) for headings, rows in tables.items())
    return 1 if errors else 0


if __name__ == "__main__":
    sys.exit(main())
