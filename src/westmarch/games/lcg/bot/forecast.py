"""What the encounter deck is likely to bring, from its public list and the cards that have been seen."""

from collections import Counter
from dataclasses import dataclass
from functools import cache, lru_cache

from westmarch.games.lcg import catalogue
from westmarch.games.lcg.bot.cards import Card, known, printed
from westmarch.games.lcg.bot.situation import Situation


@dataclass(frozen=True, slots=True)
class Forecast:
    """Of one staging step."""

    threat: float
    spread: float
    """The standard deviation of that threat."""
    enemy: Card | None
    """A typical enemy that would engage the seat at once."""
    enemy_chance: float


def forecast(s: Situation) -> Forecast:
    table = s.table
    reveals = 0 if s.stage.no_staging else len(s.sides) + s.stage.extra_reveals
    seen = [*table.encounter_discard, *table.victory_display, *table.staging, *table.active, *table.set_aside]
    seen += [enemy for player in table.players for enemy in player.engaged]
    gone = tuple(view.code for view in seen if view.code is not None)
    one = _one_reveal(table.scenario, table.mode == "easy", gone, s.me.threat)
    foreseen = known(table.encounter_deck.known[:reveals])
    blind = reveals - len(foreseen) + sum("Surge" in card.face.keywords for card in foreseen)
    threat = sum(card.threat for card in foreseen) + blind * one.threat
    for card in foreseen:
        if _would_engage(card, s.me.threat):
            return Forecast(threat, one.spread * blind**0.5, card, 1.0)
    return Forecast(threat, one.spread * blind**0.5, one.enemy, min(1.0, one.enemy_chance * blind / len(s.sides)))


def _would_engage(card: Card, threat: int) -> bool:
    return card.face.type == "Enemy" and card.engagement <= threat


@lru_cache(maxsize=256)
def _one_reveal(scenario: str, easy: bool, gone: tuple[str, ...], threat: int) -> Forecast:
    whole = _encounter_list(scenario, easy)
    left = list(whole.elements())
    for code in gone:
        if code in left:
            left.remove(code)
    cards = [printed(code) for code in left or whole.elements()]
    final = max(1, len([card for card in cards if "Surge" not in card.face.keywords]))
    mean = sum([card.threat for card in cards]) / final
    variance = sum([(card.threat - mean) ** 2 for card in cards]) / len(cards)
    enemies = sorted([card for card in cards if _would_engage(card, threat)], key=lambda card: card.attack)
    return Forecast(mean, variance**0.5, enemies[len(enemies) * 2 // 3] if enemies else None, len(enemies) / final)


@cache
def _encounter_list(scenario_id: str, easy: bool) -> Counter[str]:
    cards = catalogue.encounter_cards(scenario_id)
    return Counter({facts.code: facts.easy_quantity if easy else facts.quantity for facts in cards})


def encounter_list(s: Situation) -> list[Card]:
    return [printed(code) for code in _encounter_list(s.table.scenario, s.table.mode == "easy").elements()]
