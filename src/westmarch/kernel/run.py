"""The machine that runs scripts.

A script is a plain function that reaches the state only through recorded calls. When one of them needs a player, the
whole Python stack unwinds, and what remains is data: a frame for each script, with the results that it has had so far.
To go on, the top script runs again from its first line, and is handed those results instead of repeating the calls.
"""

from collections.abc import Callable
from typing import Any, Final, Generic, NoReturn, TypeVar, TypeVarTuple

from westmarch.kernel.records import PASS, Decision, Option, Result
from westmarch.kernel.state import State

S = TypeVar("S", bound=State)
R = TypeVar("R")
Ts = TypeVarTuple("Ts")

Signature = tuple[str, tuple[Any, ...]]
"""A call's name and arguments."""

Call = tuple[str, tuple[Any, ...], Any]
"""A call's name, arguments and result."""


class Diverged(Exception):
    """A script, run again, did not make the calls that it had recorded."""


class _Unwinding(Exception):
    """No error, but the way out of running scripts. The compiled build knows this name, and keeps no traceback."""


class _Stop(_Unwinding):
    """Unwinds to the driver, for a decision or at the end of the game."""


class _Restart(_Unwinding):
    """Unwinds to the driver, which goes on with a new stack."""


class _Ended(_Unwinding):
    """Unwinds one script, whose scope a rule has ended."""


class Script:
    __slots__ = ("body", "cleanup", "interjects", "name", "scopes")

    def __init__(
        self, name: str, body: Callable[..., Any], scopes: tuple[str, ...], cleanup: Callable[[Any], None] | None
    ) -> None:
        self.name = name
        self.body = body
        self.scopes = scopes
        self.cleanup = cleanup
        self.interjects = False
        """Whether it is put on top of a pending decision, rather than called. Its first argument is then `polled`."""


class Poll:
    __slots__ = ("name", "offer", "pose")

    def __init__(self, name: str, offer: Callable[..., list[Option]], pose: Callable[..., Decision]) -> None:
        self.name = name
        self.offer = offer
        self.pose = pose


class Frame:
    """A script under way."""

    __slots__ = ("args", "ended", "journal", "script")

    def __init__(self, script: Script, args: tuple[Any, ...], journal: list[Call], ended: bool) -> None:
        self.script = script
        self.args = args
        self.journal = journal
        self.ended = ended


class Checkpoint:
    """The game as a chapter opened. Never changed, so clones share it."""

    __slots__ = ("args", "script", "state")

    def __init__(self, state: State, script: Script, args: tuple[Any, ...]) -> None:
        self.state = state
        self.script = script
        self.args = args


NOT_POLLING: Final = -1
_A_CHOICE: Final = 2
_NO_CALL: Final[Call] = ("", (), None)


def apply(function: Callable[..., Any], first: object, rest: tuple[Any, ...]) -> Any:
    """`function(first, *rest)`, without the list and the tuple that a starred call builds."""
    count = len(rest)
    if count == 1:
        return function(first, rest[0])
    if count == 0:
        return function(first)
    if count == 2:
        return function(first, rest[0], rest[1])
    if count == 3:
        return function(first, rest[0], rest[1], rest[2])
    if count == 4:
        return function(first, rest[0], rest[1], rest[2], rest[3])
    return function(first, *rest)


