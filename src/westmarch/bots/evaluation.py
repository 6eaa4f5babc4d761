"""A position's chance of being won, by a small network fitted to self-play."""

from collections.abc import Sequence
from functools import cache
from math import tanh
from operator import mul
from pathlib import Path

from msgspec import Struct, json


class Evaluation(Struct, frozen=True):
    """The first unit goes straight into the log-odds, and each of the others through tanh and its gain."""

    features: tuple[str, ...]
    units: tuple[tuple[float, ...], ...]
    """For each unit, a weight for each feature."""
    biases: tuple[float, ...]
    settings: dict[str, tuple[float, ...]]
    """What each adds to the biases. One that the fit never met adds nothing."""
    gains: tuple[float, ...]

    def chance(self, measures: Sequence[float], settings: Sequence[str]) -> float:
        shifts = zip(self.biases, *[self.settings[name] for name in settings if name in self.settings], strict=True)
        direct, *bent = [sum(map(mul, unit, measures), sum(by)) for unit, by in zip(self.units, shifts, strict=True)]
        return (1 + tanh(sum(map(mul, self.gains, map(tanh, bent)), direct) / 2)) / 2


@cache
def load(path: Path) -> Evaluation:
    return json.decode(path.read_bytes(), type=Evaluation)
