"""The evaluation as arrays, and its descent by Adam."""

from collections.abc import Sequence
from typing import Final

import numpy as np
from numpy.typing import NDArray

from westmarch.bots.evaluation import Evaluation
from westmarch.games.protocol import Feature

Array = NDArray[np.float64]

_DECAY: Final = 1e-4
_DIGITS: Final = 5


class Network:
    """A feature's weights keep its sign, and gains stay positive: so no quirk of the games can make a wound look good.

    Its inputs are the measures, then a 0 or 1 for each setting.
    """

    def __init__(self, features: Sequence[Feature], settings: Sequence[str], inputs: Array, units: int) -> None:
        self._features, self._settings = features, settings
        count, chance = len(features), np.random.default_rng(0)
        self._centre, self._scale = inputs.mean(axis=0), inputs.std(axis=0)
        self._scale[count:] = 1
        self._scale[self._scale == 0] = 1
        self._signs = np.array([feature.sign for feature in features] + [0] * len(settings))[:, None]
        weights = chance.normal(0, 0.5 / np.sqrt(count), (inputs.shape[1], 1 + units))
        weights[count:] = 0
        self._weights = np.where(self._signs == 0, weights, self._signs * np.abs(weights))
        self._biases = np.linspace(-1.5, 1.5, 1 + units)
        self._biases[0] = 0
        self._gains = np.full(units, 0.2)
        self._moments = [(np.zeros_like(part), np.zeros_like(part)) for part in self._parts]
        self._steps = 0

    @property
    def _parts(self) -> tuple[Array, Array, Array]:
        return self._weights, self._biases, self._gains

    def chances(self, inputs: Array) -> Array:
        return self._forward(inputs)[2]

    def descend(self, inputs: Array, targets: Array, rate: float) -> None:
        """One step against the cross-entropy."""
        scaled, bent, chances = self._forward(inputs)
        errors = (chances - targets) / len(targets)
        by_unit = np.column_stack([errors, errors[:, None] * self._gains * (1 - bent**2)])
        slopes = (
            scaled.T @ by_unit + _DECAY * self._weights,
            by_unit.sum(axis=0),
            errors @ bent + _DECAY * self._gains,
        )
        self._steps += 1
        for part, slope, (mean, square) in zip(self._parts, slopes, self._moments, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope**2 - square)
            part -= rate * mean / (1 - 0.9**self._steps) / (np.sqrt(square / (1 - 0.999**self._steps)) + 1e-8)
        self._weights[self._weights * self._signs < 0] = 0
        self._gains[self._gains < 0] = 0

    def evaluation(self) -> Evaluation:
        """With the scaling of the inputs folded into the weights."""
        count = len(self._features)
        weights = self._weights / self._scale[:, None]
        return Evaluation(
            features=tuple(feature.name for feature in self._features),
            units=tuple(map(_rounded, weights[:count].T)),
            biases=_rounded(self._biases - self._centre @ weights),
            settings=dict(zip(self._settings, map(_rounded, weights[count:]), strict=True)),
            gains=_rounded(self._gains),
        )

    def _forward(self, inputs: Array) -> tuple[Array, Array, Array]:
        scaled = (inputs - self._centre) / self._scale
        sums = scaled @ self._weights + self._biases
        bent = np.tanh(sums[:, 1:])
        return scaled, bent, (1 + np.tanh((sums[:, 0] + bent @ self._gains) / 2)) / 2


def _rounded(numbers: Array) -> tuple[float, ...]:
    return tuple(round(float(number), _DIGITS) for number in numbers)
