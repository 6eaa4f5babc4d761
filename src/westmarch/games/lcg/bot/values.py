"""What things are worth, in points. A point is about one resource."""

from typing import Final

from westmarch.games.lcg.bot.cards import Card
from westmarch.games.lcg.bot.situation import Side, Situation

VICTORY: Final = 40.0
DEFEAT: Final = 80.0
HERO: Final = 28.0
THREAT: Final = 1.1
PROGRESS: Final = 0.32
HERO_WOUND: Final = 0.5
FRAILTY: Final = 0.17
"""The share of its worth that a hero has lost when one hit point is left."""
UNHEALABLE: Final = 2.0
"""How much dearer a wound is that no card can heal."""
ALLY_WOUND: Final = 0.25
QUARRY: Final = 6.0
"""For removing what holds a stage back."""
WAKING: Final = 0.65
"""For each round's grace before a fearsome enemy engages, and each point of its fearsomeness."""
RESPITE: Final = 0.5
"""And more for the first of those rounds."""
PILING: Final = 0.8
"""For each point of attack that would join the fight, and each enemy already in it."""
LATE_THREAT: Final = 0.06
"""How fast threat grows dearer towards the limit."""
DRAW: Final = 2.8
"""A card drawn into an empty hand."""
HUNGER: Final = 0.2
"""How much more for each resource that the hand cannot use."""
GLUT: Final = 0.04
"""How much less for each that it lacks."""
WILLPOWER: Final = 1.2
ATTACK: Final = 0.7
BODY: Final = 1.5
"""Any ally can take one blow."""
MENACE: Final = 2.3
"""For each point of an enemy's attack."""
NUISANCE: Final = 1.5
"""Any enemy keeps a defender from the quest."""
TOUGHNESS: Final = 0.04
"""How much worse it is for each point of attack beyond the usual that killing it takes."""
CROWDING: Final = 0.4
"""How much worse each enemy is when there are as many of them as characters."""


def ally_worth(ally: Card) -> float:
    if ally.hint.fleeting:
        return 0.5
    body = BODY + 0.3 * ally.defense + 0.2 * (ally.health - 1)
    return WILLPOWER * ally.willpower + ATTACK * ally.attack + body + ally.hint.worth


def life_worth(character: Card) -> float:
    if character.life is None:
        mortal = HERO + 2 * character.willpower if character.is_hero else ally_worth(character)
        character.life = DEFEAT if character.hint.precious else mortal
    return character.life


def wound_cost(character: Card, damage: int) -> float:
    """A hero's last hit points are the dearest."""
    if damage <= 0:
        return 0.0
    if damage >= character.health:
        return life_worth(character)
    if character.is_hero or character.hint.precious:
        return _wear(character, character.health, damage)
    return ALLY_WOUND * damage


def _wear(hero: Card, health: int, damage: int) -> float:
    lasting = UNHEALABLE if hero.view.immune else 1.0
    return lasting * HERO_WOUND * damage + FRAILTY * (HERO + 2 * hero.willpower) * (1 / (health - damage) - 1 / health)


def healing_worth(character: Card, amount: int) -> float:
    healed = min(amount, character.view.damage)
    if character.hint.precious:
        return float(healed)
    if character.is_hero and character.health > 0:
        return _wear(character, character.health + healed, healed)
    return ALLY_WOUND * healed


def menace(s: Situation, enemy: Card) -> float:
    """What its death is worth."""
    danger = 1.0
    if not is_pacified(enemy):
        danger = NUISANCE + MENACE * enemy.attack + enemy.hint.worth + enemy.hint.attack_toll
        danger *= 1 + TOUGHNESS * max(0, enemy.health + enemy.defense - 5)
        danger *= 1 + CROWDING * len(s.me.engaged) / max(1, len(s.me.characters))
    if enemy.view.attachments and any(card.face.type == "Objective" for card in enemy.attachments):
        danger += QUARRY / 2
    danger += s.stage.victory_point * (enemy.face.victory or 0)
    return danger + bounty(s, enemy)


