"""A game as programs see it."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

import msgspec

from westmarch.kernel import secrets
from westmarch.kernel.errors import IllegalChoice, WestmarchError
from westmarch.kernel.randomness import below
from westmarch.kernel.records import PICK, Decision, Option, Result
from westmarch.kernel.rules import Rules, SecretChoices
from westmarch.kernel.run import Run
from westmarch.kernel.state import State
from westmarch.kernel.views import DecisionView, View

S = TypeVar("S", bound=State)


class Game(Generic[S]):
    """Always at a decision, or over."""

    __slots__ = ("rules", "run")

    def __init__(self, rules: Rules[S], run: Run[S]) -> None:
        self.rules = rules
        self.run = run

    def __repr__(self) -> str:
        decision = self.run.decision
        now = "over" if decision is None else f"seat {decision.seat} to answer {decision.prompt.id}"
        return f"<Game {self.rules.id}: {now}>"

    @property
    def seats(self) -> int:
        return self.run.seats

    @property
    def decision(self) -> Decision | None:
        """What is asked of whom, or None once the game is over."""
        return self.run.decision

    @property
    def result(self) -> Result | None:
        """None until the game is over."""
        return self.run.result

    def choose(self, option: object) -> None:
        """Take one of the decision's options, and play on to the next decision."""
        self.run.answer(self._checked(option))

    def draft(self, option: object) -> None:
        """Like `choose`, but after a pick it waits to be confirmed, even when nothing else is left to pick."""
        checked = self._checked(option)
        self.run.answer(checked, insist=checked.verb == PICK)

    def _checked(self, option: object) -> Option:
        decision = self.run.decision
        if decision is None:
            raise IllegalChoice("error-game-over")
        for offered in decision.options:
            if offered is option:  # the usual case, and far quicker than comparing
                return offered
        if not isinstance(option, Option) or (option not in decision.options and option not in decision.twins):
            raise IllegalChoice("error-illegal-choice", {"choice": repr(option)})
        return option

    def view(self, seat: object) -> dict[str, Any]:
        """All that the seat may know, as data that `json.dumps` accepts."""
        plain: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(self.typed_view(self._checked_seat(seat))))
        return plain

    def typed_view(self, seat: int) -> View:
        table = self.table(seat)
        log = secrets.readable_by(seat, self.run.state.log)
        return View(self.rules.id, seat, table, self._decision_view(seat), log, self.run.result)

    def table(self, seat: int) -> msgspec.Struct:
        """The view's table alone: what a heuristic bot plays from."""
        self._checked_seat(seat)
        decision = self.run.decision
        return self.rules.table(self.run.state, seat, decision if decision and decision.seat == seat else None)

    def clone(self) -> "Game[S]":
        return Game(self.rules, self.run.copy())

    def resample(self, seat: object, seed: object) -> "Game[S]":
        """A new game that the seat cannot tell from this one, with all that it has not seen dealt again."""
        run = self.run.copy()
        run.checkpoint = None
        viewer = self._checked_seat(seat)
        taken_back = self.rules.forget_secret_choices(run, viewer) if isinstance(self.rules, SecretChoices) else []
        secrets.resample(run.state, viewer, checked_seed(seed))
        self.rules.mend_resampled(run.state, viewer)
        if run.decision is not None:
            run.ask_again()
        for verb in taken_back:
            _choose_at_random(run, verb)
        return Game(self.rules, run)

    def has_revealed_since(self, earlier: "Game[S]") -> bool:
        """Whether a hidden card has been seen, or chance consulted, since an earlier moment of this game."""
        now, then = self.run.state, earlier.run.state
        return now.discoveries != then.discoveries or now.rng != then.rng

    def _decision_view(self, seat: int) -> DecisionView | None:
        decision = self.run.decision
        if decision is None:
            return None
        if decision.seat != seat:
            return DecisionView(decision.seat, decision.prompt)
        return DecisionView(seat, decision.prompt, decision.options, decision.twins, decision.picked)

    def _checked_seat(self, seat: object) -> int:
        """Public methods take any object: once compiled, `int` would raise TypeError before this could speak."""
        if not isinstance(seat, int) or not 0 <= seat < self.seats:
            raise WestmarchError("error-unknown-seat", {"value": str(seat), "last": self.seats - 1})
        return seat


def start(rules: Rules[S], state: S, opening: Callable[[Run[S]], object]) -> Game[S]:
    """A game at its first decision. `opening` calls the first chapter."""
    run = Run(state)
    run.start(opening)
    return Game(rules, run)


def _choose_at_random(run: Run[S], verb: str) -> None:
    offered = () if run.decision is None else run.decision.options
    if options := [option for option in offered if option.verb == verb]:
        run.answer(options[below(run.state, len(options))], insist=True)


def checked_seed(seed: object) -> int:
    if not isinstance(seed, int):
        raise WestmarchError("error-bad-seed", {"value": str(seed)})
    return seed
