"""The corruption line: the hobbits, Sauron, and what happens when they meet."""

from westmarch.games.knizia.rules.ending import eliminate
from westmarch.games.knizia.rules.hooks import Play
from westmarch.games.knizia.rules.interruptions import last_chance, within_reach
from westmarch.games.knizia.rules.seats import tell
from westmarch.games.knizia.state import Harm, State
from westmarch.kernel.records import NOBODY
from westmarch.kernel.scripts import step


def corrupt(g: Play, seat: int, steps: int) -> None:
    _threaten(g, Harm("corruption", seat, steps))


def advance_sauron(g: Play, steps: int) -> None:
    _threaten(g, Harm("sauron", NOBODY, steps))


def _threaten(g: Play, harm: Harm) -> None:
    last_chance(g, harm)
    close_in(g, harm)


def close_in(g: Play, harm: Harm) -> None:
    """Move a hobbit or Sauron, once the players have had their chance to step in."""
    caught = _move(g, harm)
    if caught:
        eliminate(g, caught, "sauron")


@step("close-in")
def _move(s: State, harm: Harm) -> tuple[int, ...]:
    if harm.kind == "sauron":
        s.sauron = max(0, s.sauron - harm.amount)
        tell(s, "knizia-sauron-advances", amount=harm.amount, position=s.sauron)
    elif not s.hobbits[harm.seat].eliminated:
        hobbit = s.hobbits[harm.seat]
        hobbit.corruption = min(s.sauron, hobbit.corruption + harm.amount)
        tell(s, "knizia-corrupted", seat=harm.seat, amount=harm.amount, position=hobbit.corruption)
    return tuple(within_reach(s, s.sauron))


def step_back(s: State, seat: int, steps: int) -> None:
    hobbit = s.hobbits[seat]
    steps = min(steps, hobbit.corruption)
    if steps:
        hobbit.corruption -= steps
        tell(s, "knizia-healed", seat=seat, amount=steps, position=hobbit.corruption)


heal = step("heal")(step_back)