def bounty(s: Situation, enemy: Card) -> float:
    """What its death is worth to the quest."""
    if not s.is_quarry(enemy):
        return 0.0
    if not s.is_last_stage or s.stage.rout:
        return QUARRY
    return VICTORY / 2 if s.quest is not None and s.quest.health <= 0 else 2 * QUARRY


def is_pacified(enemy: Card) -> bool:
    return bool(enemy.view.attachments) and any(card.hint.pacifies for card in enemy.attachments)


def threat_cost(s: Situation, side: Side, rise: float) -> float:
    """Negative for a fall. Threat is dearer near the limit, and near the engagement cost of a fearsome enemy."""
    return _dread(s, side.threat + rise) - _dread(s, side.threat)


def fear(enemy: Card) -> float:
    """How much it matters that it stay in the staging area."""
    might = enemy.attack + (enemy.health + enemy.defense) / 3
    return 0.45 * max(0.0, might - 4) + 0.8 * enemy.hint.engaging_wounds


def _dread(s: Situation, threat: float) -> float:
    room = s.table.threat_limit - threat
    dread = THREAT * threat + LATE_THREAT * max(0.0, 18 - room) ** 2 / 2 + DEFEAT * min(1.0, max(0.0, 2 - room) / 2)
    if not s.stage.no_engagement_checks:
        for enemy in s.staged_enemies:
            grace = min(6.0, max(0.0, enemy.engagement - threat))
            dread -= fear(enemy) * (WAKING * grace + RESPITE * min(1.0, grace))
            dread -= PILING * enemy.attack * len(s.me.engaged) * min(1.0, grace)
    return dread


def hand_worth(s: Situation, card: Card) -> float:
    """What holding the card is worth: less if it cannot be played soon."""
    me = s.me
    if not me.payers(card) or is_spare(s, card):
        return 0.1
    if card.hint.fleeting:
        worth = 6.0
    elif card.face.type == "Event":
        worth = 1.5 + 2 * card.hint.worth if card.hint.uses else 0.2
    else:
        worth = worth_in_play(s, card)
    wait = max(0, card.cost - me.funds_for(card) - 1)
    return worth / (2 + 0.25 * wait + 0.15 * max(0, len(me.hand) - 3))


def lasting_worth(card: Card) -> float:
    return ally_worth(card) if card.face.type == "Ally" else attachment_worth(card)


def worth_in_play(s: Situation, card: Card) -> float:
    """A card that heals is worth more among the wounded."""
    if not card.serves("heal"):
        return lasting_worth(card)
    return lasting_worth(card) + 2 * max([healing_worth(hero, 2) for hero in s.me.heroes], default=0.0)


def attachment_worth(card: Card) -> float:
    return card.hint.worth or 1.0 + card.cost / 2


def is_spare(s: Situation, card: Card) -> bool:
    """A card of which one is enough, with a copy in play or a later one in hand. The first in hand is offered."""
    is_fed_by_the_hand = card.face.type == "Attachment" and card.hint.price == "discard" and len(s.sides) == 1
    if not (card.face.unique or is_fed_by_the_hand) or card.hint.fleeting:
        return False
    code = card.face.code
    copies = [other.id for other in s.me.hand if other.face.code == code]
    if copies and card.id != copies[-1]:
        return True
    worn = (view for side in s.sides for c in side.characters for view in (c.view, *c.view.attachments))
    return any(view.code == code for view in worn)


def draw_worth(side: Side, count: int) -> float:
    """More with a thin hand, and with resources that nothing in it can use."""
    held = len(side.view.hand)
    idle = sum(hero.view.resources for hero in side.heroes) + len(side.heroes) - sum(card.cost for card in side.hand)
    eagerness = DRAW * (1 + HUNGER * min(6, idle) if idle >= 0 else 1 / (1 - GLUT * idle))
    return sum(eagerness / (1 + 0.2 * (held + drawn)) for drawn in range(min(count, side.view.deck.size)))
