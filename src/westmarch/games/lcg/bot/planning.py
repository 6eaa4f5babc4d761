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
GUEST_BAR: Final = 7.0
"""What an ally who stays for one round must bring."""
SAVING: Final = 1.8
THRIFT: Final = 0.5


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
    if (
        card.face.type == "Attachment"
        and _host_worth(s, card, max(s.me.heroes, key=lambda h: _host_worth(s, card, h))) < -50
    ):
        return 0.0
    return _lasting_worth(card)


def _snare_worth(enemy: Card) -> float:
    return 0.0 if values.is_pacified(enemy) else (enemy.attack - 2) * enemy.health / 2


def _spoils_savings(s: Situation, card: Card, worth: float) -> bool:
    """Whether playing it would put off a far better card that the next round's resources would pay for."""
    for held in s.me.hand:
        if held.face.sphere != card.face.sphere or held.face.type == "Event" or held.id == card.id:
            continue
        if held.hint.pacifies:
            coming = [foe.card for foe in skirmish.expected_foes(s, s.me)]
            coming += [enemy for enemy in s.staged_enemies if s.is_quarry(enemy)]
            better = max((_snare_worth(enemy) for enemy in coming), default=0.0)
        else:
            better = (
                _lasting_worth(held) if s.me.funds_for(held) < held.cost and values.hand_worth(s, held) > 0.2 else 0
            )
        next_round = s.me.funds_for(held) + len(s.me.payers(held))
        if better > SAVING * worth and next_round - card.cost < held.cost <= next_round + 1:
            return True
    return False


def host(s: Situation, decision: Decision) -> Option:
    attachment = printed(str(decision.prompt.args["card"]))
    return best_host(s, decision, attachment)


def best_host(s: Situation, decision: Decision, attachment: Card) -> Option:
    return best(s, decision, lambda card: _host_worth(s, attachment, card))


def _host_worth(s: Situation, attachment: Card, card: Card) -> float:
    worn = card.attachments
    worth = 10.0 * (card.view.controller == s.seat) + 3.0 * card.is_hero
    if "Restricted" in attachment.face.keywords and sum("Restricted" in other.face.keywords for other in worn) >= 2:
        worth -= 100
    match attachment.hint.host:
        case "enemy":
            return _snare_worth(card)
        case "location":
            return card.threat + card.health
        case "spender":
            return worth + need(s, card)
        case "quester":
            return worth + card.willpower - 0.3 * card.attack
        case "fighter":
            return worth + card.attack - 0.5 * card.willpower
        case "defender":
            return worth + card.defense + 0.5 * (card.health + card.view.damage)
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


def restricted(s: Situation, decision: Decision) -> Option:
    return best(s, decision, lambda card: -values.attachment_worth(card) - 100 * (card.face.type == "Objective"))
