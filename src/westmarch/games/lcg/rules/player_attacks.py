"""The three steps of a player's attack."""

from typing import Final

from westmarch.games.lcg.rules.asking import decide, decide_pick, offer, pick_many
from westmarch.games.lcg.rules.attacks import announce_aftermath, close_attack, join_attack
from westmarch.games.lcg.rules.faces import Play
from westmarch.games.lcg.rules.force import cannot, is_immune, rule
from westmarch.games.lcg.rules.memory import note, tell, times_noted
from westmarch.games.lcg.rules.places import zone_of
from westmarch.games.lcg.rules.seats import counts_as_engaged, is_engaged_with_any, living, ready_characters, turn_order
from westmarch.games.lcg.rules.timing import announce
from westmarch.games.lcg.rules.tokens import deal_damage
from westmarch.games.lcg.rules.values import has_keyword, strengths
from westmarch.games.lcg.rules.windows import window
from westmarch.games.lcg.state import Attack, Event, Piece, State
from westmarch.kernel.records import NOTHING, PASS, Args, Decision
from westmarch.kernel.scripts import question, script, step
from westmarch.kernel.seats import starting_with

_REACHING_THE_STAGING_AREA: Final = ("counts-as-engaged", "attacks-staging", "attacks-staging-alone")


def can_reach(s: State, character: Piece, enemy: Piece) -> bool:
    return can_join(s, character, enemy) or _can_reach_alone(s, character, enemy)


def can_join(s: State, character: Piece, enemy: Piece) -> bool:
    """Whether it may attack that enemy beside other characters."""
    if cannot(s, "attack", character.id, enemy.id):
        return False
    if counts_as_engaged(s, enemy, character.controller):
        return True
    if enemy.zone == "engaged":
        return has_keyword(s, character, "Ranged")
    if is_engaged_with_any(s, enemy, living(s)):
        return has_keyword(s, character, "Ranged")
    return enemy.zone == "staging" and rule(s, "attacks-staging", character.id, enemy.id) > 0


def _can_reach_alone(s: State, character: Piece, enemy: Piece) -> bool:
    if enemy.zone != "staging" or not rule(s, "attacks-staging-alone", character.id):
        return False
    return not cannot(s, "attack", character.id, enemy.id) and not is_immune(s, enemy.id, character.id)


def targets_of(s: State, character: Piece) -> list[Piece]:
    return [enemy for enemy in s.pieces.values() if enemy.type == "Enemy" and can_reach(s, character, enemy)]


def was_attacked(s: State, seat: int, enemy: Piece) -> bool:
    return times_noted(s, "round", f"attacked by {seat} #{enemy.serial}") > 0


def _open_targets(s: State, seat: int) -> list[Piece]:
    """FAQ 1.11: a player declares one attack on each enemy, not counting those that effects grant."""
    reaches_staging = not s.in_force.keys().isdisjoint(_REACHING_THE_STAGING_AREA)
    enemies = [p for p in s.pieces.values() if p.type == "Enemy" and (reaches_staging or p.zone == "engaged")]
    characters = ready_characters(s, seat) if enemies else []
    return [enemy for enemy in enemies if _is_in_reach(s, enemy, characters) and not was_attacked(s, seat, enemy)]


def _is_in_reach(s: State, enemy: Piece, characters: list[Piece]) -> bool:
    for character in characters:
        if can_reach(s, character, enemy):
            return True
    return False


def _has_a_target(s: State, seat: int) -> bool:
    return bool(_open_targets(s, seat))


@script("lcg.player-attacks", only_if=_has_a_target, scopes=("player",))
def attack_enemies(g: Play, seat: int) -> None:
    while (enemy := _ask_target(g, seat).card) != NOTHING:
        _attack(g, enemy, seat, NOTHING)
        announce_aftermath(g)
        window(g, "player-attack-resolved")


def lone_attack(g: Play, enemy: int, seat: int, attacker: int) -> None:
    """An attack that an effect declares. Nobody may join it."""
    _attack(g, enemy, seat, attacker)
    announce_aftermath(g)
    window(g, "player-attack-resolved")


@script("lcg.player-attack", scopes=("enemy", "player"), cleanup=close_attack)
def _attack(g: Play, enemy: int, seat: int, lone_attacker: int) -> None:
    _open_attack(g, enemy, seat)
    if lone_attacker == NOTHING:
        _note_attack(g, enemy, seat)
        join_attack(g, pick_many(g, _ask_attacker, seat, enemy))
        for other in starting_with(seat, turn_order(g))[1:]:
            join_attack(g, pick_many(g, _ask_ranged, other, enemy))
    else:
        join_attack(g, (lone_attacker,))
    announce(g, Event("attacker-declared", _attackers(g), seat, other=enemy))
    announce(g, Event("is-attacked", (enemy,), seat))
    window(g, "attackers-declared")
    window(g, "attack-totalled")
    _strike(g, enemy, seat)


@script("lcg.player-strike")
def _strike(g: Play, enemy: int, seat: int) -> None:
    damage, attackers = _weigh_attack(g)
    for wound in deal_damage(g, (enemy,), damage, attackers, "combat"):
        if wound.cards == (enemy,) and wound.hit_points_left <= 0 and zone_of(g, enemy) == "off-table":
            announce(g, Event("attack-destroyed", attackers, seat, damage, enemy))


@question("target")
def _ask_target(s: State, seat: int) -> Decision:
    return decide(s, seat, "lcg-ask-attack", {}, [*offer("attack", _open_targets(s, seat)), PASS])


@question("attacker")
def _ask_attacker(s: State, seat: int, enemy: int, picked: tuple[int, ...]) -> Decision:
    target = s.pieces[enemy]
    able = can_join if picked else can_reach
    alone = bool(picked) and not can_join(s, s.pieces[picked[0]], target)
    candidates = [] if alone else [piece for piece in ready_characters(s, seat) if able(s, piece, target)]
    return decide_pick(s, seat, "lcg-ask-attackers", {"enemy": target.code}, candidates, picked, True)


@question("ranged")
def _ask_ranged(s: State, seat: int, enemy: int, picked: tuple[int, ...]) -> Decision:
    """Only Ranged joins another player's attack, and never against an enemy in one's own area."""
    target = s.pieces[enemy]
    is_open = target.area != seat and all(can_join(s, s.pieces[card], target) for card in s.attacks[-1].characters)
    archers = [piece for piece in ready_characters(s, seat) if has_keyword(s, piece, "Ranged")] if is_open else []
    candidates = [piece for piece in archers if can_join(s, piece, target)]
    args: Args = {"enemy": target.code}
    return decide_pick(s, seat, "lcg-ask-ranged", args, candidates, picked, False)


@step("note-player-attack")
def _note_attack(s: State, enemy: int, seat: int) -> None:
    note(s, "round", f"attacked by {seat} #{s.pieces[enemy].serial}")


@step("open-player-attack")
def _open_attack(s: State, enemy: int, seat: int) -> None:
    s.attacks += (Attack(enemy, seat, False, (), s.pieces[enemy].zone == "staging"),)


@step("attackers")
def _attackers(s: State) -> tuple[int, ...]:
    return s.attacks[-1].characters


@step("weigh-player-attack")
def _weigh_attack(s: State) -> tuple[int, tuple[int, ...]]:
    attack = s.attacks[-1]
    strength, defense = strengths(s, attack)
    damage = max(0, strength - defense)
    tell(s, "lcg-clash", attack=strength, defense=defense, amount=damage)
    return damage, attack.characters
