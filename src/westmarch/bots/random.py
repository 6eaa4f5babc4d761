"""The bot that tries anything."""

from random import Random

from westmarch.bots.protocol import Vantage
from westmarch.kernel.records import Decision, Option


class RandomBot:
    """Takes each option with equal chance."""

    def __init__(self, seed: str) -> None:
        self._fraction = Random(seed).random  # the one method whose numbers Python promises never to change

    def choose(self, decision: Decision, vantage: Vantage) -> Option:
        options = decision.options
        return options[int(self._fraction() * len(options))]
