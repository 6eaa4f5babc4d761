"""Values that effects modify. They are computed from the effects in force each time, and never stored (FAQ 1.43)."""

from typing import Final

from westmarch.games.lcg.rules.faces import FACES
from westmarch.games.lcg.rules.force import cannot, rule, total
from westmarch.games.lcg.state import Attack, Piece, State
from westmarch.games.lcg.terms import StatName

SPHERES: Final = ("Leadership", "Tactics", "Spirit", "Lore")


def stat(s: State, piece: Piece, name: StatName) -> int:
    printed = FACES[piece.code].stats[name]
    return max(0, printed + total(s, name, piece.id)) if name in s.in_force else printed


def has_trait(s: State, piece: Piece, trait: str) -> bool:
    return trait in FACES[piece.code].traits or total(s, "trait:" + trait, piece.id) > 0


def has_keyword(s: State, piece: Piece, keyword: str) -> bool:
    return keyword in FACES[piece.code].keywords or total(s, "keyword:" + keyword, piece.id) > 0


def has_sphere(s: State, piece: Piece, sphere: str) -> bool:
    return FACES[piece.code].sphere == sphere or total(s, "sphere:" + sphere, piece.id) > 0


def hit_points_left(s: State, piece: Piece) -> int:
    return stat(s, piece, "hit_points") - piece.damage


def threat_counted(s: State, piece: Piece) -> int:
    return 0 if cannot(s, "count-threat", piece.id) else stat(s, piece, "threat")


def staging_threat(s: State) -> int:
    cards = sum([threat_counted(s, piece) for piece in s.pieces.values() if piece.zone == "staging"])
    return max(0, cards + rule(s, "staging-threat"))


def committed_willpower(s: State) -> int:
    return sum([stat(s, piece, "willpower") for piece in s.pieces.values() if piece.committed])


def strengths(s: State, attack: Attack) -> tuple[int, int]:
    """The attack and the defense that meet."""
    enemy = [s.pieces[attack.enemy]]
    characters = [s.pieces[card] for card in attack.characters]
    attackers, defenders = (enemy, characters) if attack.by_enemy else (characters, enemy)
    return (
        sum([stat(s, piece, "attack") for piece in attackers]),
        sum([stat(s, piece, "defense") for piece in defenders if not cannot(s, "count-defense", piece.id)]),
    )
