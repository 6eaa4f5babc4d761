"""The ways in which events and tiles ask to be paid."""

from typing import Final

from westmarch.games.knizia.rules.cards import draw
from westmarch.games.knizia.rules.collection import collect
from westmarch.games.knizia.rules.corruption import corrupt, heal
from westmarch.games.knizia.rules.die import roll
from westmarch.games.knizia.rules.hooks import Play
from westmarch.games.knizia.rules.interruptions import window
from westmarch.games.knizia.rules.seats import decide, each_player, is_in_the_game, tell
from westmarch.games.knizia.state import NO_HARM, Cost, Harm, State
from westmarch.kernel.records import NOBODY, PASS, Decision, Option
from westmarch.kernel.scripts import question, script, step

DRAW: Final = Option("draw")
HEAL: Final = Option("heal")


def pays(g: Play, seat: int, cost: Cost, or_else: Harm = NO_HARM) -> bool:
    window(g, "before-paying", or_else)
    return _paid_by_one_of(g, (seat,), cost)


def group_pays(g: Play, cost: Cost) -> bool:
    return pays(g, NOBODY, cost)


def someone_pays(g: Play, cost: Cost) -> bool:
    """One player, whoever is willing, pays all of it."""
    window(g, "before-paying")
    return _paid_by_one_of(g, each_player(g), cost)


def _paid_by_one_of(g: Play, payers: tuple[int, ...], cost: Cost) -> bool:
    for payer in payers:
        rollers = collect(g, cost, payer, False)
        if rollers is not None:
            for seat in rollers:
                roll(g, seat)
            return True
    _tell_unpaid(g, payers[0] if len(payers) == 1 else NOBODY)
    return False


@step("tell-unpaid")
def _tell_unpaid(s: State, payer: int) -> None:
    if payer == NOBODY:
        tell(s, "knizia-unpaid")
    else:
        tell(s, "knizia-unpaid-by", seat=payer)


def each_pays_or_rolls(g: Play, cost: Cost) -> None:
    for seat in each_player(g):
        _pay_or_roll(g, seat, cost)


@script("knizia.pay-or-roll", scopes=("player",))
def _pay_or_roll(g: Play, seat: int, cost: Cost) -> None:
    if is_in_the_game(g, seat) and not pays(g, seat, cost):
        roll(g, seat)


def each_rolls(g: Play) -> None:
    for seat in each_player(g):
        roll(g, seat)


def each_draws(g: Play, count: int) -> None:
    for seat in each_player(g):
        draw(g, seat, count)


def someone_volunteers(g: Play, steps: int) -> bool:
    """Whether a player agreed to take that much corruption."""
    for seat in each_player(g):
        if _ask_volunteer(g, seat, steps) != PASS:
            corrupt(g, seat, steps)
            return True
    return False


@question("volunteer")
def _ask_volunteer(s: State, seat: int, steps: int) -> Decision:
    fatal = "yes" if s.hobbits[seat].corruption + steps >= s.sauron else "no"
    return decide(s, seat, "knizia-ask-volunteer", {"amount": steps, "peril": fatal}, [Option("volunteer"), PASS])


def each_may_rest(g: Play, price: int) -> None:
    """Each player may once spend that many shields, to draw two cards or to step back once."""
    for seat in each_player(g):
        choice = _ask_rest(g, seat, price)
        if choice != PASS:
            _spend_shields(g, seat, price)
            rest(g, seat, choice)


def ways_to_rest(s: State, seat: int) -> list[Option]:
    return [DRAW, HEAL] if s.hobbits[seat].corruption else [DRAW]


def rest(g: Play, seat: int, way: Option) -> None:
    if way == DRAW:
        draw(g, seat, 2)
    else:
        heal(g, seat, 1)


@question("rest")
def _ask_rest(s: State, seat: int, price: int) -> Decision:
    ways = ways_to_rest(s, seat) if s.hobbits[seat].shields >= price else []
    return decide(s, seat, "knizia-ask-rest", {"amount": price}, [*ways, PASS])


@step("spend-shields")
def _spend_shields(s: State, seat: int, amount: int) -> None:
    s.hobbits[seat].shields -= amount
    tell(s, "knizia-gives-up-shields", seat=seat, amount=amount)
