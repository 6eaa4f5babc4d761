"""What things are worth, in points. A point is about one resource."""

from typing import Final

from westmarch.games.lcg.bot.cards import Card
from westmarch.games.lcg.bot.situation import Side, Situation

VICTORY: Final = 40.0
DEFEAT: Final = 80.0
HERO: Final = 20.0
THREAT: Final = 0.7
PROGRESS: Final = 0.5
HERO_WOUND: Final = 3.0
ALLY_WOUND: Final = 0.3
QUARRY: Final = 6.0
"""For removing what holds a stage back."""
WAKING: Final = 0.5
"""For each round's grace before a fearsome enemy engages, and each point of its fearsomeness."""
LATE_THREAT: Final = 0.06
"""How fast threat grows dearer towards the limit."""
DRAW: Final = 1.8
"""A card drawn into an empty hand."""
WILLPOWER: Final = 1.2
ATTACK: Final = 0.7
BODY: Final = 1.5
"""Any ally can take one blow."""
MENACE: Final = 1.8
"""For each point of an enemy's attack."""


def ally_worth(ally: Card) -> float:
    if ally.hint.fleeting:
        return 0.5
    body = BODY + 0.3 * ally.defense + 0.2 * (ally.health - 1)
    return WILLPOWER * ally.willpower + ATTACK * ally.attack + body + ally.hint.worth


def life_worth(character: Card) -> float:
    if character.life is None:
        mortal = HERO + character.willpower if character.is_hero else ally_worth(character)
        character.life = DEFEAT if character.hint.precious else mortal
    return character.life


def wound_cost(character: Card, damage: int) -> float:
    """A hero's last hit points are the dearest."""
    if damage <= 0:
        return 0.0
    if damage >= character.health:
        return life_worth(character)
    if character.is_hero or character.hint.precious:
        return (HERO_WOUND + 0.3 * character.willpower) * damage / (character.health - damage / 2)
    return ALLY_WOUND * damage


def healing_worth(character: Card, amount: int) -> float:
    healed = min(amount, character.view.damage)
    if character.hint.precious:
        return float(healed)
    return HERO_WOUND * healed / (character.health + healed / 2) if character.is_hero else ALLY_WOUND * healed


def menace(s: Situation, enemy: Card) -> float:
    """What its death is worth."""
    danger = 1.0 if is_pacified(enemy) else 1.0 + MENACE * enemy.attack + enemy.hint.worth + enemy.hint.attack_toll
    if enemy.view.attachments and any(card.face.type == "Objective" for card in enemy.attachments):
        danger += QUARRY / 2
    danger += s.stage.victory_point * (enemy.face.victory or 0)
    if s.is_quarry(enemy):
        danger += QUARRY * (2 if s.is_last_stage and not s.stage.rout else 1)
    return danger


def is_pacified(enemy: Card) -> bool:
    return bool(enemy.view.attachments) and any(card.hint.pacifies for card in enemy.attachments)


def threat_cost(s: Situation, side: Side, rise: float) -> float:
    """Negative for a fall. Threat is dearer near the limit, and near the engagement cost of a fearsome enemy."""
    return _dread(s, side.threat + rise) - _dread(s, side.threat)


def _dread(s: Situation, threat: float) -> float:
    room = s.table.threat_limit - threat
    dread = THREAT * threat + LATE_THREAT * max(0.0, 18 - room) ** 2 / 2 + DEFEAT * min(1.0, max(0.0, 2 - room) / 2)
    if not s.stage.no_engagement_checks:
        for enemy in s.staged_enemies:
            fear = max(0, enemy.attack - 3) + enemy.hint.engaging_wounds
            dread += WAKING * fear * min(0.0, max(-6.0, threat - enemy.engagement))
    return dread


def hand_worth(s: Situation, card: Card) -> float:
    """What holding the card is worth: less if it cannot be played soon."""
    me = s.me
    if not me.payers(card) or is_spare(s, card):
        return 0.1
    if card.hint.fleeting:
        worth = 6.0
    elif card.face.type == "Ally":
        worth = ally_worth(card)
    elif card.face.type == "Event":
        worth = 1.5 + 2 * card.hint.worth if card.hint.uses else 0.2
    else:
        worth = attachment_worth(card)
    wait = max(0, card.cost - me.funds_for(card) - 1)
    return worth / (2 + 0.25 * wait + 0.15 * max(0, len(me.hand) - 3))


def attachment_worth(card: Card) -> float:
    return card.hint.worth or 1.0 + card.cost / 2


def is_spare(s: Situation, card: Card) -> bool:
    """A unique card with a copy in play, or an earlier copy in hand."""
    if not card.face.unique or card.hint.fleeting:
        return False
    code = card.face.code
    if any(other.face.code == code and other.id < card.id for other in s.me.hand):
        return True
    worn = (view for side in s.sides for c in side.characters for view in (c.view, *c.view.attachments))
    return any(view.code == code for view in worn)


def draw_worth(side: Side, count: int) -> float:
    """More with a thin hand, and with resources that nothing in it can use."""
    held = len(side.view.hand)
    idle = sum(hero.view.resources for hero in side.heroes) + len(side.heroes) - sum(card.cost for card in side.hand)
    eagerness = DRAW * (1 + 0.2 * min(6, max(0, idle)))
    return sum(eagerness / (1 + 0.2 * (held + drawn)) for drawn in range(min(count, side.view.deck.size)))
