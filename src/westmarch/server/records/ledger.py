"""The finished games, and what they add up to."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import datetime
from statistics import fmean
from typing import Literal

from msgspec import Struct

from westmarch import games
from westmarch.kernel import saves
from westmarch.kernel.errors import UnreadableSave
from westmarch.kernel.records import Result
from westmarch.locale import Text
from westmarch.server.messages import Seat
from westmarch.server.store import Store, TableRecord

Outcome = Literal["win", "loss", "tie"]


class Participant(Struct, frozen=True):
    seat: Seat
    deck: Text | None
    outcome: Outcome
    score: int | None


class FinishedGame(Struct, frozen=True):
    id: str
    game: str
    competitive: bool
    ended: datetime
    scenario: Text
    turn: int
    players: tuple[Participant, ...]
    own_seat: int
    """The host's, or else the first that a person played. A scenario's rates are this seat's."""
    corrected: bool
    undid_reveal: bool
    hinted: bool

    @property
    def is_marked(self) -> bool:
        return self.corrected or self.undid_reveal or self.hinted


class Scores(Struct, frozen=True):
    mean: float
    lowest: int
    highest: int


class Tally(Struct, frozen=True):
    """Of a scenario with any deck, of a deck in any scenario, or of one with the other."""

    game: str
    scenario: Text | None
    deck: Text | None
    played: int
    won: int
    scores: Scores | None
    """Over the games that had a score."""


class Records(Struct, frozen=True):
    """GET /api/records"""

    games: tuple[FinishedGame, ...]
    tallies: tuple[Tally, ...]


def read_records(store: Store, *, unmarked: bool = False) -> Records:
    """The latest game first. `unmarked` leaves out those with a correction, an undone reveal or a hint."""
    finished = []
    for table in store.tables():
        with suppress(UnreadableSave):  # one damaged game must not hide the others; opening it says what is wrong
            is_own = table.finished and table.people  # not one that the lab's bots played
            if is_own and (game := _finished_game(store, table)) and not (unmarked and game.is_marked):
                finished.append(game)
    return Records(tuple(finished), _tallies(finished))


def _finished_game(store: Store, table: TableRecord) -> FinishedGame | None:
    definition = games.definition(table.game)
    result, particulars = table.result, table.particulars
    if result is None or particulars is None:
        last = saves.loads(store.position(table.id, table.position).save, games.definition)
        result, particulars = last.result, definition.particulars(last)
    if result is None:
        return None
    players = [
        Participant(
            seat,
            particulars.decks[index] if particulars.decks else None,
            _outcome(result, index, definition.competitive),
            result.scores[index] if result.scores else None,
        )
        for index, seat in enumerate(table.seats)
    ]
    return FinishedGame(
        table.id,
        table.game,
        definition.competitive,
        table.updated,
        particulars.scenario,
        table.turn,
        tuple(players),
        (table.keys.get(table.host_key or "") or table.people)[0],
        table.corrected,
        table.undid_reveal,
        table.hinted,
    )


def _outcome(result: Result, seat: int, competitive: bool) -> Outcome:
    if seat in result.winners:
        return "win"
    return "tie" if competitive and not result.winners else "loss"


def _tallies(finished: Iterable[FinishedGame]) -> tuple[Tally, ...]:
    """The most played first."""
    groups: dict[tuple[str, Text | None, Text | None], list[Participant]] = defaultdict(list)
    for game in finished:
        groups[game.game, game.scenario, None].append(game.players[game.own_seat])
        # Partners who bring the same deck win or lose together, which is one result and not two.
        sides = game.players if game.competitive else {player.deck: player for player in game.players}.values()
        for player in sides:
            if player.deck is not None:
                groups[game.game, None, player.deck].append(player)
                groups[game.game, game.scenario, player.deck].append(player)
    tallies = [_tally(*key, players) for key, players in groups.items()]
    return tuple(sorted(tallies, key=lambda tally: (tally.game, -tally.played)))


def _tally(game: str, scenario: Text | None, deck: Text | None, players: Sequence[Participant]) -> Tally:
    scores = [player.score for player in players if player.score is not None]
    won = sum(player.outcome == "win" for player in players)
    spread = Scores(fmean(scores), min(scores), max(scores)) if scores else None
    return Tally(game, scenario, deck, len(players), won, spread)
