"""The opening hand, what to play in the planning phase, on whom, and who pays."""

from typing import Final

from westmarch.games.lcg.bot import purse, roles, skirmish, values
from westmarch.games.lcg.bot.actions import action_worth
from westmarch.games.lcg.bot.cards import Card, printed
from westmarch.games.lcg.bot.options import best, best_of, offered
from westmarch.games.lcg.bot.situation import Situation
from westmarch.kernel.records import Decision, Option

KEEP: Final = 14.0
"""The worth of an opening hand's cheap cards below which it goes back."""
LATE_CARD: Final = 0.4
"""The share of its worth that a dearer card has in an opening hand."""
GUEST: Final = 2.0
"""In an opening hand, an ally who stays for one round."""
GUEST_BAR: Final = 9.0
"""What an ally who stays for one round must bring."""
ONLY_ALLY: Final = 4.5
"""What an ally must bring if it keeps the later players from playing one."""
FIRST_ALLY: Final = 1.5
"""What an ally adds by standing between the heroes and whatever comes, when no other does."""
SNARE_BAR: Final = 2.5
"""Of keeping for a worse enemy the card that pacifies one."""
URGENCY: Final = 0.6
"""The weight of an ally's help in this round's fight."""
_RESTRICTED_LIMIT: Final = 2
THRIFT: Final = 0.75
"""The power of its cost by which a card's worth is divided."""
OWN_SPHERE: Final = 6.0
"""Income goes by preference to its own sphere, of which the deck probably has most."""


def mulligan(s: Situation, decision: Decision) -> Option:
    hand = [card for card in s.me.hand if s.me.payers(card) and not values.is_spare(s, card)]
    lasting = [card for card in hand if card.face.type != "Event"]
    worth = sum(values.lasting_worth(card) * (1 if card.cost <= 2 else LATE_CARD) for card in lasting)
    if any(card.hint.fleeting for card in hand):
        worth += GUEST * (1 + 4 * any(card.serves("sneak") for card in hand))
    verb = "keep" if worth >= KEEP else "mulligan"
    return next(option for option in decision.options if option.verb == verb)


def plan(s: Situation, decision: Decision) -> Option:
    weighed = []
    for option, card in offered(s, decision):
        if option.detail is not None:
            weighed.append((action_worth(s, card, "planning"), option))
        elif card.hint.income >= card.cost > 0:  # it pays for itself at once
            return option
        elif (worth := _play_worth(s, card)) > 0 and worth > _bar(s, card):
            thrift = THRIFT / 3 if s.stage.one_ally and card.face.type == "Ally" else THRIFT
            weighed.append((worth / (1 + card.cost) ** thrift, option))
    return best_of(decision, weighed, 0.0)


def _bar(s: Situation, card: Card) -> float:
    """What playing the card must be worth."""
    takes_a_partners_turn = s.stage.one_ally and card.face.type == "Ally" and s.me is not s.sides[-1]
    return max(ONLY_ALLY * takes_a_partners_turn, 0.0 if card.hint.fleeting else purse.forgone(s, card))


def _play_worth(s: Situation, card: Card) -> float:
    if card.hint.fleeting:
        if s.me.can_play("sneak"):
            return 0.0
        worth = roles.arrival_worth(s, card)
        spare = sum(hero.view.resources for hero in s.me.heroes) - card.cost
        return worth if worth + spare >= GUEST_BAR else 0.0
    if card.hint.pacifies:
        return max((purse.snare_worth(s, enemy) for side in s.sides for enemy in side.engaged), default=0.0) - SNARE_BAR
    if card.face.type == "Ally":
        arrival = roles.gain(s, card, None) if card.hint.on_arrival else 0.0
        arrival += purse.reinforcement(s, card) + FIRST_ALLY / (1 + len(s.me.characters) - len(s.me.heroes))
        return values.worth_in_play(s, card) + arrival + URGENCY * skirmish.presence_worth(s, s.me, [card])
    if values.is_spare(s, card):
        return 0.0
    return values.worth_in_play(s, card) if any(_has_room(hero, card) for hero in s.me.heroes) else 0.0


def _has_room(bearer: Card, attachment: Card) -> bool:
    restricted = sum("Restricted" in card.face.keywords for card in (attachment, *bearer.attachments))
    return restricted <= _RESTRICTED_LIMIT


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
            return purse.snare_worth(s, card)
        case "location":
            return card.threat + card.health
        case "spender":
            return worth + _appetite(s, card) + OWN_SPHERE * (attachment.face.sphere in card.view.spheres)
        case "quester" if attachment.hint.questing > 0:
            return worth + card.willpower + 0.5 * (card.attack + card.defense) - 2 * min(0.0, card.hint.questing)
        case "wealthy":
            relief = sum(2 * other.hint.income + 5 * other.serves("ready-self") for other in worn)
            return worth + relief + 0.3 * min(6, card.view.resources) - 0.7 * card.willpower - purse.need(s, card) / 2
        case "hale":
            return worth + card.health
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


def _appetite(s: Situation, hero: Card) -> float:
    """How badly the hero's pool wants a lasting income."""
    if hero.view.controller != s.seat:
        return 0.0
    wanted = [card for card in s.me.hand if card.face.sphere in hero.view.spheres]
    total = 0.0
    for card in wanted:
        short = card.cost - s.me.funds_for(card)
        total += values.hand_worth(s, card) * (1.0 if short in (1, 2) else 0.5)
    return total / (1 + 0.3 * hero.view.resources) - 0.05 * hero.view.resources


def pay(s: Situation, decision: Decision) -> Option:
    def loss(hero: Card) -> float:
        return purse.need(s, hero, -1) + (hero.hint.price == "resource") / hero.view.resources

    return best(s, decision, lambda hero: -loss(hero))


def ready_cost(s: Situation, decision: Decision) -> Option:
    """Pay to ready a hero, unless that keeps something better in hand for another round."""
    amount = int(decision.prompt.args["amount"])

    def worth(hero: Card) -> float:
        return 1 + hero.willpower + hero.hint.questing + len(s.me.engaged) - purse.setback(s, hero, amount)

    return best(s, decision, worth, 0.0)


def restricted(s: Situation, decision: Decision) -> Option:
    return best(s, decision, lambda card: -values.attachment_worth(card) - 100 * (card.face.type == "Objective"))
