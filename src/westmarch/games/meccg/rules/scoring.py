"""Marshalling points, and what the Free Council makes of them."""

from typing import Final

from westmarch.games.meccg.rules.alignment import is_foreign
from westmarch.games.meccg.rules.faces import FACES, Face, face_of, owner_of
from westmarch.games.meccg.rules.force import fold
from westmarch.games.meccg.rules.log import log
from westmarch.games.meccg.state import State
from westmarch.games.meccg.terms import Length
from westmarch.kernel.records import NOBODY

CATEGORIES: Final = ("character", "item", "faction", "ally", "kill", "misc")
LOST_WIZARD: Final = -5

GAME_LENGTHS: Final[dict[Length, tuple[int, int]]] = {
    "starter": (20, 1),
    "short": (25, 2),
    "long": (30, 3),
    "campaign": (40, 4),
}
"""The points that let a player call the Council one deck early, and the decks that the game lasts."""

_DOUBLED: Final = CATEGORIES[:4]


def points(s: State, seat: int) -> dict[str, int]:
    found = dict.fromkeys(CATEGORIES, 0)
    for face, amount in sources(s, seat):
        found[face.facts.point_category or "misc"] += amount
    for card in s.players[seat].removed:
        found["character"] += face_of(s, card).points_if_eliminated
    return found


def sources(s: State, seat: int) -> list[tuple[Face, int]]:
    """A player's own hazards give him nothing, and the other side's items half."""
    player = s.players[seat]
    found = []
    for piece in s.pieces.values():
        face = FACES[piece.code]
        if piece.owner == seat and face.facts.marshalling_points and not face.is_hazard:
            found.append((face, fold(s, "points", piece.id, face.facts.marshalling_points)))
    for card in player.stored + player.kills:
        face = face_of(s, card)
        better = face.stored_points if card in player.enshrined else None
        if not (face.is_hazard and owner_of(s, card) == seat):
            found.append((face, better or face.facts.marshalling_points or 0))
    return [(face, (n + 1) // 2 if face.is_item and is_foreign(s, face, seat) else n) for face, n in found]


def penalty(s: State, seat: int) -> int:
    player = s.players[seat]
    lost = [face_of(s, card) for card in player.removed + s.players[1 - seat].kills if owner_of(s, card) == seat]
    return LOST_WIZARD * any(face.facts.avatar and player.avatar in ("", face.code) for face in lost)


def total(s: State, seat: int) -> int:
    return sum(points(s, seat).values()) + penalty(s, seat)


def may_call(s: State, seat: int) -> bool:
    enough, decks = GAME_LENGTHS[s.length]
    exhaustions = s.players[seat].exhaustions
    return exhaustions >= decks or (exhaustions == decks - 1 and total(s, seat) >= enough)


def is_open_to_call(s: State) -> bool:
    """On the strength of the player whose turn it is."""
    return s.caller == NOBODY and may_call(s, s.active) and not have_both_run_out(s)


def call(s: State) -> None:
    """The other player has one last turn."""
    s.caller = s.active
    log(s, "calls", seat=s.active, other_seat=1 - s.active)


def have_both_run_out(s: State) -> bool:
    return all(player.exhaustions >= GAME_LENGTHS[s.length][1] for player in s.players)


def weighed(own: dict[str, int], rival: dict[str, int]) -> dict[str, int]:
    """Doubled where the rival has nothing; then no category may be more than half of the whole."""
    found = {kind: 2 * n if kind in _DOUBLED and rival[kind] <= 0 < n else n for kind, n in own.items()}
    largest = max(found, key=lambda kind: found[kind])
    found[largest] = min(found[largest], sum([n for kind, n in found.items() if kind != largest and n > 0]))
    return found


def duplicates_held(s: State, seat: int) -> list[int]:
    """The cards in a hand that match a unique card from which the opponent has points."""
    scoring = {face.identity for face, amount in sources(s, 1 - seat) if face.facts.unique and amount > 0}
    faces = {card: face_of(s, card) for card in s.players[seat].hand}
    return [card for card, face in faces.items() if face.identity in scoring and not face.is_hazard]


def final_score(own: dict[str, int], rival: dict[str, int], deductions: int) -> int:
    return max(0, sum(weighed(own, rival).values()) + deductions)
