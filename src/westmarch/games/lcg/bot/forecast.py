"""What the encounter deck is likely to bring, from its public list and the cards that have been seen."""

from collections import Counter
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Final

from westmarch.games.lcg import catalogue
from westmarch.games.lcg.bot.cards import Card, known, printed
from westmarch.games.lcg.bot.situation import Situation

UNHINTED_SHADOWS: Final = 0.05
"""The chance of one more point of attack from shadow effects that no hint describes."""


@dataclass(frozen=True, slots=True)
class Forecast:
    """Of one staging step."""

    threat: float
    spread: float
    """The standard deviation of that threat."""
    enemy: Card | None
    """A typical enemy that would engage the seat at once."""
    enemy_chance: float
    sweep_chance: float
    """That every exhausted character is wounded."""
    stab: int
    """The damage that one quester may have to take."""
    stab_chance: float


class Odds:
    """Of one card drawn from among these."""

    def __init__(self, cards: list[Card]) -> None:
        self.final = max(1, len([card for card in cards if "Surge" not in card.face.keywords]))
        self.threat = sum([card.threat for card in cards]) / self.final
        self.spread: float = (sum([(card.threat - self.threat) ** 2 for card in cards]) / len(cards)) ** 0.5
        self.enemies = sorted([card for card in cards if card.face.type == "Enemy"], key=lambda card: card.attack)
        hints = [card.hint for card in cards]
        self.sweep = len([hint for hint in hints if hint.harm_to == "exhausted"]) / self.final
        self.stabs = [hint.wounds for hint in hints if hint.wounds_a_quester]
        self.shadow_harm = sum([hint.shadow_harm for hint in hints]) / len(cards)
        self.shadow_sweep = len([hint for hint in hints if hint.shadow_wounds]) / len(cards)
        self.defended, self.undefended = {1: UNHINTED_SHADOWS}, {1: UNHINTED_SHADOWS}
        """What a shadow card may add to an attack, with its chance."""
        for defended, undefended in [hint.shadow_attack for hint in hints if hint.shadow_attack[1]]:
            self.defended[defended] = self.defended.get(defended, 0.0) + 1 / len(cards)
            self.undefended[undefended] = self.undefended.get(undefended, 0.0) + 1 / len(cards)


def odds(s: Situation) -> Odds:
    return _odds(s.table.scenario, s.table.mode == "easy", s.encountered)


def forecast(s: Situation) -> Forecast:
    reveals = 0 if s.stage.no_staging else len(s.sides) + s.stage.extra_reveals
    one, foreseen = odds(s), known(s.table.encounter_deck.known[:reveals])
    blind = reveals - len(foreseen) + sum("Surge" in card.face.keywords for card in foreseen)
    enemies = [card for card in one.enemies if card.engagement <= s.me.threat]
    enemy, chance = enemies[len(enemies) * 2 // 3] if enemies else None, len(enemies) / one.final * blind / len(s.sides)
    sweep, stab, stab_chance = blind * one.sweep, max(one.stabs, default=0), blind * len(one.stabs) / one.final
    for card in reversed(foreseen):
        if card.face.type == "Enemy" and card.engagement <= s.me.threat:
            enemy, chance = card, 1.0
        if card.hint.wounds_a_quester:
            stab, stab_chance = card.hint.wounds, 1.0
        sweep += card.hint.harm_to == "exhausted"
    threat = sum(card.threat for card in foreseen) + blind * one.threat
    return Forecast(threat, one.spread * blind**0.5, enemy, min(1.0, chance), sweep, stab, stab_chance)


@lru_cache(maxsize=1024)
def _odds(scenario: str, easy: bool, gone: tuple[str, ...]) -> Odds:
    whole = _encounter_list(scenario, easy)
    left = list(whole.elements())
    for code in gone:
        if code in left:
            left.remove(code)
    return Odds([printed(code) for code in left or whole.elements()])


@cache
def _encounter_list(scenario_id: str, easy: bool) -> Counter[str]:
    cards = catalogue.encounter_cards(scenario_id)
    return Counter({facts.code: facts.easy_quantity if easy else facts.quantity for facts in cards})


def encounter_list(s: Situation) -> list[Card]:
    return [printed(code) for code in _encounter_list(s.table.scenario, s.table.mode == "easy").elements()]
