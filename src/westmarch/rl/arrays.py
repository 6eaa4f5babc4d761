"""A description as arrays of fixed size."""

from collections.abc import Iterable, Sequence
from typing import Any, Final
from zlib import crc32

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from westmarch.games.protocol import Features
from westmarch.rl.description import Describer, Description, row_numbers

Arrays = dict[str, NDArray[Any]]

_LARGEST: Final = 10_000
_PROMPT_WORDS: Final = 4
_OPTION_WORDS: Final = 8
_OPTION_THINGS: Final = 4
_HIDDEN: Final = "<hidden>"
_SPARE_WORDS: Final = tuple(f"<other {number}>" for number in range(256))
"""Shared by the words that are in no list, such as the names of a card's own choices."""


class Encoder:
    def __init__(self, describer: Describer, seats: int, terms: Iterable[str]) -> None:
        self.words = ("", _HIDDEN, *_SPARE_WORDS, *sorted({*terms, *describer.layout.words} - {""}))
        self._word_numbers = {word: number for number, word in enumerate(self.words)}
        self._columns = {
            array: {name: column for column, name in enumerate(names)} for array, names in describer.names.items()
        }
        rows, page, last_word = describer.most_rows + 1, describer.page_size, len(self.words) - 1
        self._boxes = {
            "table": self._numbers("table"),
            "prompt_words": _indexes(last_word, _PROMPT_WORDS),
            "seats": self._numbers("seats", seats),
            "things": self._numbers("things", rows),
            "thing_words": _indexes(last_word, rows),
            "thing_hosts": _indexes(rows - 1, rows),
            "options": self._numbers("options", page),
            "option_words": _indexes(last_word, page, _OPTION_WORDS),
            "option_things": _indexes(rows - 1, page, _OPTION_THINGS),
        }

    def space(self) -> spaces.Dict:
        """A new one each time, since each agent's has a generator of its own."""
        return spaces.Dict({name: spaces.Box(b.low, b.high, dtype=b.dtype.type) for name, b in self._boxes.items()})

    def encode(self, description: Description) -> Arrays:
        arrays = {name: np.zeros(box.shape, box.dtype) for name, box in self._boxes.items()}
        rows, choices = description.rows, description.choices
        numbers = row_numbers(rows)
        self._fill("table", arrays["table"][np.newaxis], [description.table])
        self._fill("seats", arrays["seats"], description.seats)
        self._fill("things", arrays["things"][1:], [row.features for row in rows])
        self._fill("options", arrays["options"], [choice.features for choice in choices])
        _put(arrays["prompt_words"], map(self._word, description.prompt))
        _put(arrays["thing_words"][1:], [self._word(row.word) for row in rows])
        _put(arrays["thing_hosts"][1:], [numbers.get(row.host, 0) for row in rows])
        for index, choice in enumerate(choices):
            _put(arrays["option_words"][index], map(self._word, choice.words))
            _put(arrays["option_things"][index], [numbers.get(thing, 0) for thing in choice.things])
        return arrays

    def _numbers(self, array: str, *rows: int) -> spaces.Box:
        return spaces.Box(-_LARGEST, _LARGEST, (*rows, len(self._columns[array])), np.float32)

    def _fill(self, name: str, array: NDArray[Any], rows: Sequence[Features]) -> None:
        columns = self._columns[name]
        for row, features in zip(array, rows, strict=False):
            for feature, value in features.items():
                if value:
                    row[columns[feature]] = value
        filled = array[: len(rows)]
        np.clip(filled, -_LARGEST, _LARGEST, out=filled)

    def _word(self, word: str | None) -> int:
        known = _HIDDEN if word is None else word
        if known not in self._word_numbers:
            known = _SPARE_WORDS[crc32(known.encode()) % len(_SPARE_WORDS)]
        return self._word_numbers[known]


def _indexes(last: int, *shape: int) -> spaces.Box:
    return spaces.Box(0, last, shape, np.int32)


def _put(row: NDArray[Any], values: Iterable[int]) -> None:
    kept = list(values)[: len(row)]
    row[: len(kept)] = kept
