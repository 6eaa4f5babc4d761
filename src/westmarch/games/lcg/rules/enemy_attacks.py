"""The four steps of an enemy's attack. Once begun, it ends early only if the enemy or the player leaves the game."""

from westmarch.games.lcg.rules.asking import decide, decide_pick, offer, pick_many
from westmarch.games.lcg.rules.attacks import close_attack, join_attack
from westmarch.games.lcg.rules.faces import Play
from westmarch.games.lcg.rules.force import BAN_HOOKS, cannot, rule
from westmarch.games.lcg.rules.memory import note, tell, times_noted
from westmarch.games.lcg.rules.places import in_play, place, zone_of
from westmarch.games.lcg.rules.seats import engaged_with, heroes_of, ready_characters, turn_order
from westmarch.games.lcg.rules.shadows import deal_shadow_card, discard_shadow_cards, resolve_shadow_cards
from westmarch.games.lcg.rules.timing import announce
from westmarch.games.lcg.rules.tokens import deal_damage
from westmarch.games.lcg.rules.values import has_keyword, hit_points_left, strengths
from westmarch.games.lcg.rules.windows import window
from westmarch.games.lcg.state import Attack, Event, Piece, State
from westmarch.kernel.records import NOTHING, PASS, Args, Decision
from westmarch.kernel.scripts import question, script, step
from westmarch.kernel.seats import starting_with


def may_attack(s: State, enemy: int, seat: int) -> bool:
    spared = s.in_force.get(BAN_HOOKS["attack-that-player"], ())
    return not cannot(s, "attack", enemy) and not any(u.pinned == enemy and u.chosen_seat == seat for u in spared)


def will_attack(s: State, enemy: Piece) -> bool:
    """An engaged enemy attacks once a round, even if it then engages another player."""
    return may_attack(s, enemy.id, enemy.area) and not times_noted(s, "round", f"has attacked #{enemy.serial}")


def _is_under_attack(s: State, seat: int) -> bool:
    return bool(engaged_with(s, seat))


@script("lcg.enemy-attacks", only_if=_is_under_attack, scopes=("player",))
def face_engaged_enemies(g: Play, seat: int) -> None:
    while (enemy := _ask_next_attacker(g, seat).card) != NOTHING:
        _note_attack(g, enemy)
        _enemy_attack(g, enemy, seat)
        window(g, "enemy-attack-resolved")


@script("lcg.sudden-attack")
def sudden_attack(g: Play, enemy: int, seat: int) -> None:
    """An attack that an effect calls for, from wherever the enemy is, with its own shadow card (FAQ 1.28, 1.33)."""
    from_nowhere, in_combat = _step_forward(g, enemy)
    discard_shadow_cards(g, enemy)  # FAQ 1.42
    deal_shadow_card(g, enemy, seat)
    _enemy_attack(g, enemy, seat)
    if not in_combat:
        discard_shadow_cards(g, enemy)
    if from_nowhere and zone_of(g, enemy) == "attacking":
        _step_back(g, enemy)
    window(g, "enemy-attack-resolved")


@script("lcg.enemy-attack", scopes=("enemy", "player"), cleanup=close_attack)
def _enemy_attack(g: Play, enemy: int, seat: int) -> None:
    _open_attack(g, enemy, seat)
    announce(g, Event("enemy-attacks", (enemy,), seat))
    window(g, "enemy-chosen")
    defenders = _choose_defenders(g, enemy, seat)
    if defenders:
        join_attack(g, defenders)
        announce(g, Event("defender-declared", defenders, seat))
    window(g, "defender-declared")
    resolve_shadow_cards(g, enemy, seat)
    window(g, "shadow-resolved")
    _strike(g, enemy, seat)


def _choose_defenders(g: Play, enemy: int, seat: int) -> tuple[int, ...]:
    """The attacked player's own, or failing that another player's Sentinel."""
    for defending in starting_with(seat, turn_order(g)):
        if defending == seat and _may_stand_together(g, seat):
            defenders = pick_many(g, _ask_one_of_defenders, seat, enemy)
        else:
            card = _ask_defender(g, defending, enemy).card
            defenders = () if card == NOTHING else (card,)
        if defenders:
            return defenders
    return ()


