"""The opening hand, what to play in the planning phase, on whom, and who pays."""

from typing import Final

from westmarch.games.lcg.bot import roles, skirmish, values
from westmarch.games.lcg.bot.actions import action_worth
from westmarch.games.lcg.bot.cards import Card, printed
from westmarch.games.lcg.bot.options import best, best_of, offered
from westmarch.games.lcg.bot.situation import Situation
from westmarch.kernel.records import Decision, Option

KEEP: Final = 13.0
"""The worth of an opening hand's cheap cards below which it goes back."""
GUEST_BAR: Final = 9.0
"""What an ally who stays for one round must bring."""
SAVING: Final = 5.0
"""How much better a card must be to be saved for."""
URGENCY: Final = 1.0
"""The weight of an ally's help in this round's fight."""
_RESTRICTED_LIMIT: Final = 2
THRIFT: Final = 0.75
"""The power of its cost by which a card's worth is divided."""
OWN_SPHERE: Final = 5.0
"""Income goes by preference to its own sphere, of which the deck probably has most."""


def mulligan(s: Situation, decision: Decision) -> Option:
    early = {card.face.code: card for card in s.me.hand if card.face.type != "Event" and s.me.payers(card)}
    worth = sum(_lasting_worth(card) * (1 if card.cost <= 2 else 0.4) for card in early.values())
    verb = "keep" if worth >= KEEP else "mulligan"
    return next(option for option in decision.options if option.verb == verb)


def plan(s: Situation, decision: Decision) -> Option:
    weighed = []
    for option, card in offered(s, decision):
        if option.detail is not None:
            weighed.append((action_worth(s, card, "planning"), option))
        elif (worth := _play_worth(s, card)) > 0 and not _spoils_savings(s, card, worth):
            weighed.append((worth / (1 + card.cost) ** THRIFT, option))
    return best_of(decision, weighed, 0.0)


def _lasting_worth(card: Card) -> float:
    return values.ally_worth(card) if card.face.type == "Ally" else values.attachment_worth(card)


def _play_worth(s: Situation, card: Card) -> float:
    if card.hint.fleeting:
        if any(held.serves("sneak") and s.me.payers(held) for held in s.me.hand):
            return 0.0
        worth = roles.arrival_worth(s, card)
        spare = sum(hero.view.resources for hero in s.me.heroes) - card.cost
        return worth if worth + spare >= GUEST_BAR else 0.0
    if card.hint.pacifies:
        return max((_snare_worth(enemy) for side in s.sides for enemy in side.engaged), default=0.0)
    if card.face.type == "Ally":
        arrival = roles.gain(s, card, None) if card.hint.on_arrival else 0.0
        return _lasting_worth(card) + arrival + URGENCY * skirmish.presence_worth(s, s.me, [card])
    if card.hint.host == "patient" and s.me.heroes:
        return _lasting_worth(card) + 2 * max(values.healing_worth(hero, 2) for hero in s.me.heroes)
    return _lasting_worth(card) if any(_has_room(hero, card) for hero in s.me.heroes) else 0.0


def _has_room(bearer: Card, attachment: Card) -> bool:
    restricted = sum("Restricted" in card.face.keywords for card in (attachment, *bearer.attachments))
    return restricted <= _RESTRICTED_LIMIT


def _snare_worth(enemy: Card) -> float:
    return 0.0 if values.is_pacified(enemy) else (enemy.attack - 1) * enemy.health / 2


def _spoils_savings(s: Situation, card: Card, worth: float) -> bool:
    """Whether playing it would put off a key card that the next round's resources would pay for."""
    for held in s.me.hand:
        if held.face.sphere == card.face.sphere and held.face.type != "Event" and held.id != card.id:
            next_round = s.me.funds_for(held) + len(s.me.payers(held))
            if next_round - card.cost < held.cost <= next_round and _awaited_worth(s, held) > SAVING + worth:
                return True
    return False


def _awaited_worth(s: Situation, card: Card) -> float:
    """Of a card that cannot be played yet."""
    if card.hint.pacifies:
        coming = [foe.card for foe in skirmish.expected_foes(s, s.me)]
        coming += [enemy for enemy in s.staged_enemies if s.is_quarry(enemy)]
        return max((_snare_worth(enemy) for enemy in coming), default=0.0)
    if s.me.funds_for(card) >= card.cost or values.is_spare(s, card):
        return 0.0
    return _lasting_worth(card) - 2 * len(s.me.engaged)


def host(s: Situation, decision: Decision) -> Option:
    attachment = printed(str(decision.prompt.args["card"]))
    return best_host(s, decision, attachment)


def best_host(s: Situation, decision: Decision, attachment: Card) -> Option:
    return best(s, decision, lambda card: _host_worth(s, attachment, card))


def _host_worth(s: Situation, attachment: Card, card: Card) -> float:
    worn = card.attachments
    worth = 10.0 * (card.view.controller == s.seat) + 3.0 * card.is_hero
    if not _has_room(card, attachment):
        worth -= 100
    match attachment.hint.host:
        case "enemy":
            return _snare_worth(card)
        case "location":
            return card.threat + card.health
        case "spender":
            return worth + need(s, card) + OWN_SPHERE * (attachment.face.sphere in card.view.spheres)
        case "quester":
            return worth + card.willpower - 0.3 * card.attack
        case "fighter":
            return worth + card.attack - 0.5 * card.willpower
        case "defender":
            return worth + card.defense + 0.5 * (card.health + card.view.damage)
        case "patient":
            return worth + card.defense + 2 * values.healing_worth(card, 2)
        case "bystander":
            return worth - card.willpower - card.hint.questing - 0.3 * (card.attack + card.defense) - 0.5 * len(worn)
        case _:
            return worth + min(card.willpower, 2) + card.attack + card.defense


def need(s: Situation, hero: Card) -> float:
    """How badly the hero's pool wants another resource."""
    if hero.view.controller != s.seat:
        return 0.0
    wanted = [card for card in s.me.hand if card.face.sphere in hero.view.spheres]
    total = 0.0
    for card in wanted:
        short = card.cost - s.me.funds_for(card)
        total += values.hand_worth(s, card) * (1.0 if short in (1, 2) else 0.5)
    return total / (1 + 0.3 * hero.view.resources) - 0.05 * hero.view.resources


def pay(s: Situation, decision: Decision) -> Option:
    return best(s, decision, lambda hero: -need(s, hero) - (hero.hint.price == "resource") / hero.view.resources)


def ready_cost(s: Situation, decision: Decision) -> Option:
    """Pay to ready a hero, unless that keeps something better in hand for another round."""
    amount = int(decision.prompt.args["amount"])

    def worth(hero: Card) -> float:
        wanted = [card for card in s.me.hand if card.face.sphere in hero.view.spheres and card.face.type != "Event"]
        delayed = [card for card in wanted if 0 <= s.me.funds_for(card) + 1 - card.cost < amount]
        price = max((_lasting_worth(card) for card in delayed if not values.is_spare(s, card)), default=0.0)
        return 1 + hero.willpower + hero.hint.questing + len(s.me.engaged) - price

    return best(s, decision, worth, 0.0)


def restricted(s: Situation, decision: Decision) -> Option:
    return best(s, decision, lambda card: -values.attachment_worth(card) - 100 * (card.face.type == "Objective"))
