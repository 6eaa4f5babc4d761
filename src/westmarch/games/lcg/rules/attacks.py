"""What enemies' attacks and players' attacks have in common."""

from msgspec.structs import replace

from westmarch.games.lcg.rules.force import expire
from westmarch.games.lcg.rules.memory import tell
from westmarch.games.lcg.state import State
from westmarch.kernel.scripts import step


@step("join-attack")
def join_attack(s: State, characters: tuple[int, ...]) -> None:
    """Declare the characters as the defenders or attackers of the attack under way, exhausting them."""
    attack = s.attacks[-1]
    s.attacks = (*s.attacks[:-1], replace(attack, characters=attack.characters + characters))
    for card in characters:
        piece = s.pieces[card]
        piece.exhausted = True
        tell(s, "lcg-defends" if attack.by_enemy else "lcg-attacks", card=piece.code, enemy=s.pieces[attack.enemy].code)


def close_attack(s: State) -> None:
    expire(s, "attack")
    s.attacks = s.attacks[:-1]
