"""Who is still in the game, in what order, and how to ask and tell them things."""

from typing import Final

from westmarch.games.knizia.components import PLAYER_COUNTS
from westmarch.games.knizia.state import State
from westmarch.kernel.records import NOTHING, Args, Decision, Entry, Message, Option
from westmarch.kernel.scripts import step
from westmarch.kernel.seats import clockwise

CLOCKWISE: Final = [[clockwise(seats, first) for first in range(seats)] for seats in range(max(PLAYER_COUNTS) + 1)]
"""By the number of seats, and the first."""


def in_the_game(s: State, seat: int) -> bool:
    return not s.hobbits[seat].eliminated


is_in_the_game = step("is-in")(in_the_game)


def living_from(s: State, first: int) -> tuple[int, ...]:
    order = CLOCKWISE[s.seats][first]
    for hobbit in s.hobbits:
        if hobbit.eliminated:
            return tuple([seat for seat in order if not s.hobbits[seat].eliminated])
    return order


def living(s: State) -> tuple[int, ...]:
    """From the active player clockwise."""
    return living_from(s, s.active)


each_player = step("turn-order")(living)


def decider(s: State) -> int:
    """The active player; if they fell during their turn, the next in line."""
    return living(s)[0] if s.hobbits[s.active].eliminated else s.active


active_player = step("active")(decider)


@step("bearer")
def ring_bearer(s: State) -> int:
    return s.bearer


def tell(s: State, message_id: str, **args: int | str) -> None:
    s.log.append(Entry(message_id, args, s.causes[-1] if s.causes else ""))


def decide(
    s: State,
    seat: int,
    prompt: str,
    args: Args,
    options: list[Option],
    follow_up: bool = False,
    picked: tuple[Option, ...] = (),
) -> Decision:
    """Of the options on copies of one card, the first stands for all."""
    if len(options) < 2:
        return Decision(seat, Message(prompt, args), tuple(options), (), follow_up, picked)
    kept: list[Option] = []
    twins: list[Option] = []
    firsts: dict[str, int] = {}
    codes = s.codes
    for option in options:
        card = option.card
        if card == NOTHING or firsts.setdefault(codes[card], card) == card:
            kept.append(option)
        else:
            twins.append(option)
    return Decision(seat, Message(prompt, args), tuple(kept), tuple(twins), follow_up, picked)
