"""Values that effects modify. They are computed from the effects in force each time, and never stored (FAQ 1.43)."""

from typing import Final

from westmarch.games.lcg.rules.faces import FACES
from westmarch.games.lcg.rules.force import cannot, is_blank, rule, total
from westmarch.games.lcg.state import Attack, Piece, State
from westmarch.games.lcg.terms import Ban, StatName

SPHERES: Final = ("Leadership", "Tactics", "Spirit", "Lore")
BANS_ON_COUNTING: Final[dict[StatName, Ban]] = {
    "threat": "count-threat",
    "willpower": "count-willpower",
    "attack": "count-attack",
    "defense": "count-defense",
}


def stat(s: State, piece: Piece, name: StatName) -> int:
    printed = FACES[piece.code].stats[name]
    return max(0, printed + total(s, name, piece.id)) if name in s.in_force else printed


def has_trait(s: State, piece: Piece, trait: str) -> bool:
    return trait in FACES[piece.code].traits or total(s, "trait:" + trait, piece.id) > 0


def has_keyword(s: State, piece: Piece, keyword: str) -> bool:
    is_possible = keyword in FACES[piece.code].keywords or "keyword:" + keyword in s.in_force
    return is_possible and keyword_value(s, piece, keyword) > 0


def keyword_value(s: State, piece: Piece, keyword: str) -> int:
    """Its number, or 1 for a keyword that has none."""
    printed = FACES[piece.code].keywords.get(keyword, 0)
    return (0 if printed and is_blank(s, piece.id) else printed) + total(s, "keyword:" + keyword, piece.id)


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
    return quest_strength(s, [piece for piece in s.pieces.values() if piece.committed])


def quest_strength(s: State, characters: list[Piece]) -> int:
    name = questing_stat(s)
    return sum([stat(s, piece, name) for piece in characters if not cannot(s, BANS_ON_COUNTING[name], piece.id)])


def questing_stat(s: State) -> StatName:
    quest = s.pieces.get(s.quest)
    if quest is not None and has_keyword(s, quest, "Siege"):
        return "defense"
    return "attack" if quest is not None and has_keyword(s, quest, "Battle") else "willpower"


def victory_points(s: State) -> int:
    return sum([FACES[s.codes[card]].facts.victory or 0 for card in s.victory])


def defenders_of(attack: Attack) -> tuple[int, ...]:
    """Those that count."""
    return () if attack.undefended else attack.characters


def strengths(s: State, attack: Attack) -> tuple[int, int]:
    """The attack and the defense that meet."""
    enemy = [s.pieces[attack.enemy]]
    characters = [s.pieces[card] for card in defenders_of(attack)]
    attackers, defenders = (enemy, characters) if attack.by_enemy else (characters, enemy)
    return (
        sum([stat(s, piece, "attack") for piece in attackers if not cannot(s, "count-attack", piece.id, attack.enemy)]),
        sum([stat(s, piece, "defense") for piece in defenders if not cannot(s, "count-defense", piece.id)]),
    )