class Run(Generic[S]):
    """A game in progress. Scripts receive it as `g`, and must not touch `state`: only steps and questions may."""

    __slots__ = (
        "_retelling",
        "_window",
        "_worth_asking",
        "asked",
        "behind",
        "checkpoint",
        "decision",
        "journal",
        "polled",
        "result",
        "seats",
        "stack",
        "state",
    )

    def __init__(self, state: S) -> None:
        self.state = state
        self.seats = state.seats
        """It never changes, so a script may read it."""
        self.stack: list[Frame] = []
        self.decision: Decision | None = None
        self.asked: Signature = ("", ())
        self.polled = NOT_POLLING
        """If the decision is part of a poll, how many seats have passed in it."""
        self.result: Result | None = None
        self.checkpoint: Checkpoint | None = None
        self.journal: list[Call] = []  # of the running script
        self.behind = 0  # how many recorded results the running script has yet to be handed again
        self._worth_asking = _A_CHOICE  # the fewest options for which the next decision is posed
        self._window: Poll | None = None  # the latest poll to have asked a seat
        self._retelling = False  # whether a script's calls correct the arguments on record

    def copy(self) -> "Run[S]":
        twin = Run(self.state.copy())
        twin.stack = [Frame(frame.script, frame.args, frame.journal.copy(), frame.ended) for frame in self.stack]
        twin.decision = self.decision
        twin.asked = self.asked
        twin.polled = self.polled
        twin._window = self._window
        twin.result = self.result
        twin.checkpoint = self.checkpoint
        return twin

    # What scripts call, mostly through the decorators of `scripts`.

    def step(self, name: str, body: Callable[[S, *Ts], R], args: tuple[*Ts]) -> R:
        """Read or change the state, once."""
        if self.behind:
            recalled: R = self.recall(name, args)
            return recalled
        result: R = apply(body, self.state, args)
        self.journal.append((name, args, result))
        return result

    def ask(self, name: str, pose: Callable[[S, *Ts], Decision], args: tuple[*Ts]) -> Option:
        """Get a seat's choice. A lone option is taken without asking, and no option at all counts as PASS."""
        if self.behind:
            recalled: Option = self.recall(name, args)
            return recalled
        decision: Decision = apply(pose, self.state, args)
        options = decision.options
        if len(options) >= self._worth_asking or decision.discreet:
            self._worth_asking = _A_CHOICE
            self.decision = decision if options else Decision(decision.seat, decision.prompt, (PASS,))
            self.asked = (name, args)
            raise _Stop
        self._worth_asking = _A_CHOICE
        answer = options[0] if options else PASS
        self.journal.append((name, args, answer))
        return answer

    def poll(self, window: Poll, seats: tuple[int, ...], args: tuple[Any, ...]) -> None:
        """Ask the next seat that has a choice. Returns only once all have passed."""
        if self._ask_next_seat(window, seats, args):
            self._window = window
            self.asked = (window.name, (seats, args))
            raise _Stop
        self.polled = NOT_POLLING

    def enter(self, script: Script, args: tuple[Any, ...]) -> Any:
        """Run a script for the first time, in a frame of its own."""
        stack, journal = self.stack, self.journal
        self.journal = []
        stack.append(Frame(script, args, self.journal, False))
        result = self._until_ended(script, args) if script.scopes else apply(script.body, self, args)
        self._leave(result)
        self.journal = journal
        if stack[-1].ended:
            raise _Ended
        return result

    def end(self, scope: str, key: int) -> None:
        """End every script of a scope. Each stops, and cleans up, as soon as what it has called has finished."""
        if self.behind:
            self.recall("end", (scope, key))
            return
        self.journal.append(("end", (scope, key), None))
        for frame in self.stack:
            scopes = frame.script.scopes
            if scope in scopes and frame.args[scopes.index(scope)] == key:
                frame.ended = True
        if self.stack[-1].ended:
            raise _Ended

    def open_chapter(self, script: Script, args: tuple[Any, ...]) -> NoReturn:
        """Drop all that is pending, take a checkpoint, and go on with this script alone."""
        if self.behind:
            raise Diverged(script.name, args)
        self._drop_stack()
        self.checkpoint = Checkpoint(self.state.copy(), script, args)
        self.stack.append(Frame(script, args, [], False))
        raise _Restart

    def finish(self, result: Result) -> NoReturn:
        """End the game."""
        if self.behind:
            raise Diverged("finish", ())
        self._drop_stack()
        self.result = result
        self.asked = ("", ())
        self.checkpoint = None
        raise _Stop

    # What a game calls.

    def start(self, opening: Callable[["Run[S]"], object]) -> None:
        """Play to the first decision. `opening` calls a chapter."""
        try:
            opening(self)
        except _Restart:
            self.drive()

    def answer(self, option: Option, insist: bool = False) -> None:
        """With `insist`, the next decision stays pending even if it has a single option."""
        name, args = self.asked
        self._worth_asking = 0 if insist else _A_CHOICE
        if self.polled == NOT_POLLING:
            self.stack[-1].journal.append((name, args, option))
        elif option is PASS or option == PASS:
            self.polled += 1
            if self._window is not None and self._ask_next_seat(self._window, args[0], args[1]):
                return  # nothing has changed, so no script need run again
        else:
            self.stack[-1].journal.append((name, args, (args[0][self.polled], option)))
            self.polled = NOT_POLLING
        self.drive()

    def ask_again(self) -> None:
        """Compute the pending decision afresh, and keep it pending even if it now has a single option."""
        self._worth_asking = 0
        self.drive()

    def interject(self, script: Script, args: tuple[Any, ...]) -> None:
        """Run a script now, and then pose the pending decision afresh, unless the script has ended its scope."""
        self.stack.append(Frame(script, (self.polled, *args), [], False))
        self.polled = NOT_POLLING
        self.drive()

    def drive(self) -> None:
        """Play on until a decision or the end."""
        self.decision = None
        while True:
            frame = self.stack[-1]
            self.journal = frame.journal
            self.behind = 0 if frame.ended else len(frame.journal)
            try:
                result = None if frame.ended else apply(frame.script.body, self, frame.args)
            except _Stop:
                return
            except _Restart:
                continue
            except _Ended:
                result = None
            if self.behind:
                raise Diverged(frame.script.name, frame.args)
            self._leave(result)

    def verify(self) -> None:
        """Raise Diverged unless each script, run again, arrives at the call in which it was paused."""
        # A script beneath an interjection awaits a decision that is yet to be posed again, and may now be any.
        awaited = [None if f.script.interjects else (f.script.name, f.args) for f in self.stack[1:]]
        for frame, signature in zip(self.stack, [*awaited, self.asked], strict=True):
            # No call matches the extra entry, so the script stops at its first new call without making it.
            self.journal = [*frame.journal, _NO_CALL]
            self.behind = len(self.journal)
            try:
                frame.script.body(self, *frame.args)
            except Diverged as stopped:
                if self.behind == 1 and signature in (None, stopped.args):
                    continue
            raise Diverged(frame.script.name, frame.args)

    def retell(self, depth: int) -> None:
        """After a frame's results were rewritten, bring into line the arguments that derive from them, in it and above.

        The new results must lead each script through the same calls.
        """
        self._retelling = True
        for frame, called in zip(self.stack[depth:], [*self.stack[depth + 1 :], None], strict=True):
            self.journal = frame.journal
            self.journal.append(_NO_CALL)
            self.behind = len(self.journal)
            try:
                frame.script.body(self, *frame.args)
            except Diverged as stopped:
                if self.behind != 1:
                    raise
                self.journal.pop()
                if called is None or called.script.interjects or called.args == stopped.args[1]:
                    break
                called.args = stopped.args[1]
        self._retelling = False

    def _ask_next_seat(self, window: Poll, seats: tuple[int, ...], args: tuple[Any, ...]) -> bool:
        """Whether any seat from `polled` on has a choice, which is then the decision."""
        state, offer = self.state, window.offer
        for index in range(max(0, self.polled), len(seats)):
            options: list[Option] = apply(offer, state, (seats[index],) + args)  # noqa: RUF005 (as in `apply`)
            if options or self._worth_asking < _A_CHOICE:
                if not options or options[-1] is not PASS:
                    options.append(PASS)
                self._worth_asking = _A_CHOICE
                self.decision = apply(window.pose, state, (seats[index], options) + args)  # noqa: RUF005
                self.polled = index
                return True
        self.polled = len(seats)
        return False

    def _until_ended(self, script: Script, args: tuple[Any, ...]) -> Any:
        try:
            return apply(script.body, self, args)
        except _Ended:
            return None

    def _leave(self, result: object) -> None:
        frame = self.stack.pop()
        script = frame.script
        if script.cleanup is not None:
            script.cleanup(self.state)
        if not script.interjects:
            self.stack[-1].journal.append((script.name, frame.args, result))
        elif not self.stack[-1].ended:
            self.polled = frame.args[0]
            self._worth_asking = 1

    def recall(self, name: str, args: tuple[Any, ...]) -> Any:
        recorded_name, recorded_args, result = self.journal[-self.behind]
        if recorded_name != name or recorded_args != args:
            if recorded_name != name or not self._retelling:
                raise Diverged(name, args)
            self.journal[-self.behind] = (name, args, result)
        self.behind -= 1
        return result

    def _drop_stack(self) -> None:
        while self.stack:
            cleanup = self.stack.pop().script.cleanup
            if cleanup is not None:
                cleanup(self.state)
