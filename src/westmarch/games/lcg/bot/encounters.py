"""How much an encounter card's effects would hurt."""

from westmarch.games.lcg.bot import values
from westmarch.games.lcg.bot.cards import Card
from westmarch.games.lcg.bot.situation import Side, Situation

_UNHINTED = 2.0


def reveal_harm(s: Situation, card: Card) -> float:
    hint = card.hint
    if hint.wounds_a_quester:
        return min((values.wound_cost(c, hint.wounds) for c in s.characters if c.view.committed), default=0.0)
    if hint.harm_to is None:
        return hint.harm or (_UNHINTED if card.face.type == "Treachery" else 0.0)
    if hint.harm_to == "progress":
        return hint.harm * min(4, s.quest.view.progress if s.quest else 0)
    return hint.harm * sum(_reach(card, side) for side in s.sides if side.threat >= hint.harm_from_threat)


def _reach(card: Card, side: Side) -> float:
    match card.hint.harm_to:
        case "questers":
            return sum(character.view.committed for character in side.characters)
        case "idlers":
            return sum(not character.view.committed for character in side.characters)
        case "events":
            return sum(held.face.type == "Event" for held in side.hand)
        case "exhausted":
            return sum(values.wound_cost(character, 1) for character in side.characters if character.view.exhausted)
        case _:
            return sum(values.wound_cost(character, 1) for character in side.characters)


def shadow_harm(s: Situation, card: Card) -> float:
    attack = s.table.attack
    if attack is None:
        return card.hint.shadow_harm
    victims = [s.card(defender) for defender in attack.characters] or s.side(attack.seat).heroes
    damage, bonus = attack.attack - attack.defense, card.hint.shadow_attack[not attack.characters]

    def cost(dealt: int) -> float:
        return min((values.wound_cost(victim, dealt) for victim in victims), default=0.0)

    harm = card.hint.shadow_harm * (1 if attack.characters else 2)
    if card.hint.shadow_strips:
        worn = [worn for bearer in s.side(attack.seat).characters for worn in bearer.attachments if worn.is_players]
        harm = min((values.attachment_worth(attachment) for attachment in worn), default=0.0)
    return harm + cost(damage + bonus) - cost(damage)


def nuisance(s: Situation, card: Card) -> float:
    """Of its being revealed at all."""
    return card.threat + 0.7 * card.attack + card.hint.engaging_wounds / 2 + reveal_harm(s, card)
