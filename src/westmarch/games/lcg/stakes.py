"""What hangs on the choice in hand, from what one seat may know."""

from copy import copy
from typing import Final

from msgspec.structs import replace

from westmarch.games.lcg.odds import escape_to_come, threat_to_come
from westmarch.games.lcg.rules.force import cannot
from westmarch.games.lcg.rules.memory import times_noted
from westmarch.games.lcg.rules.player_attacks import can_join, can_reach
from westmarch.games.lcg.rules.quest import STAGED, WEIGHED, reveals_due
from westmarch.games.lcg.rules.seats import ready_characters
from westmarch.games.lcg.rules.settling import outlasts_its_wounds
from westmarch.games.lcg.rules.trials import trial_strength
from westmarch.games.lcg.rules.values import defenders_of, hit_points_left, staging_threat, strengths
from westmarch.games.lcg.state import Attack, State
from westmarch.games.lcg.view_types import AttackView, Blow, Outlook, TrialView
from westmarch.kernel.records import NOTHING, Decision

_CALLS_FOR_DEFENDERS: Final = frozenset({"lcg-ask-defender", "lcg-ask-sentinel"})


def outlook(s: State, seat: int, willpower: int) -> Outlook | None:
    """Of the quest, from the start of its phase until it is resolved."""
    if s.phase != "quest" or times_noted(s, "phase", WEIGHED):
        return None
    reveals = 0 if times_noted(s, "phase", STAGED) else reveals_due(s)
    margin = willpower - staging_threat(s)
    chances = threat_to_come(s, seat, reveals) if reveals else ((0, 1.0),)
    return Outlook(
        reveals=reveals,
        chances=chances,
        success=sum([chance for threat, chance in chances if threat < margin], 0.0),
        failure=sum([chance for threat, chance in chances if threat > margin], 0.0),
    )


def trial_view(s: State, seat: int, picked: tuple[int, ...]) -> TrialView:
    """The escape test under way, as it will stand once the characters picked so far are confirmed."""
    trial = replace(s.trials[-1], characters=s.trials[-1].characters + picked)
    strength, chances = trial_strength(s, trial), escape_to_come(s, seat, trial.cards)
    success = sum([chance for escape, chance in chances if escape < strength], 0.0)
    return TrialView(trial.code, trial.seats, trial.stat, trial.cards, trial.characters, strength, chances, success)


def attack_view(s: State, picked: tuple[int, ...]) -> AttackView | None:
    """As it will stand once the characters picked so far are confirmed."""
    if not s.attacks or s.attacks[-1].enemy not in s.pieces:
        return None
    attack = replace(s.attacks[-1], characters=s.attacks[-1].characters + picked)
    strength, defense = _strengths_if(s, s.attacks[:-1], attack)
    target = attack.target if attack.target in s.pieces else None
    exposed = defenders_of(attack) or (() if target is None else (target,))
    dealt = [_blow(s, victim, strength - defense) for victim in (exposed if attack.by_enemy else (attack.enemy,))]
    return AttackView(
        enemy=attack.enemy,
        seat=attack.seat,
        by_enemy=attack.by_enemy,
        characters=attack.characters,
        attack=strength,
        defense=defense,
        lethal=bool(dealt) and all(blow.lethal for blow in dealt),
        harmless=bool(dealt) and strength > defense and not any(blow.damage for blow in dealt),
        target=target,
    )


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
    together = tuple([card for card in able if can_join(s, s.pieces[card], target)])
    parties = [together, *[(card,) for card in able if card not in together]]
    is_staged = target.zone == "staging"
    clashes = [_strengths_if(s, s.attacks, Attack(enemy, seat, False, party, is_staged)) for party in parties]
    return _blow(s, enemy, max([strength - defense for strength, defense in clashes]))


def _strengths_if(s: State, outer: tuple[Attack, ...], attack: Attack) -> tuple[int, int]:
    """Some modifiers hold only during an attack, so it is weighed in a state where it is under way."""
    supposed = copy(s)
    supposed.attacks = (*outer, attack)
    return strengths(supposed, attack)


def _blow(s: State, card: int, damage: int) -> Blow:
    piece = s.pieces[card]
    if cannot(s, "be-damaged", card) or cannot(s, "take-combat-damage", card):
        return Blow(card, 0, False)
    return Blow(card, max(0, damage), damage >= hit_points_left(s, piece) and not outlasts_its_wounds(s, piece))
