"""Ways of searching that the product does not use, kept so that `methods` can go on comparing them."""

from collections.abc import Sequence
from math import log, sqrt
from typing import Any, Final

from westmarch.bots.playouts import Playouts
from westmarch.bots.race import by_race
from westmarch.games.protocol import Line
from westmarch.kernel.game import Game
from westmarch.kernel.records import Option

_NEVER: Final = 10**9
_EXPLORATION: Final = 0.1
_HEAD_START: Final = 0.02
"""The heuristic's choice is preferred by this much, less and less as it is visited."""


def by_rollouts(usual: Line, others: Sequence[Line], playouts: Playouts, iterations: int) -> Line:
    """The product's race with no evaluation: every playout goes on to the end of the game."""
    playouts.horizon = _NEVER
    return by_race(usual, others, playouts, iterations)


class _Node:
    def __init__(self) -> None:
        self.children: dict[Option, _Node] = {}
        self.visits = 0
        self.offers = 0
        """How many deals allowed its option."""
        self.total = 0.0

    def select(self, usual: Option, others: list[Option]) -> Option:
        options = list(dict.fromkeys([usual, *others]))
        for option in options:
            self.children.setdefault(option, _Node()).offers += 1
        return max(options, key=lambda option: self.children[option].promise(option == usual))

    def promise(self, is_usual: bool) -> float:
        if not self.visits:
            return 2.0 + is_usual
        doubt = _EXPLORATION * sqrt(log(self.offers) / self.visits) + is_usual * _HEAD_START / sqrt(self.visits)
        return self.total / self.visits + doubt


def by_tree(usual: Line, others: Sequence[Line], playouts: Playouts, iterations: int) -> Line:
    """Information-set tree search over the seat's own decisions, a new deal at each descent, with the same leaves."""
    root = _Node()
    while root.visits < iterations and playouts.stamina > 0:
        _descend(root, next(playouts.deals), playouts)
    visits = {option: child.visits for option, child in root.children.items()}
    return (max([usual[0], *visits], key=lambda option: visits.get(option, 0)),)


def _descend(root: _Node, game: Game[Any], playouts: Playouts) -> None:
    assert game.decision is not None
    guide, seat, path = playouts.guide, game.decision.seat, [root]
    while (decision := game.decision) is not None and guide.clock(game) < playouts.horizon:
        playouts.stamina -= 1
        option = decision.options[0] if len(decision.options) == 1 else guide.playout_choice(game, decision)
        if decision.seat == seat and guide.is_weighty(decision) and (path[-1] is root or path[-1].visits):
            others = guide.alternatives(game.table(seat), decision, (option,))
            option = path[-1].select(option, [line[0] for line in others])
            path.append(path[-1].children[option])
        game.choose(option)
    chance = playouts.judge(game).chance
    for node in path:
        node.visits += 1
        node.total += chance
