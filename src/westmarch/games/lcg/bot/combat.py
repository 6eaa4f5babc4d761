"""Defending and attacking."""

from collections.abc import Sequence
from itertools import combinations

from westmarch.games.lcg.bot import skirmish, values
from westmarch.games.lcg.bot.cards import Card
from westmarch.games.lcg.bot.options import best, offered
from westmarch.games.lcg.bot.situation import Situation
from westmarch.kernel.records import DONE, Decision, Option

_LARGEST_SEARCH = 8


def next_attacker(s: Situation, decision: Decision) -> Option:
    return best(s, decision, lambda enemy: enemy.attack)


def defender(s: Situation, decision: Decision) -> Option:
    """Also for a Sentinel, and for one of many defenders."""
    attack = s.table.attack
    if attack is None or decision.picked:
        return decision.options[-1]
    attacked, enemy = s.side(attack.seat), s.card(attack.enemy)
    attacker = skirmish.foe(s, enemy)._replace(attack=attack.attack + _known_shadow_bonus(enemy))
    foes = [foe._replace(attack=0) if foe.card.id == enemy.id else foe for foe in skirmish.engaged_foes(s, s.me)]

    def worth(character: Card) -> float:
        ready = s.me.ready if character.hint.tireless else skirmish.after_acting(s.me.ready, character)
        rest = skirmish.outlook(s, s.me, foes, ready)
        return rest - skirmish.defended_loss(s, attacker, character) - 0.01 * character.attack

    undefended = skirmish.outlook(s, s.me, foes, s.me.ready) - skirmish.undefended_loss(s, attacked, attacker)
    return best(s, decision, worth, undefended)


def _known_shadow_bonus(enemy: Card) -> int:
    return sum(Card(view).hint.shadow_attack[0] for view in enemy.view.shadows if view.code and view.face_down)


def wounded(s: Situation, decision: Decision) -> Option:
    damage = int(decision.prompt.args["amount"])
    return best(s, decision, lambda character: -values.wound_cost(character, damage))


def target(s: Situation, decision: Decision) -> Option:
    def worth(enemy: Card) -> float:
        strength = sum(character.attack for character in _within_reach(s, enemy)) + _help_at_range(s, enemy)
        done = skirmish.damage_worth(skirmish.foe(s, enemy), strength - enemy.defense)
        left = strength - enemy.defense - enemy.health
        others = skirmish.other_foes(skirmish.engaged_foes(s, s.me), enemy)
        return done + (skirmish.spoils(others, left) if left > 0 else 0.0)

    return best(s, decision, worth, 0.0)


def _within_reach(s: Situation, enemy: Card) -> list[Card]:
    facing = s.side_facing(enemy)
    if facing is s.me:
        return s.me.ready
    if facing is None:  # offered, so somebody has a way to reach it
        return sorted(s.me.ready, key=lambda character: -character.attack)[:1]
    return [character for character in s.me.ready if character.has("Ranged")]


def _help_at_range(s: Situation, enemy: Card) -> int:
    facing = s.side_facing(enemy)
    helpers = [side for side in s.sides if facing is not None and side is not facing and side is not s.me]
    return sum(card.attack for side in helpers for card in side.ready if card.has("Ranged"))


def attacker(s: Situation, decision: Decision) -> Option:
    """Just enough for the kill if other enemies wait, and otherwise everyone."""
    candidates = {card: option for option, card in offered(s, decision) if card.attack}
    if not candidates:
        return decision.options[-1]
    # The prompt names a card, not a copy: the weakest copy is the one that `target` picks.
    copies = [enemy for enemy in s.enemies if enemy.face.code == decision.prompt.args["enemy"]]
    copies = [enemy for enemy in copies if s.side_facing(enemy) is s.me] or copies
    needed = min(enemy.health + enemy.defense for enemy in copies)
    needed -= sum(s.card(option.card).attack for option in decision.picked)
    if needed <= 0 and DONE in decision.options:
        return DONE
    codes = {card.face.code for card in candidates}
    picked = {option.card for option in decision.picked}
    able = [card for card in s.me.ready if card.face.code in codes and card.id not in picked]
    party = {card.face.code for card in _leanest(able, needed)}
    return candidates[max(candidates, key=lambda card: (card.face.code in party, card.attack))]


def _leanest(characters: Sequence[Card], needed: int) -> Sequence[Card]:
    """The party that reaches this attack with the least to spare, or else all of them."""
    strongest = sorted(characters, key=lambda character: -character.attack)[:_LARGEST_SEARCH]
    parties = (party for size in (1, 2, 3) for party in combinations(strongest, size))
    enough = [(total, party) for party in parties if (total := sum([card.attack for card in party])) >= needed]
    return min(enough, key=lambda entry: entry[0])[1] if enough else characters


def ranged(s: Situation, decision: Decision) -> Option:
    """Lend whoever has nothing to kill at home."""
    foes = skirmish.engaged_foes(s, s.me)
    strength = sum(card.attack for card in s.me.ready) - sum(s.card(option.card).attack for option in decision.picked)
    at_home = skirmish.spoils(foes, strength)
    return best(s, decision, lambda card: 0.5 * card.attack + skirmish.spoils(foes, strength - card.attack), at_home)
