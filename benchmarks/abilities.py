"""Play every scenario of the Card Game with random legal decks, and count the abilities that fire.

It fails on any error or stall, and lists the abilities that never fired and the modifiers that never applied.
"""

import argparse
import random
import sys
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from typing import Final

from rich.progress import track

from benchmarks.soak import SCENARIOS, random_decks
from westmarch.bots import BotName
from westmarch.games.lcg.rules.faces import ABILITIES, FACES, MODIFIERS, Ability, Modifier, Play
from westmarch.games.lcg.state import State, Use
from westmarch.games.lcg.vocabulary.defining import TERMS
from westmarch.lab.matchup import Matchup
from westmarch.lab.tally import Tally

# The random bot tries every ability. The heuristic one lives to see the later stages, but is twenty times slower.
BOTS: Final = Counter[BotName]({"heuristic": 1, "random": 7})
SET_UPS = list(product(("standard", "easy"), BOTS.elements(), range(1, 5)))

fired: Counter[str] = Counter()


def counting(ability: Ability) -> Callable[[Play, Use], object]:
    carry_out = ability.carry_out

    def counted(g: Play, use: Use) -> object:
        fired[ability.key] += not g.behind  # a script that resumes runs it again
        return carry_out(g, use)

    return counted


def noticing(modifier: Modifier) -> Callable[[State, Use, int], int]:
    amount = modifier.amount

    def noticed(s: State, use: Use, subject: int) -> int:
        if worth := amount(s, use, subject):
            fired[modifier.key] = 1
        return worth

    return noticed


def instrument() -> None:
    for ability in ABILITIES.values():
        ability.carry_out = counting(ability)
    for modifier in MODIFIERS.values():
        modifier.amount = noticing(modifier)


def play(game: tuple[str, int]) -> tuple[Tally, Counter[str]]:
    scenario, seed = game
    mode, bot, players = SET_UPS[seed % len(SET_UPS)]
    options = {"scenario": scenario, "mode": mode, "decks": random_decks(random.Random(f"{game}"), players)}
    fired.clear()
    return Matchup("lcg", options, (bot,) * players).play([seed]), +fired


def describe(key: str) -> str:
    paragraph = key.partition(".")[0]
    return f"{key} {FACES[key.partition(':')[0]].facts.name}: {TERMS[paragraph].en}"


def run(scenarios: list[str], seeds: range) -> int:
    """Returns the count of failures."""
    games = list(product(scenarios, seeds))
    total: Counter[str] = Counter()
    wins: Counter[str] = Counter()
    failures = 0
    with ProcessPoolExecutor(initializer=instrument) as pool:
        results = zip(games, pool.map(play, games, chunksize=8), strict=True)
        for (scenario, _), (tally, counts) in track(results, total=len(games), transient=True):
            total += counts
            wins[scenario] += any(tally.wins)
            for failure in tally.failures:
                failures += 1
                print(f"--scenario {scenario} --games 1 --seed {failure.seed}: {failure.reason}")
    print(*[f"{scenario}: {wins[scenario]:,} wins in {len(seeds):,}" for scenario in scenarios], sep="\n")
    print(*[f"never: {describe(key)}" for key in (*ABILITIES, *MODIFIERS) if key not in total], sep="\n")
    abilities = [total[key] for key in ABILITIES if key in total]
    print(f"{len(games):,} games, {failures:,} failures")
    print(f"{len(abilities)} of {len(ABILITIES)} abilities fired, {sum(abilities):,} times in all")
    print(f"{sum(key in total for key in MODIFIERS)} of {len(MODIFIERS)} modifiers applied")
    return failures


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scenario", choices=SCENARIOS, action="append", help="by default, each in turn")
    parser.add_argument("--games", type=int, default=1_000, help="of each scenario")
    parser.add_argument("--seed", type=int, default=0, help="of the first game; the others follow on")
    args = parser.parse_args()
    sys.exit(1 if run(args.scenario or SCENARIOS, range(args.seed, args.seed + args.games)) else 0)
