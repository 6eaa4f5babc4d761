"""Measure random play through the public interface, beside OpenSpiel's gin rummy.

A decision counts only if it has more than one option. The time to set up each game counts too.
The targets are those of the build that runs. Then comes the cost of a crowded table (see `crowd`).
"""

import argparse
import platform
import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from time import process_time
from typing import Any, Final, Protocol

import pyspiel
from rich.console import Console
from rich.table import Table

import westmarch
from westmarch.kernel.build import COMPILED

STARTERS = ["core-leadership", "core-tactics", "core-spirit", "core-lore"]
SET_UPS: dict[str, tuple[str, Mapping[str, object]]] = {
    "lcg: Mirkwood, 1 player": ("lcg", {"scenario": "passage-through-mirkwood", "decks": STARTERS[:1]}),
    "lcg: Mirkwood, 2 players": ("lcg", {"scenario": "passage-through-mirkwood", "decks": STARTERS[:2]}),
    "lcg: Anduin, 2 players": ("lcg", {"scenario": "journey-along-the-anduin", "decks": STARTERS[2:]}),
    "lcg: Dol Guldur, 4 players": ("lcg", {"scenario": "escape-from-dol-guldur", "decks": STARTERS}),
    "knizia: 2 players": ("knizia", {"players": 2, "sauron": 15}),
    "knizia: 4 players": ("knizia", {"players": 4, "sauron": 15}),
    "meccg: B against D": ("meccg", {"decks": ["challenge-b", "challenge-d"]}),
    "meccg: A against E": ("meccg", {"decks": ["challenge-a", "challenge-e"]}),
}

TARGETS: Final = {"lcg": 1.2, "knizia": 3.0, "meccg": 0.6} if COMPILED else {"lcg": 0.4, "knizia": 1.0, "meccg": 0.2}
"""Choices per CPU-second, as a multiple of gin rummy's."""

TO_THE_END = 10**9
CLONED_AFTER = 25
POSITIONS = 20
CLONES_OF_EACH = 500
SLICES = 20


class Position(Protocol):
    def clone(self) -> object: ...


Player = Callable[[int], tuple[Position, int]]
"""Plays a new game at random for at most so many decisions, and returns it with the count of those made."""


def gin_rummy() -> Player:
    """Chance is drawn from legal_actions(), the quicker way; its time counts, but not as decisions."""
    rules, rng = pyspiel.load_game("gin_rummy"), random.Random(1)

    def play(limit: int) -> tuple[Position, int]:
        state, made = rules.new_initial_state(), 0
        while made < limit and not state.is_terminal():
            made += not state.is_chance_node()
            state.apply_action(rng.choice(state.legal_actions()))
        return state, made

    return play


def our_game(game_id: str, options: Mapping[str, Any]) -> Player:
    rng = random.Random(1)

    def play(limit: int) -> tuple[Position, int]:
        game, made = westmarch.new_game(game_id, seed=rng.getrandbits(32), **options), 0
        while made < limit and (decision := game.decision) is not None:
            made += len(decision.options) > 1
            game.choose(rng.choice(decision.options))
        return game, made

    return play


@dataclass
class Stopwatch:
    play: Player
    games: int = 0
    decisions: int = 0
    play_seconds: float = 0
    clones: int = 0
    clone_seconds: float = 0

    def time_games(self, seconds: float) -> None:
        started = process_time()
        while process_time() - started < seconds:
            self.decisions += self.play(TO_THE_END)[1]
            self.games += 1
        self.play_seconds += process_time() - started

    def time_clones(self) -> None:
        positions: list[Position] = []
        while len(positions) < POSITIONS:
            position, made = self.play(CLONED_AFTER)
            if made == CLONED_AFTER:  # a game that ended sooner would be cheaper to clone
                positions.append(position)
        started = process_time()
        for position in positions * CLONES_OF_EACH:
            position.clone()
        self.clone_seconds += process_time() - started
        self.clones += POSITIONS * CLONES_OF_EACH

    @property
    def decision_rate(self) -> float:
        return self.decisions / self.play_seconds

    @property
    def clone_cost(self) -> float:
        return self.clone_seconds / self.clones


def measure(seconds: float) -> dict[str, Stopwatch]:
    """In slices, turn about, so that a change in the machine's pace falls on every row alike."""
    players = {"OpenSpiel gin_rummy": gin_rummy(), **{name: our_game(*set_up) for name, set_up in SET_UPS.items()}}
    for play in players.values():
        play(TO_THE_END)  # pays for the imports
    watches = {name: Stopwatch(play) for name, play in players.items()}
    for _ in range(SLICES):
        for watch in watches.values():
            watch.time_games(seconds / SLICES)
    for watch in watches.values():
        watch.time_clones()
    return watches


def report(watches: dict[str, Stopwatch]) -> Table:
    python = f"{platform.python_implementation()} {platform.python_version()}, {platform.machine()}"
    table = Table("", title=f"Per CPU-second: {'compiled' if COMPILED else 'pure'} build, {python}", box=None)
    for heading in ("choices", "ratio", "target", "", "games", "clone µs"):
        table.add_column(heading, justify="right")
    yardstick, *_ = watches.values()
    for name, watch in watches.items():
        ratio = watch.decision_rate / yardstick.decision_rate
        target = TARGETS[SET_UPS[name][0]] if name in SET_UPS else None
        verdict = ("", "") if target is None else (f"{target:.1f}", "met" if ratio >= target else "missed")
        games, clone = f"{watch.games / watch.play_seconds:,.0f}", f"{watch.clone_cost * 1e6:.1f}"
        table.add_row(name, f"{watch.decision_rate:,.0f}", f"{ratio:.2f}", *verdict, games, clone)
    return table


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=5, help="of CPU time for each row")
    seconds = parser.parse_args().seconds
    if seconds <= 0:
        parser.error("--seconds must be above 0")
    Console().print(report(measure(seconds)))
    from benchmarks import crowd  # only now, as it loads the cards of every product

    print(f"\n{crowd.report(crowd.measure())}")


if __name__ == "__main__":
    main()
