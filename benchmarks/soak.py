"""Have bots play many games over every set-up, and fail on any error or stall.

A game's seed decides its set-up and decks too, so `--game G --games 1 --seed N` plays game N again.
"""

import argparse
import random
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import permutations, product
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
PARTIES: list[tuple[BotName, BotName]] = [("random", "random"), ("heuristic", "heuristic"), ("random", "heuristic")]
BOARD_GAME_SET_UPS = list(product(range(2, 6), (15, 12, 10), (False, True), PARTIES))
CHALLENGE_DECKS = [deck.id for deck in games.definition("meccg").listing("decks") if deck.playable]
DUELS = list(product(PARTIES, permutations(CHALLENGE_DECKS, 2)))
PLAYER_CARDS = [card for card in catalogue.all_cards().values() if card.deck_limit and is_playable(card.code)]


def random_decks(rng: random.Random, players: int) -> list[Deck]:
    """Legal decks of mixed spheres, in which cards meet that the starter decks keep apart."""
    heroes = [card for card in PLAYER_CARDS if card.type == "Hero"]
    heroes = list({card.name: card for card in rng.sample(heroes, len(heroes))}.values())
    return [random_deck(rng, heroes[3 * seat : 3 * seat + 3]) for seat in range(players)]


def random_deck(rng: random.Random, heroes: list[catalogue.Facts]) -> Deck:
    spheres = {"Neutral", *(hero.sphere for hero in heroes)}
    others = rng.sample(PLAYER_CARDS, len(PLAYER_CARDS))
    by_title = {card.name: card for card in others if card.type != "Hero" and card.sphere in spheres}
    counts = Counter(rng.sample([card for card in by_title.values() for _ in range(card.deck_limit or 0)], 50))
    cards = [DeckCard(hero.code, hero.name, 1, HEROES) for hero in heroes]
    cards += [DeckCard(card.code, card.name, count, DECK) for card, count in counts.items()]
    return Deck(Text("Random", "Aléatoire"), tuple(cards))


def card_game(seed: int) -> tuple[str, Matchup]:
    (scenario, mode), players, bot = SET_UPS[seed % len(SET_UPS)]
    rng = random.Random(seed)
    decks = rng.sample(list(STARTERS.values()), players) if rng.random() < 0.5 else random_decks(rng, players)
    options = {"scenario": scenario, "mode": mode, "decks": decks}
    return f"{scenario}, {mode}, {players} × {bot}", Matchup("lcg", options, (bot,) * players)


def board_game(seed: int) -> tuple[str, Matchup]:
    """A mixed party has one random hobbit, who leads the heuristic ones where they would not go alone."""
    players, sauron, open_hands, party = BOARD_GAME_SET_UPS[seed % len(BOARD_GAME_SET_UPS)]
    bots: tuple[BotName, ...] = (party[0], *[party[1]] * (players - 1))
    options = {"players": players, "sauron": sauron, "open_hands": open_hands}
    return f"{options}, {', '.join(bots)}", Matchup("knizia", options, bots)


def middle_earth(seed: int) -> tuple[str, Matchup]:
    bots, decks = DUELS[seed % len(DUELS)]
    return f"{' against '.join(decks)}, {', '.join(bots)}", Matchup("meccg", {"decks": decks}, bots)


MATCHUPS = {"lcg": card_game, "knizia": board_game, "meccg": middle_earth}


def play(game: str, seed: int) -> Tally:
    return MATCHUPS[game](seed)[1].play([seed])


def soak(game: str, seeds: range) -> int:
    """Print each failure as it comes, and return their count."""
    failures = decisions = wins = 0
    with ProcessPoolExecutor() as pool:
        for tally in track(pool.map(partial(play, game), seeds, chunksize=10), game, total=len(seeds), transient=True):
            decisions += tally.decisions
            wins += any(tally.wins)
            for failure in tally.failures:
                failures += 1
                print(f"{game}, seed {failure.seed} ({MATCHUPS[game](failure.seed)[0]}): {failure.reason}")
    print(f"{game}: {len(seeds):,} games, {decisions:,} decisions, {wins:,} wins, {failures:,} failures")
    return failures


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=MATCHUPS, help="by default, each in turn")
    parser.add_argument("--games", type=int, default=10_000, help="of each game")
    parser.add_argument("--seed", type=int, default=0, help="of the first game; the others follow on")
    args = parser.parse_args()
    seeds = range(args.seed, args.seed + args.games)
    sys.exit(1 if sum(soak(game, seeds) for game in ([args.game] if args.game else MATCHUPS)) else 0)
