"""Play the ten Challenge Decks of Middle-earth CCG against each other, under both rule sets.

It fails on any error or stall. It lists the abilities that never fired, and gives the heuristic bot's results.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from itertools import permutations
from typing import Any, Final, NamedTuple, get_args

from rich.progress import track

from westmarch.bots import BotName
from westmarch.games.meccg.cards import is_playable
from westmarch.games.meccg.rules.faces import ABILITIES, FACES
from westmarch.games.meccg.terms import Length, RuleSet
from westmarch.games.meccg.vocabulary.defining import TERMS
from westmarch.lab.matchup import Matchup
from westmarch.lab.tally import Tally

DECKS: Final = "abcdefghij"
MINION_DECKS: Final = "fghij"
SEATINGS: Final = tuple(permutations(DECKS, 2))
RULE_SETS: Final = get_args(RuleSet)
_RANDOM: Final[tuple[BotName, BotName]] = ("random", "random")
_HEURISTIC: Final[tuple[BotName, BotName]] = ("heuristic", "heuristic")
_MIXED: Final[tuple[BotName, BotName]] = ("heuristic", "random")
# Random games try everything, and cost a fifth as much.
BOTS: Final = (_HEURISTIC, _MIXED, _RANDOM, _RANDOM, _RANDOM, _RANDOM)

fired: Counter[str] = Counter()


class Duel(NamedTuple):
    seed: int
    decks: tuple[str, ...]
    rules: str
    bots: tuple[BotName, BotName]
    length: str


def duel(seed: int, length: str) -> Duel:
    rest, seating = divmod(seed, len(SEATINGS))
    rest, rules = divmod(rest, len(RULE_SETS))
    decks, bots = SEATINGS[seating], BOTS[rest % len(BOTS)]
    bots = _RANDOM if bots == _MIXED and decks[0] not in MINION_DECKS else bots
    return Duel(seed, decks, RULE_SETS[rules], bots, length)


def counting(key: str, effect: Callable[[Any, Any], object]) -> Callable[[Any, Any], object]:
    def counted(run_or_state: Any, use: Any) -> object:
        fired[key] += not getattr(run_or_state, "behind", False)  # a script that resumes runs it again
        return effect(run_or_state, use)

    return counted


def instrument() -> None:
    for key, ability in ABILITIES.items():
        ability.effect = counting(key, ability.effect)
        if ability.at_once is not None:
            ability.at_once = counting(key, ability.at_once)


def play(game: Duel) -> tuple[Tally, Counter[str]]:
    options = {"decks": [f"challenge-{deck}" for deck in game.decks], "rules": game.rules, "length": game.length}
    fired.clear()
    return Matchup("meccg", options, game.bots).play([game.seed]), +fired


def print_strength(results: list[tuple[Duel, Tally]]) -> None:
    mixed = [tally for game, tally in results if game.bots == _MIXED]
    print(f"With a minion deck, the heuristic bot beat the random one {sum(t.wins[0] for t in mixed)}/{len(mixed)}")
    wins: Counter[tuple[str, str]] = Counter()
    games: Counter[tuple[str, str]] = Counter()
    for game, tally in results:
        for seat in (0, 1) if game.bots == _HEURISTIC and not tally.failures else ():
            for rival in (game.decks[1 - seat], "all"):
                games[game.decks[seat], rival] += 1
                wins[game.decks[seat], rival] += tally.wins[seat]
    rivals = (*DECKS, "all")
    print(f"\n| Deck | {' | '.join(map(str.title, rivals))} |\n{'|---' * (len(rivals) + 1)}|")
    for deck in DECKS:
        rates = [f"{wins[deck, rival] / games[deck, rival]:.0%}" if games[deck, rival] else "" for rival in rivals]
        print(f"| {deck.upper()} | {' | '.join(rates)} |")
    print(f"\n{games['a', 'b']} games a pairing")


def run(games: list[Duel]) -> int:
    """Returns the count of failures."""
    total: Counter[str] = Counter()
    results = []
    with ProcessPoolExecutor(initializer=instrument) as pool:
        played = zip(games, pool.map(play, games, chunksize=4), strict=True)
        for game, (tally, counts) in track(played, total=len(games), transient=True):
            total += counts
            results.append((game, tally))
            for failure in tally.failures:
                print(f"--games 1 --seed {game.seed} --length {game.length}: {failure.reason}", flush=True)
    abilities = [key for key, ability in ABILITIES.items() if is_playable(ability.code)]
    for key in abilities:
        if key not in total:
            print(f"never: {key} {FACES[ABILITIES[key].code].name}: {TERMS[key].en}")
    failures = sum(len(tally.failures) for _, tally in results)
    counts_fired = [total[key] for key in abilities if key in total]
    print(f"{len(games):,} games, {failures:,} failures")
    print(f"{len(counts_fired)} of {len(abilities)} abilities fired, {sum(counts_fired):,} times in all")
    print_strength(results)
    return failures


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5_400, help="1,080 make one round of all the set-ups")
    parser.add_argument("--seed", type=int, default=0, help="of the first game; the others follow on")
    parser.add_argument("--length", choices=get_args(Length), default="starter")
    args = parser.parse_args()
    sys.exit(1 if run([duel(seed, args.length) for seed in range(args.seed, args.seed + args.games)]) else 0)
