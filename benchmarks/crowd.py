"""Measure what a crowded table costs the Card Game: a decision with four players and 60 cards, against a solo opening.

Random play never builds such a table, so each player is handed the cards and the resources to play one out in the first
planning phase. Half of the tables have the starter decks, and half have random legal decks from all the playable cards.
"""

import random
from collections.abc import Callable
from dataclasses import dataclass
from time import process_time
from typing import Final

import westmarch
from benchmarks.soak import random_decks
from westmarch.games.lcg.decks.starters import STARTERS
from westmarch.games.lcg.opening import CAMPAIGN
from westmarch.games.lcg.rules.faces import FACES
from westmarch.games.lcg.state import IN_PLAY, State
from westmarch.games.protocol import Deck
from westmarch.kernel.game import Game
from westmarch.kernel.records import PASS, Option
from westmarch.kernel.secrets import show

CROWD: Final = 60
TARGET: Final = 3
TABLES: Final = 12
CARDS_EACH: Final = 15
GRANT: Final = 30
"""Resources for each hero to build with, of which it then keeps KEPT."""
KEPT: Final = 2
REPEATS: Final = 5

Move = tuple[Game[State], Option]


@dataclass(frozen=True)
class Costs:
    """In CPU-seconds a decision."""

    solo: float
    crowded: float
    cards: float
    """How many were in play at a crowded decision, on average."""

    @property
    def ratio(self) -> float:
        return self.crowded / self.solo


def cards_in_play(s: State) -> int:
    return sum(piece.zone in IN_PLAY for piece in s.pieces.values())


def crowded_table(scenario: str, decks: list[Deck], rng: random.Random) -> Game[State]:
    """A game just past its first planning phase, in which the players have played what they were handed."""
    game: Game[State] = westmarch.new_game("lcg", scenario=scenario, decks=decks, seed=rng.getrandbits(16))
    s = game.run.state
    while (decision := game.decision) is not None and s.phase == "setup":
        _hand_out(s)
        game.choose(decision.options[0])
    while (decision := game.decision) is not None and s.phase in ("resource", "planning"):
        if decision.prompt.id not in ("lcg-ask-plan", "lcg-ask-action"):
            game.choose(PASS if PASS in decision.options else rng.choice(decision.options))
            continue
        held = sum(piece.controller == decision.seat for piece in s.pieces.values())
        plays = [option for option in decision.options if option.verb == "play" and option.detail is None]
        game.choose(rng.choice(plays) if plays and held < CARDS_EACH else PASS)
    for piece in s.pieces.values():
        piece.resources = min(piece.resources, KEPT)
    if game.decision is not None:
        game.run.ask_again()
    return game


def _hand_out(s: State) -> None:
    for piece in s.pieces.values():
        if piece.type == "Hero":
            piece.resources = GRANT
    for seat, player in enumerate(s.players):
        lasting = [card for card in player.hand + player.deck if FACES[s.codes[card]].type != "Event"]
        handed = [card for card in lasting[:CARDS_EACH] if card in player.deck]
        player.hand += tuple(handed)
        player.deck = tuple(card for card in player.deck if card not in handed)
        for card in handed:
            show(s, card, seat)


def random_moves(game: Game[State], rng: random.Random, rounds: int, counts: Callable[[State], bool]) -> list[Move]:
    """Play so many rounds at random, and keep each position that counts, with the option that was taken there."""
    moves, s = [], game.run.state
    while (decision := game.decision) is not None and s.round <= rounds:
        option = rng.choice(decision.options)
        if len(decision.options) > 1 and counts(s):
            moves.append((game.clone(), option))
        game.choose(option)
    return moves


def sample(tables: int) -> tuple[list[Move], list[Move]]:
    """The moves of each deck's first round alone, and of the first two rounds of four decks at a crowded table."""
    rng = random.Random(1)
    solo: list[Move] = []
    crowded: list[Move] = []
    for number in range(tables):
        scenario = CAMPAIGN[number % len(CAMPAIGN)]
        decks = random_decks(rng, 4) if number % 2 else list(STARTERS.values())
        for deck in decks:
            alone = westmarch.new_game("lcg", scenario=scenario, decks=[deck], seed=rng.getrandbits(16))
            solo += random_moves(alone, rng, 1, lambda s: s.phase != "setup")
        crowded += random_moves(crowded_table(scenario, decks, rng), rng, 2, _is_crowded)
    return solo, crowded


def _is_crowded(s: State) -> bool:
    return cards_in_play(s) >= CROWD and not any(player.eliminated for player in s.players)


def seconds_a_move(moves: list[Move]) -> float:
    """The clones are made off the clock."""
    fresh = [(game.clone(), option) for game, option in moves]
    started = process_time()
    for game, option in fresh:
        game.choose(option)
    return (process_time() - started) / len(moves)


def measure() -> Costs:
    solo, crowded = sample(TABLES)
    turn_about = [(seconds_a_move(solo), seconds_a_move(crowded)) for _ in range(REPEATS)]
    solo_cost, crowded_cost = (sum(times) / REPEATS for times in zip(*turn_about, strict=True))
    return Costs(solo_cost, crowded_cost, sum(cards_in_play(game.run.state) for game, _ in crowded) / len(crowded))


def report(costs: Costs) -> str:
    return (
        f"A decision with four players and {costs.cards:.0f} cards in play: {costs.crowded * 1e6:.0f} µs. "
        f"In a solo opening: {costs.solo * 1e6:.0f} µs.\n"
        f"Ratio {costs.ratio:.2f}, target at most {TARGET}: {'met' if costs.ratio <= TARGET else 'missed'}."
    )


if __name__ == "__main__":
    print(report(measure()))
