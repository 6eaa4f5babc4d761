"""The four steps of an enemy's attack. Once begun, it ends early only if the enemy or the player leaves the game."""

from msgspec.structs import replace

from westmarch.games.lcg.rules.asking import decide, decide_pick, offer, pick_many
from westmarch.games.lcg.rules.attacks import announce_aftermath, close_attack, join_attack
from westmarch.games.lcg.rules.faces import Play
from westmarch.games.lcg.rules.force import BAN_HOOKS, able_to, cannot, rule
from westmarch.games.lcg.rules.memory import note, tell, times_noted
from westmarch.games.lcg.rules.places import in_play, place, zone_of
from westmarch.games.lcg.rules.seats import counts_as_engaged, foes_of, heroes_of, ready_characters, turn_order
from westmarch.games.lcg.rules.shadows import deal_shadow_card, discard_shadow_cards, resolve_shadow_cards
from westmarch.games.lcg.rules.timing import announce, take_mark
from westmarch.games.lcg.rules.tokens import deal_damage
from westmarch.games.lcg.rules.values import defenders_of, has_keyword, strengths
from westmarch.games.lcg.rules.windows import window
from westmarch.games.lcg.state import Attack, Event, Piece, State
from westmarch.kernel.records import NOTHING, PASS, Args, Decision
from westmarch.kernel.scripts import question, script, step
from westmarch.kernel.seats import starting_with


def may_attack(s: State, enemy: int, seat: int) -> bool:
    for use in s.in_force.get(BAN_HOOKS["attack-that-player"], ()):
        if use.pinned == enemy and use.chosen_seat == seat:
            return False
    return not cannot(s, "attack", enemy)


def will_attack(s: State, enemy: Piece, seat: int) -> bool:
    return may_attack(s, enemy.id, seat) and not times_noted(s, "round", _has_attacked(enemy, seat))


def _has_attacked(enemy: Piece, seat: int) -> str:
    """An engaged enemy attacks once a round, even if it then engages another player; any other, once a player."""
    return f"has attacked #{enemy.serial}" if enemy.zone == "engaged" else f"has attacked {seat} #{enemy.serial}"


def _is_under_attack(s: State, seat: int) -> bool:
    return bool(foes_of(s, seat))


@script("lcg.enemy-attacks", only_if=_is_under_attack, scopes=("player",))
def face_engaged_enemies(g: Play, seat: int) -> None:
    while (enemy := _ask_next_attacker(g, seat).card) != NOTHING:
        if _note_attack(g, enemy):
            _note_attack_from_afar(g, enemy, seat)
            sudden_attack(g, enemy, seat, NOTHING)
        else:
            _attack(g, enemy, seat, NOTHING)
            window(g, "enemy-attack-resolved")


@script("lcg.sudden-attack")
def sudden_attack(g: Play, enemy: int, seat: int, target: int) -> None:
    """An attack that an effect calls for, from wherever the enemy is, with its own shadow card (FAQ 1.28, 1.33).

    It is made against the target, a character of that player, if there is one (FAQ 1.41).
    """
    from_nowhere, keeps_shadows = _step_forward(g, enemy)
    discard_shadow_cards(g, enemy)  # FAQ 1.42
    deal_shadow_card(g, enemy, seat)
    _attack(g, enemy, seat, target)
    if not keeps_shadows:
        discard_shadow_cards(g, enemy)
    if from_nowhere and zone_of(g, enemy) == "attacking":
        _step_back(g, enemy)
    window(g, "enemy-attack-resolved")


def _attack(g: Play, enemy: int, seat: int, target: int) -> None:
    if target == NOTHING:
        _enemy_attack(g, enemy, seat)
    else:
        _attack_on_character(g, enemy, seat, target)
    announce_aftermath(g)
    if take_mark(g, "attacks-again", enemy) and _is_able_to_attack(g, enemy, seat):
        sudden_attack(g, enemy, seat, target)


@step("is-able-to-attack")
def _is_able_to_attack(s: State, enemy: int, seat: int) -> bool:
    return in_play(s, enemy) and not s.players[seat].eliminated and may_attack(s, enemy, seat)


@script("lcg.enemy-attack", scopes=("enemy", "player"), cleanup=close_attack)
def _enemy_attack(g: Play, enemy: int, seat: int) -> None:
    _open_attack(g, enemy, seat)
    _fight_it_out(g, enemy, seat)


