"""Whether an action or a response is worth its price."""

from typing import Final

from westmarch.games.lcg.bot import purse, roles, skirmish, values
from westmarch.games.lcg.bot.cards import Card
from westmarch.games.lcg.bot.options import best, best_of
from westmarch.games.lcg.bot.situation import Situation
from westmarch.kernel.records import Decision, Option

RESOURCE: Final = 0.7
DISCARD: Final = 2.3
"""Times what the least wanted card in hand is worth."""
PATIENCE: Final = 2.0
"""The weight of the purchases that lowering threat would put off."""
EVENT: Final = 0.8
"""For spending the card itself."""


def act(s: Situation, decision: Decision) -> Option:
    moment = str(decision.prompt.args["moment"])
    return best(s, decision, lambda card: action_worth(s, card, moment), 0.0)


def action_worth(s: Situation, card: Card, moment: str) -> float:
    if not roles.is_timely(card, moment):
        return 0.0
    gain = roles.gain(s, card, moment)
    return gain - _price(s, card, moment) if gain > 0 else 0.0


def respond(s: Situation, decision: Decision) -> Option:
    def worth(option: Option) -> float:
        card = s.card(option.card) if s.sees(option.card) else None
        if card is None or is_always_taken(card):
            return 1.0
        args = decision.prompt.args
        return roles.gain(s, card, None, str(args["card"]), int(args.get("amount", 0))) - _price(s, card, None)

    return best_of(decision, [(worth(option), option) for option in decision.options if option.detail], 0.0)


def is_always_taken(card: Card) -> bool:
    """Of its response. One that discards a Condition might find only the players' own."""
    return not card.hint.uses or (card.hint.on_arrival and not card.serves("cleanse"))


def _price(s: Situation, card: Card, moment: str | None) -> float:
    if card.face.type == "Event":
        resources = _resource_price(s, card) * card.cost + purse.unguarding(s, card)
        if card.serves("lower-threat"):  # it will do as well later, so what lasts comes first
            resources = max(resources, PATIENCE * purse.forgone(s, card))
        return EVENT + card.hint.worth + resources + _own_price(s, card, moment)
    return _own_price(s, card, moment)


def _own_price(s: Situation, card: Card, moment: str | None) -> float:
    match card.hint.price:
        case "exhaust" if moment != "combat-over":
            effort = 0.9 * card.willpower if moment == "planning" else 0.0
            effort += 0.3 * (card.attack + card.defense) if moment == "planning" else 0.0
            return max(effort, skirmish.presence_worth(s, s.me, [card]))
        case "discard":
            return DISCARD * min(values.hand_worth(s, held) for held in s.me.hand) if s.me.hand else 0.0
        case "resource":
            return RESOURCE
        case "itself":
            return values.life_worth(card) if card.face.type != "Attachment" else values.attachment_worth(card) / 2
        case "ally":
            return min((values.life_worth(ally) for ally in s.me.characters if not ally.is_hero), default=0.0)
        case "helper" if moment != "combat-over":
            return min((skirmish.presence_worth(s, s.me, [helper]) for helper in s.me.ready), default=0.0)
        case "threat":
            return values.threat_cost(s, s.me, 1)
        case _:
            return 0.0


def _resource_price(s: Situation, card: Card) -> float:
    """Resources that nothing else in hand needs come cheap."""
    needed = sum(held.cost for held in s.me.hand if held.face.sphere in (card.face.sphere, "Neutral"))
    return RESOURCE if s.me.funds_for(card) < needed else RESOURCE / 3
