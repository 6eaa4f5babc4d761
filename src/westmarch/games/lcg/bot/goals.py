"""What the abilities that win a scenario are worth now. Like `roles`, which lists them."""

from typing import Final

from westmarch.games.lcg.bot import values
from westmarch.games.lcg.bot.cards import Card
from westmarch.games.lcg.bot.forecast import encounter_list
from westmarch.games.lcg.bot.occasion import Occasion
from westmarch.games.lcg.bot.situation import Situation
from westmarch.games.lcg.catalogue import initial_of

RIDDLE_ODDS: Final = 0.3
"""The chance of answering below which a hand is kept."""


def collect(s: Situation, o: Occasion) -> float:
    """A hero exhausts for it, which costs nothing once the fight is over."""
    is_urgent = s.stage.cure > 0 and o.moment == "quest-resolved"
    return values.QUARRY if o.moment == "combat-over" or is_urgent or s.stage.objectives > len(s.claimed) else 0.0


def toil(s: Situation, o: Occasion) -> float:
    return 0.0 if o.moment is None else float(o.amount)


def bypass(s: Situation, o: Occasion) -> float:
    can_be_worked = s.stage.objectives > 0 and len(s.claimed) >= s.stage.objectives
    return 1.0 if s.stage.dead_end and not can_be_worked else 0.0


def _initial(card: Card) -> str:
    return initial_of(card.face.name.en)


def odds_of_initial(s: Situation, card: Card) -> float:
    """That the next encounter card shares it."""
    cards = encounter_list(s)
    return sum(_initial(other) == _initial(card) for other in cards) / len(cards)


def is_first_of_its_initial(s: Situation, card: Card) -> bool:
    return card.id == next(held.id for held in s.me.hand if _initial(held) == _initial(card))


def riddle(s: Situation, o: Occasion) -> float:
    odds = sum(odds_of_initial(s, card) for card in s.me.hand if is_first_of_its_initial(s, card))
    return values.VICTORY * odds if odds * len(s.sides) >= RIDDLE_ODDS else 0.0


def topple(s: Situation, o: Occasion) -> float:
    return values.VICTORY if any(s.is_quarry(enemy) and enemy.health <= o.amount for enemy in s.enemies) else 0.0


def free_hero(s: Situation, o: Occasion) -> float:
    return o.card.hint.harm
