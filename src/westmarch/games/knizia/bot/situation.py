"""One seat's view, with the facts that every choice needs."""

from typing import Final

from westmarch.games.knizia.components import CARDS, HOBBITS, JOURNEY, PLACES, CardFacts
from westmarch.games.knizia.rules.cards import SYMBOLS
from westmarch.games.knizia.terms import Symbol
from westmarch.games.knizia.view_types import KniziaHobbit, KniziaTable
from westmarch.kernel.records import Option

_BOARDS_AFTER: Final = {
    place: sum(bool(PLACES[later].tracks) for later in JOURNEY[index + 1 :]) for index, place in enumerate(JOURNEY)
}
_ORDER: Final = {place: index for index, place in enumerate(JOURNEY)}


class Situation:
    def __init__(self, table: KniziaTable, seat: int) -> None:
        hobbits, first = table.hobbits, table.active
        self.table = table
        self.me = hobbits[seat]
        self.living = [hobbit for hobbit in hobbits[first:] + hobbits[:first] if not hobbit.eliminated]
        """From the active player clockwise."""
        self.active = self.living[0]
        self.bearer = self.active if table.bearer is None else hobbits[table.bearer]
        """At Mount Doom, whoever is trying to destroy the Ring."""
        self.hand: dict[int, CardFacts] = {card.id: CARDS[card.code] for card in self.me.hand if card.code}
        symbols = SYMBOLS[self.me.character]
        self.symbols = [symbols[card.id] for card in self.hand.values()]
        """What the cards of that hand count as."""
        self.tracks = PLACES[table.place].tracks
        self.in_mordor = table.place == JOURNEY[-1]
        self.steps_left = 0
        """On the main track."""
        self.boards_left = float(_BOARDS_AFTER[table.place])
        if self.tracks:
            main = self.tracks[0]
            self.steps_left = len(main.spaces) - table.markers[main.activity]
            self.boards_left += self.steps_left / len(main.spaces)
        self.rolls: dict[tuple[int, int], float] = {}
        """The cost of a roll by seat and size of hand, as far as it has been worked out."""
        self.advances: dict[int, float] = {}
        """Likewise of Sauron's advance, by its steps."""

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
        return self.table.event < event if self.table.place == place else _ORDER[self.table.place] < _ORDER[place]


def symbol_of(card: CardFacts, holder: KniziaHobbit) -> Symbol | None:
    return SYMBOLS[holder.character][card.id]
