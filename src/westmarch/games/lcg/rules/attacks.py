"""What enemies' attacks and players' attacks have in common."""

from msgspec.structs import replace

from westmarch.games.lcg.rules.faces import Play
from westmarch.games.lcg.rules.force import expire, rule
from westmarch.games.lcg.rules.memory import tell
from westmarch.games.lcg.rules.timing import announce, announce_each
from westmarch.games.lcg.state import Attack, Event, State
from westmarch.games.lcg.terms import EventKind, Rule
from westmarch.kernel.scripts import step


def join_attack(g: Play, characters: tuple[int, ...]) -> None:
    """Declare the characters as the defenders or attackers of the attack under way, exhausting them."""
    if characters:
        announce_each(g, "exhausted", _join(g, characters))


@step("join-attack")
def _join(s: State, characters: tuple[int, ...]) -> tuple[int, ...]:
    attack = s.attacks[-1]
    s.attacks = (*s.attacks[:-1], replace(attack, characters=attack.characters + characters))
    tireless: Rule = "defends-without-exhausting" if attack.by_enemy else "attacks-without-exhausting"
    tired = [card for card in characters if not s.pieces[card].exhausted and not rule(s, tireless, card, attack.enemy)]
    for card in characters:
        piece = s.pieces[card]
        piece.exhausted = piece.exhausted or card in tired
        tell(s, "lcg-defends" if attack.by_enemy else "lcg-attacks", card=piece.code, enemy=s.pieces[attack.enemy].code)
    return tuple(tired)


def close_attack(s: State) -> None:
    expire(s, "attack")
    s.attacks, s.last_attack = s.attacks[:-1], s.attacks[-1]


def announce_aftermath(g: Play) -> None:
    """For the characters of the attack that has just closed, even if it ended early."""
    attack = _take_last_attack(g)
    if attack is not None and attack.characters:
        kind: EventKind = "character-defended" if attack.by_enemy else "character-attacked"
        announce(g, Event(kind, attack.characters, attack.seat, other=attack.enemy))


@step("take-last-attack")
def _take_last_attack(s: State) -> Attack | None:
    attack, s.last_attack = s.last_attack, None
    return attack
