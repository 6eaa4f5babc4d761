"""The arithmetic of a cost: what is still owed once something has been put towards it.

It reads no state, and the box allows few debts, so each sum is worked out once and then looked up.
"""

from functools import lru_cache
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from westmarch.games.knizia.components import CARDS
from westmarch.games.knizia.rules.cards import SYMBOLS
from westmarch.games.knizia.state import Cost
from westmarch.games.knizia.terms import Symbol, Token

GUIDANCE_SYMBOLS: Final = 2
_REMEMBERED: Final = 1 << 14  # a bound, as a save may name any cost


class Debt(Struct, frozen=True, cache_hash=True, gc=False):
    total: int
    symbols: int
    rest: Cost
    """Its symbols are those that no card of that very symbol has covered. A wild may stand for any of them."""


_NO_DEBT: Final = Debt(0, 0, Cost())


@lru_cache(_REMEMBERED)
def whole_debt(cost: Cost) -> Debt:
    others = cost.cards + len(cost.tokens) + cost.any_tokens + cost.shields + bool(cost.named_card)
    return Debt(len(cost.symbols) + others, len(cost.symbols), cost)


@lru_cache(_REMEMBERED)
def card_worths(debt: Debt, character: str) -> dict[str, int]:
    """By how much each card of that hobbit's would lower the total."""
    if debt.symbols:
        return {code: _covered(debt, symbol, CARDS[code].count) for code, symbol in SYMBOLS[character].items()}
    return {code: int(debt.rest.cards > 0 or code == debt.rest.named_card) for code in CARDS}


def _covered(debt: Debt, symbol: Symbol | None, count: int) -> int:
    wanted = debt.symbols if symbol == "wild" else debt.rest.symbols.count(symbol)
    return min(1 if debt.rest.one_symbol_a_card else count, wanted, debt.symbols)


@lru_cache(_REMEMBERED)
def after_card(debt: Debt, character: str, code: str) -> Debt:
    rest, worth = debt.rest, card_worths(debt, character)[code]
    if not worth:
        return debt
    if debt.symbols:
        return _after_symbols(debt, SYMBOLS[character][code], worth)
    return _lowered(debt, 1, replace(rest, cards=rest.cards - 1) if rest.cards else replace(rest, named_card=""))


@lru_cache(_REMEMBERED)
def after_guidance(debt: Debt) -> Debt:
    return _after_symbols(debt, "wild", _covered(debt, "wild", GUIDANCE_SYMBOLS))


def _after_symbols(debt: Debt, symbol: Symbol | None, worth: int) -> Debt:
    uncovered = list(debt.rest.symbols)
    if symbol is not None and symbol != "wild":
        for _ in range(worth):
            uncovered.remove(symbol)
    return Debt(debt.total - worth, debt.symbols - worth, replace(debt.rest, symbols=tuple(uncovered)))


@lru_cache(_REMEMBERED)
def after_token(debt: Debt, token: Token) -> Debt:
    rest = debt.rest
    if token in rest.tokens:
        index = rest.tokens.index(token)
        return _lowered(debt, 1, replace(rest, tokens=rest.tokens[:index] + rest.tokens[index + 1 :]))
    return _lowered(debt, 1, replace(rest, any_tokens=rest.any_tokens - 1)) if rest.any_tokens > 0 else debt


@lru_cache(_REMEMBERED)
def after_shields(debt: Debt, shields: int) -> Debt:
    rest = debt.rest
    if 0 < rest.or_shields <= shields:
        return _NO_DEBT
    worth = min(rest.shields, shields)
    return _lowered(debt, worth, replace(rest, shields=rest.shields - worth))


def _lowered(debt: Debt, worth: int, rest: Cost) -> Debt:
    return Debt(debt.total - worth, debt.symbols, rest)