@script("lcg.enemy-strike")
def _strike(g: Play, enemy: int, seat: int) -> None:
    damage = _weigh_attack(g)
    victim = _ask_victim(g, damage).card if damage else NOTHING
    if victim != NOTHING:
        excess = damage - _hit_points_left(g, victim)
        deal_damage(g, (victim,), damage)
        if excess > 0:
            announce(g, Event("excess-damage", (enemy,), seat, excess))
    announce(g, Event("enemy-attacked", (enemy,), seat))


@question("next-attacker")
def _ask_next_attacker(s: State, seat: int) -> Decision:
    enemies = [enemy for enemy in engaged_with(s, seat) if will_attack(s, enemy)]
    return decide(s, seat, "lcg-ask-next-attacker", {}, offer("face", enemies))


def _eligible_defenders(s: State, seat: int) -> list[Piece]:
    return [piece for piece in ready_characters(s, seat) if not cannot(s, "defend", piece.id)]


@question("defender")
def _ask_defender(s: State, seat: int, enemy: int) -> Decision:
    attacked = s.attacks[-1].seat
    args: Args = {"enemy": s.pieces[enemy].code}
    defenders = _eligible_defenders(s, seat)
    if seat == attacked:
        return decide(s, seat, "lcg-ask-defender", args, [*offer("defend", defenders), PASS])
    sentinels = [piece for piece in defenders if has_keyword(s, piece, "Sentinel")]
    return decide(s, seat, "lcg-ask-sentinel", {**args, "seat": attacked}, [*offer("defend", sentinels), PASS])


@question("one-of-defenders")
def _ask_one_of_defenders(s: State, seat: int, enemy: int, picked: tuple[int, ...]) -> Decision:
    args: Args = {"enemy": s.pieces[enemy].code}
    return decide_pick(s, seat, "lcg-ask-defenders", args, _eligible_defenders(s, seat), picked, False)


@question("victim")
def _ask_victim(s: State, damage: int) -> Decision:
    """One of the defenders takes it all (FAQ 1.04); if none is left, one of the attacked player's heroes."""
    attack = s.attacks[-1]
    candidates = [s.pieces[card] for card in attack.characters] or heroes_of(s, attack.seat)
    return decide(s, attack.seat, "lcg-ask-wounded", {"amount": damage}, offer("choose", candidates))


@step("note-attack")
def _note_attack(s: State, enemy: int) -> None:
    note(s, "round", f"has attacked #{s.pieces[enemy].serial}")


@step("open-enemy-attack")
def _open_attack(s: State, enemy: int, seat: int) -> None:
    s.attacks += (Attack(enemy, seat, True),)
    tell(s, "lcg-enemy-attacks", enemy=s.pieces[enemy].code, seat=seat)
    if s.phase != "combat":
        tell(s, "lcg-attack-out-of-combat")
    if s.pieces[enemy].area != seat:
        tell(s, "lcg-attack-unengaged")


@step("step-forward")
def _step_forward(s: State, enemy: int) -> tuple[bool, bool]:
    from_nowhere = not in_play(s, enemy)
    if from_nowhere:
        place(s, enemy, "attacking")
    elif s.pieces[enemy].shadows:
        tell(s, "lcg-extra-attack", enemy=s.pieces[enemy].code)
    return from_nowhere, s.phase == "combat"


@step("step-back")
def _step_back(s: State, enemy: int) -> None:
    place(s, enemy, "resolving")


@step("may-stand-together")
def _may_stand_together(s: State, seat: int) -> bool:
    return rule(s, "many-defenders", seat) > 0


@step("weigh-enemy-attack")
def _weigh_attack(s: State) -> int:
    attack = s.attacks[-1]
    strength, defense = strengths(s, attack)
    enemy = s.pieces[attack.enemy].code
    if attack.characters:
        tell(s, "lcg-clash", attack=strength, defense=defense, amount=max(0, strength - defense))
    else:
        tell(s, "lcg-undefended", enemy=enemy, amount=strength)
    if len(attack.characters) > 1 and strength > defense:
        tell(s, "lcg-one-defender-hurt")
    return max(0, strength - defense)


@step("hit-points-left")
def _hit_points_left(s: State, card: int) -> int:
    return hit_points_left(s, s.pieces[card])
