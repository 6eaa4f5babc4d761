"""The choices that an ability makes before it is paid for: its target, and its X. None leads to a dead end."""

from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace as amend

from westmarch.games.lcg.rules.faces import ABILITIES, FACES, Play, Test
from westmarch.games.lcg.rules.memory import tell
from westmarch.games.lcg.rules.payment import can_pay, purse_of
from westmarch.games.lcg.rules.places import piece_or_card
from westmarch.games.lcg.state import State, Use
from westmarch.games.lcg.terms import Purpose
from westmarch.games.lcg.vocabulary.amounts import ALL, Amount, Number, value_of
from westmarch.games.lcg.vocabulary.choices import ask_about, one
from westmarch.games.lcg.vocabulary.selectors import Cards
from westmarch.games.lcg.vocabulary.whom import Players
from westmarch.kernel.records import Decision, Option
from westmarch.kernel.scripts import step
from westmarch.kernel.secrets import show_all


@dataclass(frozen=True, slots=True)
class Named:
    """An X that the player names."""

    at_most: Amount
    at_least: int = 1


class Targeting:
    def __init__(
        self, choose: Cards | Players | None, x: Number | Named | None, worthwhile: Test, purpose: Purpose
    ) -> None:
        self.x = x
        self.worthwhile = worthwhile
        self.purpose: Purpose = purpose
        viable: Test = worthwhile if x is None else self._has_a_value_of_x
        self.possible = viable
        self.targets: Cards | Players | None = None
        if isinstance(choose, Cards):
            self.targets = cards = one(
                choose.where(lambda s, use, piece: viable(s, amend(use, chosen=piece.id)))
            ).targeted
            self.possible = cards.exist
        elif isinstance(choose, Players):
            self.targets = one(choose.where(lambda s, use, seat: viable(s, amend(use, chosen_seat=seat))))
            self.possible = partial(_suits_a_player, choose, viable)

    def prepare(self, g: Play, use: Use) -> Use:
        if isinstance(self.targets, Cards):
            for card in self.targets.select(g, use, self.purpose):
                _declare_target(g, use.seat, card)
                use = amend(use, chosen=card)
        elif isinstance(self.targets, Players):
            for seat in self.targets.select(g, use):
                use = amend(use, chosen_seat=seat)
        if self.x is not None and isinstance(x := g.ask("x", self._ask_x, (use,)).detail, int):
            use = amend(use, x=x)
        return use

    def _values_of_x(self, s: State, use: Use, most: int) -> list[int]:
        """The lowest so many that can be paid for, and would do something."""
        assert self.x is not None
        if isinstance(self.x, Named):
            lowest, highest = self.x.at_least, value_of(self.x.at_most, s, use)
        else:
            lowest = highest = self.x.value(s, use)
        ability = ABILITIES[use.ability]
        purse = purse_of(s, use.seat) if ability.is_event and FACES[ability.code].cost is None else None
        values: list[int] = []
        for x in range(lowest, highest + 1):
            if len(values) == most or (purse is not None and not can_pay(s, purse, use.card, x)):
                break
            if self.worthwhile(s, amend(use, x=x)):
                values.append(x)
        return values

    def _has_a_value_of_x(self, s: State, use: Use) -> bool:
        return bool(self._values_of_x(s, use, 1))

    def _ask_x(self, s: State, use: Use) -> Decision:
        return ask_about(s, use, "lcg-ask-x", [Option("number", detail=x) for x in self._values_of_x(s, use, ALL)])


def _suits_a_player(players: Players, viable: Test, s: State, use: Use) -> bool:
    for seat in players.seats(s, use):
        if viable(s, amend(use, chosen_seat=seat)):
            return True
    return False


@step("declare-target")
def _declare_target(s: State, seat: int, card: int) -> None:
    """A target is public, even one in a hand; a shadow card stays face down."""
    if card not in s.pieces and not any(card in piece.shadows for piece in s.pieces.values()):
        show_all(s, card)
        tell(s, "lcg-names", seat=seat, card=piece_or_card(s, card).code)
