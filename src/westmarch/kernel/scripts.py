"""The decorators that rules are written with.

A `step`, a `question` and a `poll` are written against the state, and a `script` and a `chapter` against the run. All
are called with the run. Their names stand in saves, so they are explicit and stable. Arguments and results are plain
values: None, booleans, integers, strings, records, and tuples of those.
"""

from collections.abc import Callable
from typing import Any, Final, NoReturn, TypeVar, TypeVarTuple, overload

from westmarch.kernel.records import Decision, Option
from westmarch.kernel.run import NOT_POLLING, Poll, Run, Script, apply
from westmarch.kernel.state import State

S = TypeVar("S", bound=State)
R = TypeVar("R")
Ts = TypeVarTuple("Ts")

SCRIPTS: Final[dict[str, Script]] = {}


def step(name: str) -> Callable[[Callable[[S, *Ts], R]], Callable[[Run[S], *Ts], R]]:
    """Reads or changes the state in one go, and asks nobody. Its result must not derive from a hidden card."""

    def decorate(body: Callable[[S, *Ts], R]) -> Callable[[Run[S], *Ts], R]:
        def recorded(g: Run[S], /, *args: *Ts) -> R:
            # Run.step, written out: most of a game's calls come this way.
            if g.behind:
                result: R = g.recall(name, args)
            else:
                result = apply(body, g.state, args)
                g.journal.append((name, args, result))
            return result

        return recorded

    return decorate


def question(name: str) -> Callable[[Callable[[S, *Ts], Decision]], Callable[[Run[S], *Ts], Option]]:
    """Poses a decision, changing nothing; its caller gets the option chosen. Only that choice is recorded."""

    def decorate(pose: Callable[[S, *Ts], Decision]) -> Callable[[Run[S], *Ts], Option]:
        def recorded(g: Run[S], /, *args: *Ts) -> Option:
            answer: Option = g.recall(name, args) if g.behind else g.ask(name, pose, args)
            return answer

        return recorded

    return decorate


def poll(
    name: str, offer: Callable[[S, int, *Ts], list[Option]], *, only_if: Callable[..., bool] | None = None
) -> Callable[
    [Callable[[S, int, list[Option], *Ts], Decision]],
    Callable[[Run[S], tuple[int, ...], *Ts], tuple[int, Option] | None],
]:
    """A window: the seats are asked in order, and its caller gets the first that does not pass, with its choice.

    `offer` lists what a seat may do besides passing, and the decorated function makes a decision of that list. To
    have a seat asked although it can only pass, `offer` lists PASS alone.
    `only_if` is a shortcut, which says for all the seats at once whether any might have something.
    """

    def decorate(
        pose: Callable[[S, int, list[Option], *Ts], Decision],
    ) -> Callable[[Run[S], tuple[int, ...], *Ts], tuple[int, Option] | None]:
        window = Poll(name, offer, pose)

        def recorded(g: Run[S], seats: tuple[int, ...], /, *args: *Ts) -> tuple[int, Option] | None:
            if g.behind:
                stepped_in: tuple[int, Option] | None = g.recall(name, (seats, args))
                return stepped_in
            if only_if is None or g.polled != NOT_POLLING or apply(only_if, g.state, args):
                g.poll(window, seats, args)
            g.journal.append((name, (seats, args), None))  # who had a choice, and passed, is not recorded
            return None

        return recorded

    return decorate


@overload
def script(
    name: str, *, cleanup: Callable[[Any], None] | None = None
) -> Callable[[Callable[[Run[S], *Ts], R]], Callable[[Run[S], *Ts], R]]: ...


@overload
def script(
    name: str,
    *,
    only_if: Callable[..., bool] | None = None,
    scopes: tuple[str, ...] = (),
    cleanup: Callable[[Any], None] | None = None,
) -> Callable[[Callable[[Run[S], *Ts], R]], Callable[[Run[S], *Ts], R | None]]: ...


def script(
    name: str,
    *,
    only_if: Callable[..., bool] | None = None,
    scopes: tuple[str, ...] = (),
    cleanup: Callable[[Any], None] | None = None,
) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """A rule that may pause, in a frame of its own. One that is skipped or ended early returns None.

    only_if: given the state and the arguments, whether there is anything to do. It is not recorded, so it may look at
        hidden cards.
    scopes: the scopes that the frame belongs to, keyed by its leading arguments. With `("enemy", "player")`, it ends on
        `g.end("enemy", its first argument)` or `g.end("player", its second)`.
    cleanup: changes the state as the frame goes, whether it finished or was ended.
    """

    def decorate(body: Callable[..., Any]) -> Callable[..., Any]:
        registered = _register(Script(name, body, scopes, cleanup))

        def recorded(g: Run[Any], /, *args: Any) -> Any:
            if g.behind:
                return g.recall(name, args)
            if only_if is None or apply(only_if, g.state, args):
                return g.enter(registered, args)
            g.journal.append((name, args, None))
            return None

        return recorded

    return decorate


def chapter(name: str) -> Callable[[Callable[[Run[S], *Ts], object]], Callable[[Run[S], *Ts], NoReturn]]:
    """A script that replaces all that is pending, and opens with a checkpoint: a phase or a turn.

    It ends by calling the next chapter, or by finishing the game.
    """

    def decorate(body: Callable[[Run[S], *Ts], object]) -> Callable[[Run[S], *Ts], NoReturn]:
        registered = _register(Script(name, body, (), None))

        def opened(g: Run[S], /, *args: *Ts) -> NoReturn:
            g.open_chapter(registered, args)

        return opened

    return decorate


def interjection(name: str) -> Callable[[Callable[[Run[S], *Ts], None]], Callable[[Run[S], *Ts], None]]:
    """A script that is started from outside, at a decision. The paused scripts never learn that it ran.

    So it must leave true whatever they remember, or end their scopes.
    """

    def decorate(body: Callable[[Run[S], *Ts], None]) -> Callable[[Run[S], *Ts], None]:
        def past_the_poll(g: Run[S], _polled: int, /, *args: *Ts) -> None:
            body(g, *args)

        registered = _register(Script(name, past_the_poll, (), None))
        registered.interjects = True

        def started(g: Run[S], /, *args: *Ts) -> None:
            g.interject(registered, args)

        return started

    return decorate


def turn_to(g: Run[Any], name: str) -> NoReturn:
    """Open a chapter by name, from a rule that lies beneath it and so cannot import it."""
    g.open_chapter(SCRIPTS[name], ())


def _register(new: Script) -> Script:
    if SCRIPTS.setdefault(new.name, new) is not new:
        raise ValueError(f"two scripts are named {new.name}")
    return new
