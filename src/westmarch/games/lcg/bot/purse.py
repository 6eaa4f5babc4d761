"""What resources are worth, by what they will buy from the hand in the next rounds."""

from typing import Final

from westmarch.games.lcg.bot import skirmish, values
from westmarch.games.lcg.bot.cards import Card
from westmarch.games.lcg.bot.situation import Situation

DELAY: Final = 0.6
"""The share of its worth that a card keeps if it is played a round later."""
INVESTMENT: Final = 3.0
"""For each resource a round that a card brings, as it then buys the other cards too."""
REINFORCEMENT: Final = 2.5
"""What a first ally adds, and again for each enemy engaged."""
_HORIZON: Final = 4
GUARD: Final = 1.0
"""Of keeping the resources for a card that cancels."""
AMBUSH: Final = 4.0
"""Of keeping them to sneak in an ally who would stay for one round anyway."""


def need(s: Situation, hero: Card, change: int = 1) -> float:
    """What the hero's next resource is worth; or, with a change of -1, its last."""
    if (hero.id, change) not in s.needs:
        s.needs[hero.id, change] = _need(s, hero, change) if hero.view.controller == s.seat else 0.0
    return s.needs[hero.id, change]


def _need(s: Situation, hero: Card, change: int) -> float:
    wanted = [card for card in s.me.hand if card.face.sphere in hero.view.spheres]
    worth = -0.05 * hero.view.resources
    if not wanted:
        return worth
    funds, income = s.me.funds_for(wanted[0]) + min(0, change), _income(s, wanted[0])
    buys = _purchases(s, wanted, funds + 3 * income + 1)
    missed = _missed_income(s, wanted[0])
    for wait in range(0 if s.table.phase == "planning" else 1, 4):
        then = funds + wait * income - missed
        worth += DELAY**wait * (buys[then + 1] - buys[then])
    return worth + max([_readiness(s, card) for card in wanted if card.cost == funds + 1], default=0.0)


def forgone(s: Situation, card: Card) -> float:
    """What later purchases lose by coming later if this card is played now, the card itself among them."""
    wanted = [held for held in s.me.hand if held.face.sphere == card.face.sphere]
    loss = _prospects(s, wanted, card, 0) - _prospects(s, skirmish.without(wanted, card), card, card.cost)
    return loss + unguarding(s, card)


def setback(s: Situation, hero: Card, amount: int) -> float:
    """What later purchases lose if the hero spends this much."""
    wanted = [card for card in s.me.hand if card.face.sphere in hero.view.spheres]
    return _prospects(s, wanted, wanted[0], 0) - _prospects(s, wanted, wanted[0], amount) if wanted else 0.0


def _prospects(s: Situation, wanted: list[Card], like: Card, spent: int) -> float:
    """What the pools that pay for cards like this one will buy from the next round on."""
    funds, income = max(0, s.me.funds_for(like) - spent), _income(s, like)
    buys = _purchases(s, wanted, funds + _HORIZON * income)
    sooner = [(1 - DELAY) * DELAY**wait * buys[funds + wait * income] for wait in range(1, _HORIZON)]
    return sum(sooner) + DELAY**_HORIZON * buys[-1]


def unguarding(s: Situation, card: Card) -> float:
    """Of having too little left for an event that this round may call for."""
    funds = s.me.funds_for(card)
    kin = [held for held in s.me.hand if held.face.sphere == card.face.sphere and held.face.code != card.face.code]
    loss = max([_readiness(s, held) for held in kin if funds - card.cost < held.cost <= funds], default=0.0)
    return max(0.0, loss - _readiness(s, card))


def snare_worth(s: Situation, enemy: Card) -> float:
    if values.is_pacified(enemy):
        return 0.0
    return (values.menace(s, enemy) - values.bounty(s, enemy)) * min(1.0, (enemy.health + enemy.defense) / 7)


def _readiness(s: Situation, card: Card) -> float:
    """Of being able to play an event at any moment."""
    if card.face.type != "Event":
        return 0.0
    if card.serves("sneak"):
        return AMBUSH * any(held.hint.fleeting for held in s.me.hand)
    return GUARD * (card.serves("cancel") or card.serves("cancel-shadow") or card.serves("stop-attack"))


def _income(s: Situation, card: Card) -> int:
    return sum(
        [1 + hero.hint.income + sum([worn.hint.income for worn in hero.attachments]) for hero in s.me.payers(card)]
    )


def _missed_income(s: Situation, card: Card) -> int:
    """What heroes hand out by questing: once planning is over, it cannot be counted on for the next one."""
    return 0 if s.table.phase == "planning" else sum([hero.hint.income for hero in s.me.payers(card)])


def _purchases(s: Situation, cards: list[Card], funds: int) -> list[float]:
    """The most that each number of resources can buy, up to `funds`."""
    best = [0.0] * (funds + 1)
    for card in cards:
        if (worth := s.awaited.get(card.id)) is None:
            worth = s.awaited[card.id] = _awaited_worth(s, card)
        for spent in range(funds, card.cost - 1, -1):
            if (total := best[spent - card.cost] + worth) > best[spent]:
                best[spent] = total
    return best


def _awaited_worth(s: Situation, card: Card) -> float:
    if card.hint.pacifies:
        coming = [snare_worth(s, enemy) for enemy in s.me.engaged]
        for enemy in s.staged_enemies:
            coming.append(snare_worth(s, enemy) * DELAY ** max(0, enemy.engagement - s.me.threat - 1))
        return max(coming, default=0.0)
    if card.face.type == "Event":
        return 0.5 + card.hint.worth + _readiness(s, card) / 2 if card.hint.uses else 0.0
    if values.is_spare(s, card):
        return 0.0
    return values.worth_in_play(s, card) + INVESTMENT * card.hint.income + reinforcement(s, card)


def reinforcement(s: Situation, card: Card) -> float:
    """An ally is wanted more where allies are few and enemies many."""
    if card.face.type != "Ally" or card.hint.fleeting:
        return 0.0
    return REINFORCEMENT * (1 + len(s.me.engaged)) / (1 + len(s.me.characters) - len(s.me.heroes))
