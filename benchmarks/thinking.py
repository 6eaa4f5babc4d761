"""How long the deepest search and a hint take, in light and in crowded games. The target is 2 s."""

import argparse
from collections.abc import Mapping
from statistics import median
from time import process_time
from typing import Final

from benchmarks.set_ups import SOLO_DECK
from benchmarks.strength import FIRST_SEED, STARTERS
from westmarch import games
from westmarch.bots import Vantage, new_bot
from westmarch.bots.hints import hint

SET_UPS: Final[Mapping[str, tuple[str, Mapping[str, object]]]] = {
    "Card Game, solo": ("lcg", {"scenario": "journey-along-the-anduin", "decks": [SOLO_DECK]}),
    "Card Game, four players": ("lcg", {"scenario": "journey-along-the-anduin", "decks": list(STARTERS)}),
    "Board game, five hobbits": ("knizia", {"players": 5, "sauron": 12}),
    "Middle-earth CCG": ("meccg", {"decks": ["challenge-d", "challenge-h"]}),
}


def timings(game_id: str, options: Mapping[str, object], count: int) -> tuple[list[float], list[float]]:
    """At decisions that call for a search, spread evenly over a game that the heuristic plays."""
    definition, guide = games.definition(game_id), games.guide(game_id)
    game, positions = definition.new_game(FIRST_SEED, options), []
    while (decision := game.decision) is not None:
        if len(decision.options) > 1 and guide.is_weighty(decision):
            positions.append((game.clone(), decision))
        game.choose(decision.options[0] if len(decision.options) == 1 else guide.playout_choice(game, decision))
    searches, hints = [], []
    for position, asked in positions[:: max(1, len(positions) // count)]:
        vantage, started = Vantage(position, asked.seat), process_time()
        new_bot("search-deep", definition, "timed").choose(asked, vantage)
        searches.append(process_time() - started)
        hint(definition, asked, vantage, "timed")
        hints.append(process_time() - started - searches[-1])
    return searches, hints


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=30, help="about how many for each row")
    count = max(1, parser.parse_args().positions)
    print("| Game | Search: median | Longest | Hint: median | Longest |\n|---|---|---|---|---|")
    for title, (game_id, options) in SET_UPS.items():
        figures = [f"{median(times):.2f} s | {max(times):.2f} s" for times in timings(game_id, options, count)]
        print(f"| {title} | {' | '.join(figures)} |", flush=True)


if __name__ == "__main__":
    main()
