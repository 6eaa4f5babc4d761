"""One seat's view, with the facts that every choice needs."""

from functools import cached_property
from typing import Final

from westmarch.games.knizia.components import CARDS, HOBBITS, JOURNEY, PLACES, CardFacts
from westmarch.games.knizia.terms import Symbol
from westmarch.games.knizia.view_types import KniziaHobbit, KniziaTable
from westmarch.kernel.records import Option

_BOARDS_AFTER: Final = {
    place: sum(bool(PLACES[later].tracks) for later in JOURNEY[index + 1 :]) for index, place in enumerate(JOURNEY)
}


class Situation:
    def __init__(self, table: KniziaTable, seat: int) -> None:
        self.table = table
        self.me = table.hobbits[seat]
        self.tracks = PLACES[table.place].tracks
        self.in_mordor = table.place == JOURNEY[-1]
        self.rolls: dict[tuple[int, int], float] = {}
        """The cost of a roll by seat and size of hand, as far as it has been worked out."""

    @cached_property
    def living(self) -> list[KniziaHobbit]:
        """From the active player clockwise."""
        hobbits, first = self.table.hobbits, self.table.active
        return [hobbit for hobbit in hobbits[first:] + hobbits[:first] if not hobbit.eliminated]

    @property
    def active(self) -> KniziaHobbit:
        return self.living[0]

    @property
    def bearer(self) -> KniziaHobbit:
        """At Mount Doom, whoever is trying to destroy the Ring."""
        return self.active if self.table.bearer is None else self.table.hobbits[self.table.bearer]

    @cached_property
    def hand(self) -> dict[int, CardFacts]:
        return {card.id: CARDS[card.code] for card in self.me.hand if card.code}

    @property
    def steps_left(self) -> int:
        """On the main track."""
        main = self.tracks[0]
        return len(main.spaces) - self.table.markers[main.activity]

    @cached_property
    def boards_left(self) -> float:
        here = self.steps_left / len(self.tracks[0].spaces) if self.tracks else 0
        return _BOARDS_AFTER[self.table.place] + here

    @property
    def last_tile(self) -> str | None:
        return self.table.turned_tiles[-1].code if self.table.turned_tiles else None

    def margin(self, hobbit: KniziaHobbit) -> int:
        """The steps between the hobbit and Sauron."""
        return self.table.sauron - hobbit.corruption

    def named_by(self, option: Option) -> KniziaHobbit:
        assert isinstance(option.detail, int)
        return self.table.hobbits[option.detail]

    def chance_of_no_wild(self, hobbit: KniziaHobbit) -> float:
        known = [symbol_of(CARDS[card.code], hobbit) for card in hobbit.hand if card.code]
        wilds = 2 / 3 if HOBBITS[hobbit.character].white_is_wild else 1 / 3  # players hold on to them
        return 0 if "wild" in known else (1 - wilds) ** (len(hobbit.hand) - len(known))

    def is_before(self, place: str, event: int) -> bool:
        """Whether that event, counted from 1, has yet to be reached."""
        return (JOURNEY.index(self.table.place), self.table.event) < (JOURNEY.index(place), event)


def symbol_of(card: CardFacts, holder: KniziaHobbit) -> Symbol | None:
    if card.colour == "white" and card.place is None and HOBBITS[holder.character].white_is_wild:
        return "wild"
    return card.symbol
