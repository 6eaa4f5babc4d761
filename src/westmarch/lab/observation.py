"""One game, played by bots and watched from the seat of the deck under test."""

from collections.abc import Sequence
from typing import Any, Final

from msgspec import Struct

from westmarch import games
from westmarch.games.protocol import Telemetry
from westmarch.lab.own_bots import UnloadableBot
from westmarch.lab.report import Outcome
from westmarch.lab.schedule import Deal

_LONGEST_REASON: Final = 200


class Observation(Struct, frozen=True):
    outcome: Outcome
    turn: int
    score: int | None
    cause: str | None
    """Of a loss, as the id of a message."""
    held: frozenset[str]
    played: frozenset[str]
    stuck: frozenset[str]
    early: frozenset[str] | None
    """None if the game ended within the early turns, and so had fewer draws than the others."""


class Fault(Struct, frozen=True):
    reason: str


Observed = Observation | Fault


class HandWatch:
    """Which cards pass through a hand, and how long they stay."""

    def __init__(self, early_turns: int, stuck_turns: int) -> None:
        self._early_turns, self._stuck_turns = early_turns, stuck_turns
        self._hand: tuple[int, ...] = ()
        self._shown_turn = 0
        self._since: dict[int, int] = {}
        self.turn = 0
        """It runs on where the game's own count starts again, as between the scenarios of a campaign."""
        self.held: set[str] = set()
        self.early: set[str] = set()
        self.stuck: set[str] = set()

    def look(self, hand: tuple[int, ...], codes: Sequence[str], shown_turn: int) -> None:
        if hand == self._hand and shown_turn == self._shown_turn:
            return
        self.turn += shown_turn - self._shown_turn if shown_turn >= self._shown_turn else shown_turn
        self._hand, self._shown_turn = hand, shown_turn
        self._since = {card: self._since.get(card, max(1, self.turn)) for card in hand}
        self.held.update(codes[card] for card in hand)
        self.stuck.update(codes[card] for card in hand if self.turn - self._since[card] >= self._stuck_turns)
        if self.turn <= self._early_turns:
            self.early = self.held.copy()


def observe(deal: Deal) -> Observed:
    try:
        return _observe(deal, games.telemetry(deal.game))
    except UnloadableBot:
        raise
    except Exception as error:
        return Fault(f"{type(error).__name__}: {error}"[:_LONGEST_REASON])


def _observe(deal: Deal, telemetry: Telemetry[Any]) -> Observation:
    definition, seat = games.definition(deal.game), deal.seat
    game = definition.new_game(deal.seed, deal.options)
    watch = HandWatch(telemetry.early_turns, telemetry.stuck_turns)
    moves = deal.matchup.moves(game, deal.seed)
    while True:
        watch.look(telemetry.hand(game, seat), game.run.state.codes, definition.turn(game))
        if (result := game.result) is not None:
            break
        next(moves)
    tied = definition.competitive and not result.winners
    outcome: Outcome = "won" if seat in result.winners else "tied" if tied else "lost"
    return Observation(
        outcome,
        watch.turn,
        None if result.scores is None else result.scores[seat],
        telemetry.defeat(game, seat) if outcome == "lost" else None,
        frozenset(watch.held),
        frozenset(watch.held.intersection(telemetry.played(game, seat))),
        frozenset(watch.stuck),
        frozenset(watch.early) if watch.turn > telemetry.early_turns else None,
    )
