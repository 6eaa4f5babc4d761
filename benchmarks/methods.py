"""Ways of searching, compared on the same seeds, each with the same cap on the choices played out for a decision."""

import argparse
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from time import process_time
from typing import Final

from benchmarks.rivals import by_rollouts, by_tree
from benchmarks.strength import FIRST_SEED
from westmarch import games
from westmarch.bots import Bot, Vantage, new_bot
from westmarch.bots.playouts import Playouts
from westmarch.bots.race import by_race
from westmarch.bots.search import Method, SearchBot, iterations_at
from westmarch.games.protocol import Line
from westmarch.lab.statistics import wilson_interval

GAME: Final = "knizia"
OPTIONS: Final = {"players": 4, "sauron": 10}
"""The cheapest game that the heuristic loses as often as it wins."""
METHODS: Final[dict[str, Method | None]] = {
    "No search": None,
    "Paired playouts to the end of the game": by_rollouts,
    "Information-set tree search, with the evaluation": by_tree,
    "Paired short playouts, with the evaluation": by_race,
}


def capped(method: Method, choices: int, usual: Line, others: Sequence[Line], playouts: Playouts, count: int) -> Line:
    playouts.stamina = choices
    return method(usual, others, playouts, count)


def play(title: str, choices: int, seed: int) -> tuple[bool, float]:
    definition, method, started = games.definition(GAME), METHODS[title], process_time()
    bot: Bot = new_bot("heuristic", definition, "")
    if method is not None:
        bot = SearchBot(definition, str(seed), iterations_at("search", GAME), partial(capped, method, choices))
    game = definition.new_game(seed, OPTIONS)
    while (decision := game.decision) is not None:
        game.choose(bot.choose(decision, Vantage(game, decision.seat)))
    return bool(game.result and game.result.winners), process_time() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="for each method")
    parser.add_argument("--choices", type=int, default=300, help="the cap")
    parser.add_argument("--workers", type=int)
    args = parser.parse_args()
    seeds = range(FIRST_SEED, FIRST_SEED + max(1, args.games))
    print("| Method | Wins | 95% interval | CPU-seconds a game |\n|---|---|---|---|")
    with ProcessPoolExecutor(args.workers) as pool:
        for method in METHODS:
            wins, seconds = map(sum, zip(*pool.map(partial(play, method, args.choices), seeds), strict=True))
            low, high = wilson_interval(wins, len(seeds))
            print(f"| {method} | {wins / len(seeds):.0%} | {low:.0%} to {high:.0%} | {seconds / len(seeds):.1f} |")


if __name__ == "__main__":
    main()
