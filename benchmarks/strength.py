"""The heuristic bots' results, on seeds that were not used to tune them."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from itertools import permutations
from pathlib import Path
from statistics import fmean, stdev
from typing import Any

from westmarch import games
from westmarch.bots import BotName, Vantage, new_bot
from westmarch.bots.limits import Stalled
from westmarch.kernel.errors import WestmarchError
from westmarch.kernel.game import Game
from westmarch.lab.batch import run_batch
from westmarch.lab.matchup import Matchup
from westmarch.lab.statistics import wilson_interval

FIRST_SEED = 1_000_000
STARTERS = ("core-leadership", "core-tactics", "core-spirit", "core-lore")
FELLOWSHIPS = ((4, 15), (4, 12), (4, 10), (2, 15), (3, 15), (5, 15))
"""For the board game: how many hobbits, and where Sauron starts."""
SEATINGS = tuple(permutations([f"challenge-{letter}" for letter in "abcde"], 2))
"""For Middle-earth CCG: the ten pairings of the Wizards' decks, each both ways round."""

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


def duel(number: int, bots: Sequence[BotName]) -> Game[Any]:
    """A finished game of Middle-earth CCG. The seatings come round in turn."""
    definition, seed = games.definition("meccg"), FIRST_SEED + number
    game = definition.new_game(seed, {"decks": list(SEATINGS[number % len(SEATINGS)]), "length": "short"})
    players = [new_bot(name, definition, f"{seed}/{seat}") for seat, name in enumerate(bots)]
    while (decision := game.decision) is not None:
        if definition.turn(game) >= definition.turn_cap:
            raise Stalled(f"seed {seed}")
        game.choose(players[decision.seat].choose(decision, Vantage(game, decision.seat)))
    return game


def print_duels(count: int) -> None:
    """Against the random bot, the heuristic one changes seats after each round of the seatings."""
    wins, points = 0, []
    for number in range(count):
        seat = number // len(SEATINGS) % 2
        result = duel(number, ("random", "heuristic") if seat else ("heuristic", "random")).result
        wins += result is not None and result.winners == (seat,)
        table: Any = duel(number, ("heuristic", "heuristic")).table(0)
        points.append(fmean([player.score.total for player in table.players]))
    low, high = wilson_interval(wins, count)
    mean, margin = fmean(points), 1.96 * stdev(points) / count**0.5
    print("| Measure | Games | Result | 95% interval |\n|---|---|---|---|")
    print(f"| Wins against the random bot | {count} | {wins / count:.1%} | {low:.1%} to {high:.1%} |")
    print(f"| Points of each, against itself | {count} | {mean:.1f} | {mean - margin:.1f} to {mean + margin:.1f} |\n")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", metavar="DECK", help="deck files, each played solo")
    parser.add_argument("--party", nargs="+", action="append", metavar="DECK", help="play only these decks, together")
    parser.add_argument("--game", choices=("lcg", "knizia", "meccg"), help="play only this game")
    parser.add_argument("--games", type=int, default=1000, help="for each row")
    parser.add_argument("--workers", type=int)
    args = parser.parse_args()
    if args.game not in (None, "lcg") and (args.files or args.party):
        parser.error("only the Card Game takes decks")
    if args.games < 2:
        parser.error("an interval needs two games or more")
    chosen = [args.game] if args.game else ["lcg"] if args.party else ["lcg", "knizia", "meccg"]
    tables = {}
    try:
        if "lcg" in chosen:
            tables["Scenario | Decks"] = list(card_game_rows(args.party or list(parties(args.files))))
        if "knizia" in chosen:
            tables["Hobbits | Sauron"] = list(board_game_rows())
    except WestmarchError as error:
        parser.error(str(error))
    errors = sum(print_table(headings, rows, args.games, args.workers) for headings, rows in tables.items())
    if "meccg" in chosen:
        print_duels(args.games)
    return 1 if errors else 0


if __name__ == "__main__":
    sys.exit(main())
