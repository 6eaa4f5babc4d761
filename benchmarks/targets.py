"""The heuristic and search bots' wins beside their targets, on seeds that were not used to tune them."""

import argparse
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final

from benchmarks.set_ups import CORE_SET
from benchmarks.strength import FIRST_SEED, SEATINGS
from westmarch import games
from westmarch.bots import BotName
from westmarch.lab.batch import run_batch
from westmarch.lab.matchup import Matchup, patience
from westmarch.lab.tally import Failure, Tally
from westmarch.lab.workers import Workers, cores


@dataclass(frozen=True)
class Row:
    title: str
    game: str
    options: Mapping[str, object]
    heuristic_target: float | None
    search_target: float


def _card_game(number: int) -> Mapping[str, object]:
    scenario, decks = CORE_SET[number]
    return {"scenario": scenario, "decks": [games.deck_rules("lcg").find(deck) for deck in decks]}


ROWS: Final = {
    "mirkwood": Row("Passage Through Mirkwood, solo", "lcg", _card_game(0), 0.80, 0.92),
    "anduin": Row("Journey Along the Anduin, solo", "lcg", _card_game(1), 0.30, 0.55),
    "dol-guldur": Row("Escape from Dol Guldur, two decks", "lcg", _card_game(2), 0.10, 0.30),
    "sauron-15": Row("Board game, four hobbits, Sauron on 15", "knizia", {"players": 4, "sauron": 15}, 0.55, 0.75),
    "sauron-12": Row("Board game, four hobbits, Sauron on 12", "knizia", {"players": 4, "sauron": 12}, 0.30, 0.50),
    "meccg": Row("Middle-earth CCG, against the heuristic", "meccg", {"length": "short"}, None, 0.62),
}


def duel(number: int) -> Tally:
    """Each deal is played twice, with the bots changing places. The tally's first seat is the search bot's."""
    deal, seat = divmod(number, 2)
    bots: tuple[BotName, ...] = ("heuristic", "search") if seat else ("search", "heuristic")
    options = {**ROWS["meccg"].options, "decks": list(SEATINGS[deal % len(SEATINGS)])}
    tally = Matchup("meccg", options, bots).play([FIRST_SEED + deal])
    if seat:
        tally.wins.reverse()
    return tally


def _lost(number: int, reason: str) -> Tally:
    return Tally([0, 0], 1, [Failure(FIRST_SEED + number // 2, reason)])


def play(row: Row, bot: BotName, count: int, workers: int | None) -> Tally:
    if not games.definition(row.game).competitive:
        return run_batch(Matchup.checked(row.game, row.options, [bot]), count, FIRST_SEED, workers)
    total = Tally([0, 0])
    with Workers(workers or cores(), duel, _lost, patience(None)) as pool:
        for tally in pool.map(range(count)):
            total.add(tally)
    return total


def cells(tally: Tally, target: float) -> str:
    for failure in tally.failures:
        print(f"seed {failure.seed}: {failure.reason}", file=sys.stderr)
    if tally.win_rate is None or tally.interval is None:
        return f"no game finished | {target:.0%}"
    low, high = tally.interval
    return (
        f"{tally.win_rate:.1%} ({low:.0%} to {high:.0%}) | {target:.0%}{'' if tally.win_rate >= target else ', missed'}"
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--row", action="append", choices=ROWS, help="play only this row")
    parser.add_argument("--heuristic-games", type=int, default=1000)
    parser.add_argument("--search-games", type=int, default=100)
    parser.add_argument("--workers", type=int)
    args = parser.parse_args()
    if min(args.heuristic_games, args.search_games) < 1:
        parser.error("each bot needs a game or more")
    print("| Game | Heuristic | Target | Search | Target | Iterations | CPU-seconds a search game |")
    print("|---|---|---|---|---|---|---|")
    errors = 0
    for row in map(ROWS.__getitem__, args.row or ROWS):
        plain = " | "
        if row.heuristic_target is not None:
            tally = play(row, "heuristic", args.heuristic_games, args.workers)
            plain, errors = cells(tally, row.heuristic_target), errors + len(tally.failures)
        tally = play(row, "search", args.search_games, args.workers)
        errors += len(tally.failures)
        effort = f"{games.guide(row.game).tuning.iterations} | {tally.cpu_seconds / tally.games:.1f}"
        print(f"| {row.title} | {plain} | {cells(tally, row.search_target)} | {effort} |", flush=True)
    return 1 if errors else 0


if __name__ == "__main__":
    sys.exit(main())
