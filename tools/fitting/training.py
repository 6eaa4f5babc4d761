"""Temporal-difference learning: a position's target mixes the game's outcome with the estimates that follow it."""

from collections.abc import Sequence
from typing import Final

import numpy as np

from tools.fitting.network import Array, Network
from tools.fitting.selfplay import Course
from westmarch.bots.evaluation import Evaluation
from westmarch.games.protocol import Feature

_PASSES: Final = 20
_STEPS_A_PASS: Final = 200
_BATCH: Final = 512
_RATE: Final = 0.01


def fit(features: Sequence[Feature], played: Sequence[Course], units: int, trace: float) -> Evaluation:
    """`trace` is TD's lambda: at 1, the target is the outcome alone, which is unbiased and much noisier."""
    settings = sorted({name for course in played for names in course.settings for name in names})
    inputs = _inputs(played, settings)
    network, chance = Network(features, settings, inputs, units), np.random.default_rng(0)
    for done in range(_PASSES):
        targets = _targets(played, network.chances(inputs).tolist(), trace if done else 1.0)
        for batch in chance.integers(len(inputs), size=(_STEPS_A_PASS, _BATCH)):
            network.descend(inputs[batch], targets[batch], _RATE * (1 - done / _PASSES))
    return network.evaluation()


def _inputs(played: Sequence[Course], settings: Sequence[str]) -> Array:
    measures = np.array([row for course in played for row in course.measures], dtype=np.float64)
    columns = {name: column for column, name in enumerate(settings)}
    marks = np.zeros((len(measures), len(settings)))
    for row, names in enumerate(names for course in played for names in course.settings):
        marks[row, [columns[name] for name in names]] = 1
    return np.hstack([measures, marks])


def _targets(played: Sequence[Course], estimates: list[float], trace: float) -> Array:
    backwards = []
    for course in reversed(played):
        target = course.outcome
        for _ in course.measures:
            backwards.append(target)
            target = trace * target + (1 - trace) * estimates.pop()
    return np.array(backwards[::-1])
