"""What a seat knows, in named numbers: the game's own description, with all that is the same in every game."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, Final

from msgspec import Struct

from westmarch import games
from westmarch.games.protocol import Features, Offered, Thing
from westmarch.kernel.records import NOBODY, NOTHING, Decision, Message, Option
from westmarch.locale import fluent_source

_SEAT_ARGUMENTS: Final = ("seat", "other_seat")


class Row(Struct):
    """A thing, or several that are alike."""

    word: str | None
    features: dict[str, float]
    ids: list[int]
    host: int


class Choice(Struct, frozen=True):
    """An option."""

    features: Features
    words: Sequence[str]
    things: Sequence[int]


class Description(Struct, frozen=True):
    table: Features
    prompt: Sequence[str]
    seats: Sequence[Features]
    """The seat itself first, then the others in order."""
    rows: Sequence[Row]
    choices: Sequence[Choice]


class Describer:
    def __init__(self, game: str, seats: int, options_per_page: int) -> None:
        self._observer = games.observer(game)
        self._seats, self.page_size = seats, options_per_page
        self.layout = layout = self._observer.layout
        self.most_rows = layout.rows + seats * layout.rows_a_seat
        prompts = sorted(re.findall(rf"^({game}-ask-[\w-]+) *=", fluent_source("en"), re.MULTILINE))
        self._prompts, self._verbs = frozenset(prompts), frozenset(layout.verbs)
        whose = [f"seat={seat}" for seat in range(seats)]
        self.names: dict[str, tuple[str, ...]] = {
            "table": (
                *layout.table,
                *[f"prompt={prompt}" for prompt in (*prompts, "other")],
                *("prompt_amount", "picks", "options", "page", "pages", "rows_left_out"),
            ),
            "seats": (*layout.seat, "deciding", "in_prompt"),
            "things": (
                *[f"place={p}" for p in (*layout.places, *layout.piles)],
                *whose,
                "copies",
                "picked",
                *layout.thing,
            ),
            "options": (*[f"verb={verb}" for verb in (*layout.verbs, "other")], *whose, *layout.option),
        }

    def pages(self, decision: Decision) -> int:
        return -(-len(decision.options) // self.page_size)

    def on_page(self, decision: Decision, page: int) -> Sequence[Option]:
        return decision.options[page * self.page_size : (page + 1) * self.page_size]

    def describe(self, table: Any, seat: int, deciding: int, decision: Decision | None, page: int) -> Description:
        """From the seat's view of the table, and the decision if it is that seat's."""
        options = () if decision is None else self.on_page(decision, page)
        choices = [
            self._choice(option, self._observer.option(table, index, option), seat)
            for index, option in enumerate(options, page * self.page_size)
        ]
        prompt = Message("") if decision is None else decision.prompt
        rows = self._rows(self._observer.things(table), seat, () if decision is None else decision.picked)
        left_out = max(0, len(rows) - self.most_rows)
        if left_out:
            involved = {thing for choice in choices for thing in choice.things}
            rows = sorted(rows, key=lambda row: involved.isdisjoint(row.ids))[: self.most_rows]
        named = [prompt.args.get(argument) for argument in _SEAT_ARGUMENTS]
        seats = [
            {**features, "deciding": each == deciding, "in_prompt": each in named}
            for each, features in enumerate(self._observer.seats(table))
        ]
        asked = {} if decision is None else self._asked(decision, page)
        return Description(
            {**self._observer.table(table), **asked, "rows_left_out": left_out},
            [value for _, value in sorted(prompt.args.items()) if isinstance(value, str)],
            seats[seat:] + seats[:seat],
            rows,
            choices,
        )

    def _asked(self, decision: Decision, page: int) -> Features:
        prompt = decision.prompt
        amounts = [value for key, value in prompt.args.items() if isinstance(value, int) and key not in _SEAT_ARGUMENTS]
        return {
            f"prompt={prompt.id if prompt.id in self._prompts else 'other'}": 1,
            "prompt_amount": sum(amounts),
            "picks": len(decision.picked),
            "options": len(decision.options),
            "page": page,
            "pages": self.pages(decision),
        }

    def _choice(self, option: Option, offered: Offered, viewer: int) -> Choice:
        verb = option.verb if option.verb in self._verbs else "other"
        features = {f"verb={verb}": 1, **self._whose(offered.seat, viewer), **offered.features}
        return Choice(features, offered.words, offered.things)

    def _rows(self, things: Iterable[Thing], viewer: int, picks: Sequence[Option]) -> list[Row]:
        picked = {pick.card for pick in picks} - {NOTHING}
        rows: dict[object, Row] = {}
        for index, thing in enumerate(things):
            in_pile = thing.place in self.layout.piles
            key = (thing.place, thing.seat, thing.word, *thing.features.items()) if in_pile else index
            if (row := rows.get(key)) is None:
                where = {f"place={thing.place}": 1, **self._whose(thing.seat, viewer), "copies": 0, "picked": 0}
                row = rows[key] = Row(thing.word, {**where, **thing.features}, [], thing.host)
            row.features["copies"] += 1
            row.features["picked"] += thing.id in picked
            if thing.id != NOTHING:
                row.ids.append(thing.id)
        return list(rows.values())

    def _whose(self, seat: int, viewer: int) -> Features:
        """Counted from the viewer, so that one policy can play every seat."""
        return {} if seat == NOBODY else {f"seat={(seat - viewer) % self._seats}": 1}


def row_numbers(rows: Sequence[Row]) -> dict[int, int]:
    """The first row of each id, from 1."""
    return {thing: number for number, row in reversed(list(enumerate(rows, 1))) for thing in row.ids}
