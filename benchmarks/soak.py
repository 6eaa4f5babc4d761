"""Have bots play many games over every set-up, and fail on any error or stall.

A game's seed decides its set-up and decks too, so `--games 1 --seed N` plays game N again.
"""

import argparse
import random
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from typing import get_args

from rich.progress import track

from westmarch import games
from westmarch.bots import BotName
from westmarch.games.lcg import catalogue
from westmarch.games.lcg.cards import is_playable
from westmarch.games.lcg.decks import STARTERS
from westmarch.games.lcg.decks.sections import DECK, HEROES
from westmarch.games.lcg.terms import Mode
from westmarch.games.protocol import Deck, DeckCard
from westmarch.lab.matchup import Matchup
from westmarch.lab.tally import Tally
from westmarch.locale import Text

BOTS: tuple[BotName, ...] = ("random", "heuristic")
CAMPAIGNS = ("campaign", "expert")
SCENARIOS = [scenario.id for scenario in games.definition("lcg").listing("scenarios") if scenario.playable]
QUESTS = [
    (scenario, mode)
    for scenario, mode in product(SCENARIOS, get_args(Mode))
    if mode not in CAMPAIGNS or scenario == "passage-through-mirkwood"
]
SET_UPS = list(product(QUESTS, range(1, 5), BOTS))
PLAYER_CARDS = [card for card in catalogue.all_cards().values() if card.deck_limit and is_playable(card.code)]


def random_decks(rng: random.Random, players: int) -> list[Deck]:
    """Decks of mixed spheres, in which cards meet that the starter decks keep apart."""
    heroes = list({card.name: card for card in PLAYER_CARDS if card.type == "Hero"}.values())
    rng.shuffle(heroes)
    return [random_deck(rng, heroes[3 * seat : 3 * seat + 3]) for seat in range(players)]


def random_deck(rng: random.Random, heroes: list[catalogue.Facts]) -> Deck:
    spheres = {"Neutral", *(hero.sphere for hero in heroes)}
    affordable = [card for card in PLAYER_CARDS if card.type != "Hero" and card.sphere in spheres]
    counts = Counter(rng.sample(affordable * 3, 40))
    cards = [DeckCard(hero.code, hero.name, 1, HEROES) for hero in heroes]
    cards += [DeckCard(card.code, card.name, count, DECK) for card, count in counts.items()]
    return Deck(Text("Random", "Aléatoire"), tuple(cards))


def matchup(seed: int) -> Matchup:
    (scenario, mode), players, bot = SET_UPS[seed % len(SET_UPS)]
    rng = random.Random(seed)
    decks = rng.sample(list(STARTERS.values()), players) if rng.random() < 0.5 else random_decks(rng, players)
    return Matchup("lcg", {"scenario": scenario, "mode": mode, "decks": decks}, (bot,) * players)


def play(seed: int) -> Tally:
    return matchup(seed).play([seed])


def soak(seeds: range) -> int:
    """Print each failure as it comes, and return their count."""
    failures = decisions = wins = 0
    with ProcessPoolExecutor() as pool:
        for tally in track(pool.map(play, seeds, chunksize=10), "Playing", total=len(seeds), transient=True):
            decisions += tally.decisions
            wins += any(tally.wins)
            for failure in tally.failures:
                failures += 1
                (scenario, mode), players, bot = SET_UPS[failure.seed % len(SET_UPS)]
                print(f"seed {failure.seed} ({scenario}, {mode}, {players} × {bot}): {failure.reason}")
    set_ups = min(len(seeds), len(SET_UPS))
    print(f"{len(seeds):,} games in {set_ups} set-ups: {decisions:,} decisions, {wins:,} wins, {failures:,} failures")
    return failures


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=0, help="of the first game; the others follow on")
    args = parser.parse_args()
    sys.exit(1 if soak(range(args.seed, args.seed + args.games)) else 0)
