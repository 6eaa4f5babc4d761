"""What hangs on the choice in hand, from what one seat may know."""

from copy import copy
from typing import Final

from msgspec.structs import replace

from westmarch.games.lcg.odds import threat_to_come
from westmarch.games.lcg.rules.player_attacks import can_reach
from westmarch.games.lcg.rules.quest import reveals_due
from westmarch.games.lcg.rules.seats import ready_characters
from westmarch.games.lcg.rules.values import hit_points_left, staging_threat, strengths
from westmarch.games.lcg.state import Attack, State
from westmarch.games.lcg.view_types import AttackView, Blow, Outlook
from westmarch.kernel.records import NOTHING, Decision

_RESOLVED: Final = frozenset({"lcg-quest-succeeded", "lcg-quest-failed", "lcg-quest-tied"})
_CALLS_FOR_DEFENDERS: Final = frozenset({"lcg-ask-defender", "lcg-ask-sentinel"})


def outlook(s: State, seat: int, willpower: int) -> Outlook | None:
    """Of the quest, from the start of its phase until it is resolved."""
    if s.phase != "quest":
        return None
    told = _told_this_phase(s)
    if told & _RESOLVED:
        return None
    reveals = 0 if "lcg-revealed" in told else reveals_due(s)
    margin = willpower - staging_threat(s)
    chances = threat_to_come(s, seat, reveals) if reveals else ((0, 1.0),)
    return Outlook(
        reveals=reveals,
        chances=chances,
        success=sum([chance for threat, chance in chances if threat < margin], 0.0),
        failure=sum([chance for threat, chance in chances if threat > margin], 0.0),
    )


def _told_this_phase(s: State) -> set[str]:
    told = set()
    for entry in reversed(s.log):
        if entry.id == "lcg-phase":
            break
        told.add(entry.id)
    return told


def attack_view(s: State, picked: tuple[int, ...]) -> AttackView | None:
    """As it will stand once the characters picked so far are confirmed."""
    if not s.attacks or s.attacks[-1].enemy not in s.pieces:
        return None
    attack = replace(s.attacks[-1], characters=s.attacks[-1].characters + picked)
    strength, defense = _strengths_if(s, s.attacks[:-1], attack)
    victims = attack.characters if attack.by_enemy else (attack.enemy,)
    lethal = bool(victims) and all(_blow(s, victim, strength - defense).lethal for victim in victims)
    return AttackView(attack.enemy, attack.seat, attack.by_enemy, attack.characters, strength, defense, lethal)


def blows(s: State, decision: Decision) -> tuple[Blow, ...]:
    """The damage that each card on offer would take if it were chosen, before any shadow effect."""
    prompt = decision.prompt.id
    cards = [option.card for option in (*decision.options, *decision.twins) if option.card != NOTHING]
    if prompt in _CALLS_FOR_DEFENDERS:
        return tuple([_on_defender(s, card) for card in cards])
    if prompt == "lcg-ask-wounded":
        return tuple([_blow(s, card, int(decision.prompt.args["amount"])) for card in cards])
    if prompt == "lcg-ask-attack":
        return tuple([_on_enemy(s, decision.seat, card) for card in cards])
    return ()


def _on_defender(s: State, card: int) -> Blow:
    strength, defense = _strengths_if(s, s.attacks[:-1], replace(s.attacks[-1], characters=(card,)))
    return _blow(s, card, strength - defense)


def _on_enemy(s: State, seat: int, enemy: int) -> Blow:
    """From all the seat's characters that can join in."""
    target = s.pieces[enemy]
    able = tuple([piece.id for piece in ready_characters(s, seat) if can_reach(s, piece, target)])
    alone = target.zone == "staging"
    parties = [(card,) for card in able] if alone else [able]
    clashes = [_strengths_if(s, s.attacks, Attack(enemy, seat, False, party, alone)) for party in parties]
    return _blow(s, enemy, max([strength - defense for strength, defense in clashes]))


def _strengths_if(s: State, outer: tuple[Attack, ...], attack: Attack) -> tuple[int, int]:
    """Some modifiers hold only during an attack, so it is weighed in a state where it is under way."""
    supposed = copy(s)
    supposed.attacks = (*outer, attack)
    return strengths(supposed, attack)


def _blow(s: State, card: int, damage: int) -> Blow:
    return Blow(card, max(0, damage), damage >= hit_points_left(s, s.pieces[card]))
