"""Which players an ability means. Never an eliminated one, nor one at another staging area."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Final, Self

from msgspec.structs import replace as amend

from westmarch.games.lcg.rules.faces import Play
from westmarch.games.lcg.rules.seats import is_present, living
from westmarch.games.lcg.state import State, Use
from westmarch.games.lcg.vocabulary.amounts import Condition
from westmarch.games.lcg.vocabulary.choices import Lookup, ask_player
from westmarch.kernel.seats import starting_with


@dataclass(frozen=True, slots=True)
class Players:
    seats: Lookup
    is_choice: bool = False

    def select(self, g: Play, use: Use) -> tuple[int, ...]:
        if not self.is_choice:
            return g.step("select-players", self.seats, (use,))
        seat = g.ask("player", partial(ask_player, self.seats), (use,)).detail
        return (seat,) if isinstance(seat, int) else ()

    def where(self, test: Callable[[State, Use, int], bool]) -> Self:
        seats = self.seats
        return replace(self, seats=lambda s, use: tuple([seat for seat in seats(s, use) if test(s, use, seat)]))

    def such_that(self, condition: Condition) -> Self:
        """The condition is tried on each player, as "you"."""
        return self.where(lambda s, use, seat: condition.holds(s, amend(use, seat=seat)))

    def other_than(self, others: "Players") -> Self:
        return self.where(lambda s, use, seat: seat not in others.seats(s, use))

    def chosen(self) -> Self:
        return replace(self, is_choice=True)

    def with_threat_at_least(self, threat: int) -> Self:
        return self.where(lambda s, use, seat: s.players[seat].threat >= threat)

    @property
    def with_highest_threat(self) -> Self:
        return self.where(
            lambda s, use, seat: all(s.players[seat].threat >= s.players[other].threat for other in self.seats(s, use))
        )


def the_player(find: Callable[[State, Use], int]) -> Players:
    def seats(s: State, use: Use) -> tuple[int, ...]:
        seat = find(s, use)
        return () if seat < 0 or not is_present(s, seat) else (seat,)

    return Players(seats)


players: Final = Players(lambda s, use: living(s))
other_players: Final = players.where(lambda s, use, seat: seat != use.seat)

YOU: Final = the_player(lambda s, use: use.seat)
"""The controller of a player card. On an encounter card: the player concerned by its trigger, or the first player."""

FIRST_PLAYER: Final = the_player(lambda s, use: s.first_player)
OWNER: Final = the_player(lambda s, use: s.pools[use.card])
LAST_PLAYER: Final = the_player(lambda s, use: living(s)[-1] if living(s) else -1)
NEXT_PLAYER: Final = Players(lambda s, use: starting_with(use.seat, living(s))[1:2] if use.seat in living(s) else ())
"""The one to your left. A lone player has none (FAQ 1.46)."""

THAT_PLAYER: Final = the_player(lambda s, use: use.event.seat if use.event else -1)
ATTACKED_PLAYER: Final = the_player(lambda s, use: next((a.seat for a in reversed(s.attacks) if a.by_enemy), -1))
CHOSEN_PLAYER: Final = the_player(lambda s, use: use.chosen_seat)

FACING_PLAYER: Final = the_player(lambda s, use: s.pieces[use.card].area if use.card in s.pieces else -1)
"""The player that this card is engaged with, or on whose deck it lies."""

ITS_CONTROLLER: Final = the_player(lambda s, use: s.departed[use.event.cards[0]].controller if use.event else -1)
"""Who controlled the card that has just left play."""
