"""Try the style from which Middle-earth CCG's search starts against the heuristic bot, with no search.

Each game moves every number of the style down or up at random, and turns every habit off or on. A regression on the
final margin then gives each one's effect, from the same games.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict, replace
from functools import partial
from itertools import permutations
from random import Random
from typing import Any, Final

import numpy as np

from westmarch.games.meccg import bot
from westmarch.games.meccg.bot.reflexes import reflex
from westmarch.games.meccg.bot.style import PLAIN, SHARP, Style
from westmarch.games.meccg.definition import DEFINITION
from westmarch.games.meccg.glance import glance

DECKS: Final = [f"challenge-{letter}" for letter in "abcde"]
SEATINGS: Final = list(permutations(DECKS, 2))
NUMBERS: Final = asdict(SHARP)
STEP: Final = 0.3


def margin(seed: int, seat: int, style: Style) -> int:
    game = DEFINITION.new_game(seed, {"decks": list(SEATINGS[seed % len(SEATINGS)]), "length": "short"})
    while (decision := game.decision) is not None:
        option = decision.options[0] if len(decision.options) == 1 else reflex(decision)
        its_style = style if decision.seat == seat else PLAIN
        game.choose(option or bot.choose(glance(game.run.state, decision.seat, decision), decision, its_style))
    assert game.result is not None
    scores = game.result.scores or [each in game.result.winners for each in (0, 1)]
    return scores[seat] - scores[1 - seat]


def moved(value: Any, sign: int) -> Any:
    if isinstance(value, bool):
        return sign > 0
    return value + sign if isinstance(value, int) else value * (1 + STEP * sign)


def trial(vary: bool, seed: int) -> list[float]:
    """The margin, and then what may explain it: a constant, the decks, and the way that each number moved."""
    seat, decks, chance = seed // len(SEATINGS) % 2, SEATINGS[seed % len(SEATINGS)], Random(seed)
    signs = {name: chance.choice([-1, 1]) for name in NUMBERS if vary}
    style = replace(SHARP, **{name: moved(NUMBERS[name], sign) for name, sign in signs.items()})
    edges = [(deck == decks[seat]) - (deck == decks[1 - seat]) for deck in DECKS[1:]]
    return [margin(seed, seat, style), 1, *edges, *[sign / 2 for sign in signs.values()]]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.fitting.style", description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--workers", type=int)
    parser.add_argument("--as-is", action="store_true", help="play the style unchanged")
    args = parser.parse_args()
    if args.games < 2 * len(SEATINGS):
        parser.error(f"it takes {2 * len(SEATINGS)} games to give it each deck in each seat")
    with ProcessPoolExecutor(args.workers) as pool:
        rows = np.array(list(pool.map(partial(trial, not args.as_is), range(args.games), chunksize=10)))
    margins, causes = rows[:, 0], rows[:, 1:]
    effects = np.linalg.lstsq(causes, margins, rcond=None)[0]
    noise = np.std(margins - causes @ effects, ddof=causes.shape[1])
    errors = 1.96 * noise * np.sqrt(np.diag(np.linalg.pinv(causes.T @ causes)))
    print(f"Won {np.mean(margins > 0):.1%}, by {effects[0]:+.1f} ± {errors[0]:.1f} points")
    for name, effect, error in zip(NUMBERS, effects[len(DECKS) :], errors[len(DECKS) :], strict=False):
        print(f"More {name}: {effect:+.1f} ± {error:.1f}")


if __name__ == "__main__":
    main()
