"""A moment at which an ability might be used."""

from typing import NamedTuple

from westmarch.games.lcg.bot.cards import Card


class Occasion(NamedTuple):
    card: Card
    amount: int
    moment: str | None
    """The action window; None for a response, or for a choice within an ability."""
    subject: str = ""
    """The code of the card that a response answers."""
    trait: str = ""
    extent: int = 0
    """The amount in what a response answers."""
