"""A quick estimate of one player's combat phase, by which most other choices are weighed."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from westmarch.games.lcg.bot import values
from westmarch.games.lcg.bot.cards import Card
from westmarch.games.lcg.bot.forecast import odds
from westmarch.games.lcg.bot.situation import Side, Situation

WARINESS: Final = 1.0
"""The weight of what shadow cards may do."""
UNDEFENDED_TOLL: Final = 1.0
"""What shadow effects add against no defender, as a share of their usual harm."""
CANCELLED: Final = 0.4
"""The share of a risk that is left with the card to cancel it in hand."""
SPENT_ATTACK: Final = 0.7
"""For each point of attack that a defender cannot use."""
RELEASE_BAR: Final = 5.0
"""The most that is risked by leaving an attack undefended for the sake of a kill."""
WOUNDING: Final = 0.45
"""The share of an enemy's menace that is credited for damage that does not kill it."""
PARRY: Final = 1.3
"""A card discarded for a point of defence."""
_MOST_PARRIES: Final = 3
OUTRIGHT: Final = 0.8
"""The least share of its menace that killing an enemy before the quest is worth, as it frees those who would fight."""


class Foe(NamedTuple):
    card: Card
    attack: int
    """0 if it will not attack."""
    health: int
    menace: float


def foe(s: Situation, enemy: Card, *, arriving: bool = False) -> Foe:
    attack = enemy.attack + enemy.hint.engaging_attack * arriving
    return Foe(
        enemy, attack if arriving or enemy.view.will_attack else 0, max(1, enemy.health), values.menace(s, enemy)
    )


def engaged_foes(s: Situation, side: Side) -> list[Foe]:
    return [foe(s, enemy) for enemy in side.engaged]


def expected_foes(s: Situation, side: Side) -> list[Foe]:
    """Those engaged, and those that this round's engagement checks will bring."""
    foes = engaged_foes(s, side)
    if s.stage.no_engagement_checks or s.table.phase in ("combat", "refresh"):
        return foes
    waiting = sorted(
        [enemy for enemy in s.staged_enemies if enemy.view.will_engage], key=lambda enemy: -enemy.engagement
    )
    for _ in range(len(waiting)):
        for checked in s.sides:
            enemy = next((enemy for enemy in waiting if enemy.engagement <= checked.threat), None)
            if enemy is not None:
                waiting.remove(enemy)
                if checked is side:
                    foes.append(foe(s, enemy, arriving=True))
    return foes


def outlook(s: Situation, side: Side, foes: Sequence[Foe], ready: Sequence[Card]) -> float:
    """What these characters gain and lose if they meet the strongest attacks first, then strike back."""
    if not foes:
        return 0.0
    free, value, blows = list(ready), 0.0, s.blows
    releases = []
    for attacker in sorted(foes, key=lambda foe: -foe.attack):
        if not attacker.attack:
            break
        enemy, force = attacker.card.id, attacker.attack
        if (exposed := blows.get((enemy, force, ~side.seat))) is None:
            exposed = blows[enemy, force, ~side.seat] = undefended_loss(s, side, attacker)
        least = loss = exposed
        defender = None
        for character in free:
            if (risk := blows.get((enemy, force, character.id))) is None:
                risk = blows[enemy, force, character.id] = defended_loss(s, attacker, character)
            spent = 0.0 if character.hint.tireless or character.second_wind else SPENT_ATTACK * character.attack
            if risk + spent < least:
                least, loss, defender = risk + spent, risk, character
        if defender is not None and not defender.hint.tireless:
            free.remove(defender)
            if defender.second_wind:
                free.append(defender.winded())
            elif defender.attack and exposed - loss < RELEASE_BAR:
                releases.append((defender.attack, exposed - loss))
        value -= loss + attacker.card.hint.attack_toll
    strength = sum([character.attack for character in free])
    # Taking one blow undefended may free the arm that makes a kill.
    gain = spoils(foes, strength)
    for attack, price in releases:
        gain = max(gain, spoils(foes, strength + attack) - price)
    return value + gain


def spoils(foes: Sequence[Foe], strength: int) -> float:
    """What this much attack achieves: the best kills first, and the rest on one enemy."""
    if len(foes) == 1:
        return damage_worth(foes[0], strength - foes[0].card.defense)
    value, survivors = 0.0, []
    for target in sorted(foes, key=lambda foe: -foe.menace / (foe.health + foe.card.defense)):
        if strength >= target.health + target.card.defense:
            strength -= target.health + target.card.defense
            value += target.menace
        else:
            survivors.append(target)
    return value + max([damage_worth(target, strength - target.card.defense) for target in survivors], default=0.0)


def damage_worth(target: Foe, damage: int) -> float:
    return target.menace if damage >= target.health else WOUNDING * target.menace * max(0, damage) / target.health