@script("lcg.attack-on-character", scopes=("enemy", "player"), cleanup=close_attack)
def _attack_on_character(g: Play, enemy: int, seat: int, target: int) -> None:
    _open_attack(g, enemy, seat)
    _aim(g, target)
    _fight_it_out(g, enemy, seat)


def _fight_it_out(g: Play, enemy: int, seat: int) -> None:
    announce(g, Event("enemy-attacks", (enemy,), seat))
    window(g, "enemy-chosen")
    defenders = _choose_defenders(g, enemy, seat)
    if defenders:
        join_attack(g, defenders)
        announce(g, Event("defender-declared", defenders, seat, other=enemy))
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
    for wound in deal_damage(g, (victim,), damage, (enemy,), "combat") if victim != NOTHING else ():
        if wound.hit_points_left < 0:
            announce(g, Event("excess-damage", (enemy,), seat, -wound.hit_points_left))
    announce(g, Event("enemy-attacked", (enemy,), seat))


@question("next-attacker")
def _ask_next_attacker(s: State, seat: int) -> Decision:
    enemies = [enemy for enemy in foes_of(s, seat) if will_attack(s, enemy, seat)]
    return decide(s, seat, "lcg-ask-next-attacker", {}, offer("face", enemies))


def _eligible_defenders(s: State, seat: int) -> list[Piece]:
    return able_to(s, "defend", ready_characters(s, seat), s.attacks[-1].enemy)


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
    candidates = [s.pieces[card] for card in defenders_of(attack)] or _left_undefended(s, attack)
    return decide(s, attack.seat, "lcg-ask-wounded", {"amount": damage}, offer("choose", candidates))


def _left_undefended(s: State, attack: Attack) -> list[Piece]:
    if attack.target != NOTHING:
        return [s.pieces[attack.target]] if in_play(s, attack.target) else []
    others = s.pieces.values() if "takes-undefended-damage" in s.in_force else ()
    exposed = [piece for piece in others if rule(s, "takes-undefended-damage", piece.id, attack.seat)]
    return exposed or heroes_of(s, attack.seat)


@step("note-attack")
def _note_attack(s: State, enemy: int) -> bool | None:
    """Whether it only counts as engaged, and so was dealt no shadow card as the phase began. None in older saves."""
    piece = s.pieces[enemy]
    if piece.zone == "engaged":
        note(s, "round", _has_attacked(piece, piece.area))
    return piece.zone != "engaged"


@step("note-attack-from-afar")
def _note_attack_from_afar(s: State, enemy: int, seat: int) -> None:
    note(s, "round", _has_attacked(s.pieces[enemy], seat))


@step("aim-attack")
def _aim(s: State, target: int) -> None:
    s.attacks = (*s.attacks[:-1], replace(s.attacks[-1], target=target))
    tell(s, "lcg-attack-on-character", card=s.pieces[target].code)


@step("open-enemy-attack")
def _open_attack(s: State, enemy: int, seat: int) -> None:
    s.attacks += (Attack(enemy, seat, True),)
    tell(s, "lcg-enemy-attacks", enemy=s.pieces[enemy].code, seat=seat)
    if s.phase != "combat":
        tell(s, "lcg-attack-out-of-combat")
    if not counts_as_engaged(s, s.pieces[enemy], seat):
        tell(s, "lcg-attack-unengaged")


@step("step-forward")
def _step_forward(s: State, enemy: int) -> tuple[bool, bool]:
    from_nowhere = not in_play(s, enemy)
    if from_nowhere:
        place(s, enemy, "attacking")
    elif s.pieces[enemy].shadows:
        tell(s, "lcg-extra-attack", enemy=s.pieces[enemy].code)
    return from_nowhere, s.phase == "combat" and s.pieces[enemy].zone == "engaged"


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
    if defenders_of(attack):
        tell(s, "lcg-clash", attack=strength, defense=defense, amount=max(0, strength - defense))
    else:
        tell(s, "lcg-undefended", enemy=enemy, amount=strength)
    if len(defenders_of(attack)) > 1 and strength > defense:
        tell(s, "lcg-one-defender-hurt")
    return max(0, strength - defense)
