"""Changes to values, bans and permissions. Each applies to the subjects that pass all its tests."""

from collections.abc import Callable
from typing import Any

from westmarch.games.meccg.rules.faces import Face, Modifier, Test
from westmarch.games.meccg.state import State, Use
from westmarch.games.meccg.terms import Hook

Amount = int | Callable[[State, Use, Any], int]


def alter(hook: Hook, change: Callable[[State, Use, Any, Any], Any], *tests: Test, rank: float = 1) -> Modifier:
    def apply(s: State, use: Use, subject: Any, value: Any) -> Any:
        for test in tests:
            if not test(s, use, subject):
                return value
        return change(s, use, subject, value)

    return Modifier(hook, apply, rank)


def boost(hook: Hook, amount: Amount, *tests: Test, most: Amount | None = None, rank: float = 1) -> Modifier:
    """A maximum limits the bonus, and never lowers the value."""

    def add(s: State, use: Use, subject: Any, value: int) -> int:
        raised = value + (amount if isinstance(amount, int) else amount(s, use, subject))
        if most is None:
            return raised
        return max(value, min(raised, most if isinstance(most, int) else most(s, use, subject)))

    return alter(hook, add, *tests, rank=rank)


def rule(hook: Hook, *tests: Test) -> Modifier:
    """A ban or a permission."""
    return alter(hook, lambda s, use, subject, value: True, *tests)


def sway(amount: int, suits: Callable[[Face], bool], *tests: Test) -> Modifier:
    """Direct influence that serves only toward some cards."""
    return alter("restricted-influence", lambda s, use, subject, value: (*value, (amount, suits)), *tests)


def stronger(prowess: Amount, strikes: Amount, *tests: Test, rank: float = 1) -> tuple[Modifier, Modifier]:
    return boost("attack-prowess", prowess, *tests), boost("strikes", strikes, *tests, rank=rank)