def defended_loss(s: Situation, attacker: Foe, defender: Card) -> float:
    damage = attacker.attack - defender.defense
    parries = _parries(s, defender)
    loss = _blow_cost(defender, damage, parries)
    if attacker.card.hint.tramples:
        loss += values.threat_cost(s, s.me, max(0, damage - defender.health))
    if s.table.mode == "basic":
        return loss
    if defender.health == 1 and odds(s).shadow_sweep:  # it would fall first, and leave the attack undefended
        loss += _shadow_weight(s, attacker) * odds(s).shadow_sweep * hero_wound_cost(s.me, attacker.attack + 1)
    if damage - parries >= defender.health:
        return loss
    worse = [p * (_blow_cost(defender, damage + more, parries) - loss) for more, p in odds(s).defended.items()]
    return loss + _shadow_weight(s, attacker) * sum(worse)


def _parries(s: Situation, defender: Card) -> int:
    """The defence that it can buy with cards from the hand."""
    if any(card.hint.price == "discard" and card.serves("defense") for card in defender.attachments):
        return min(_MOST_PARRIES, len(s.side(defender.view.controller).view.hand))
    return 0


def _blow_cost(defender: Card, damage: int, parries: int) -> float:
    cost = values.wound_cost(defender, damage)
    for cards in range(1, parries + 1):
        cost = min(cost, values.wound_cost(defender, damage - cards) + PARRY * cards)
    return cost


def undefended_loss(s: Situation, side: Side, attacker: Foe) -> float:
    loss = hero_wound_cost(side, attacker.attack)
    if s.table.mode == "basic":
        return loss
    shadows = odds(s)
    worse = [p * (hero_wound_cost(side, attacker.attack + more) - loss) for more, p in shadows.undefended.items()]
    return loss + _shadow_weight(s, attacker) * (UNDEFENDED_TOLL * shadows.shadow_harm + sum(worse))


def _shadow_weight(s: Situation, attacker: Foe) -> float:
    return WARINESS * attacker.card.hint.shadow_cards * (CANCELLED if s.can_cancel_shadow else 1.0)


def hero_wound_cost(side: Side, damage: int) -> float:
    """When the player picks the hero."""
    if ward := next((card for card in side.characters if card.hint.precious and card.hint.burden), None):
        return values.wound_cost(ward, damage)
    return min([values.wound_cost(hero, damage) for hero in side.heroes], default=0.0)


def without(cards: Sequence[Card], card: Card) -> list[Card]:
    return [other for other in cards if other.id != card.id]


def after_acting(cards: Sequence[Card], card: Card) -> list[Card]:
    """Those who are ready once this one has been exhausted."""
    return [*without(cards, card), card.winded()] if card.second_wind else without(cards, card)


def other_foes(foes: Sequence[Foe], enemy: Card) -> list[Foe]:
    return [other for other in foes if other.card.id != enemy.id]


def _fighters(s: Situation, side: Side) -> list[Card]:
    """Those who are ready, less those whom the quest will take."""
    if s.table.phase != "planning":
        return side.ready
    return [card for card in side.ready if card.willpower <= card.attack + card.defense]


def presence_worth(s: Situation, side: Side, characters: Sequence[Card]) -> float:
    """What it is worth to the coming fight that these characters be ready."""
    foes, ids = expected_foes(s, side), {character.id for character in characters}
    others = [character for character in _fighters(s, side) if character.id not in ids]
    return outlook(s, side, foes, [*others, *characters]) - outlook(s, side, foes, others)


def harm_worth(s: Situation, enemy: Card, damage: int) -> float:
    """Of damage dealt to an enemy outside an attack."""
    for side in s.sides:
        foes = expected_foes(s, side)
        for target in foes:
            if target.card.id == enemy.id:
                rest, ready = other_foes(foes, enemy), _fighters(s, side)
                done = damage_worth(target, damage)
                if damage < target.health:
                    rest.append(target._replace(health=target.health - damage, menace=target.menace - done))
                least = OUTRIGHT * done if s.table.phase == "planning" and damage >= target.health else 0.0
                return max(least, done + outlook(s, side, rest, ready) - outlook(s, side, foes, ready))
    if enemy.view.immune:
        return 0.0
    target = foe(s, enemy)
    nuisance = 1.5 * enemy.threat + 3 * enemy.hint.staging_toll + 2 * enemy.hint.engaging_wounds
    return damage_worth(target._replace(menace=target.menace / 2 + nuisance), damage)


def respite_worth(s: Situation, side: Side, enemies: Sequence[Card]) -> float:
    """Of these enemies' not attacking this round."""
    foes, ids = engaged_foes(s, side), {enemy.id for enemy in enemies}
    calmed = [target._replace(attack=0) if target.card.id in ids else target for target in foes]
    return outlook(s, side, calmed, side.ready) - outlook(s, side, foes, side.ready)
