"""The questions that an ability puts to its player."""

from collections.abc import Callable
from typing import Protocol, Self, TypeVar

from westmarch.games.lcg.rules.asking import decide
from westmarch.games.lcg.rules.faces import ABILITIES
from westmarch.games.lcg.state import State, Use
from westmarch.games.lcg.terms import Purpose
from westmarch.kernel.records import PASS, Args, Decision, Option

Lookup = Callable[[State, Use], tuple[int, ...]]


class _Choosable(Protocol):
    def chosen(self) -> Self: ...


C = TypeVar("C", bound=_Choosable)


def one(candidates: C) -> C:
    """One of these cards or players, chosen by the ability's player.

    For a card that is revealed, that is the first player (FAQ 1.03); for a shadow effect, the attacked player.
    """
    return candidates.chosen()


def ask_about(s: State, use: Use, prompt: str, options: list[Option], purpose: Purpose = "other") -> Decision:
    ability = ABILITIES[use.ability]
    args: Args = {"source": ability.code, "ability": ability.key, "purpose": purpose}
    return decide(s, use.seat, prompt, args, options, ability.kind in ("action", "response", "travel"))


def ask_card(cards: Lookup, purpose: Purpose, optional: bool, s: State, use: Use, taken: tuple[int, ...]) -> Decision:
    options = [Option("choose", card) for card in cards(s, use) if card not in taken]
    return ask_about(s, use, "lcg-ask-card", [*options, PASS] if optional else options, purpose)


def ask_player(seats: Lookup, s: State, use: Use) -> Decision:
    return ask_about(s, use, "lcg-ask-player", [Option("player", detail=seat) for seat in seats(s, use)])
