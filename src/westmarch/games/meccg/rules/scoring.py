"""Marshalling points, and what the Free Council makes of them."""

from typing import Final

from westmarch.games.meccg.rules.alignment import is_foreign
from westmarch.games.meccg.rules.companies import characters_of
from westmarch.games.meccg.rules.editions import edition_of
from westmarch.games.meccg.rules.faces import FACES, Face, face_of, owner_of
from westmarch.games.meccg.rules.force import fold
from westmarch.games.meccg.rules.log import log
from westmarch.games.meccg.state import State
from westmarch.games.meccg.terms import Length
from westmarch.kernel.records import NOBODY

CATEGORIES: Final = ("character", "item", "faction", "ally", "kill", "misc")
LOST_WIZARD: Final = -5
FACTIONS_IN_A_HOST: Final = 3
POINTS_FOR_A_HOST: Final = 2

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
    for category, _, amount in sources(s, seat):
        found[category] += amount
    for card in eliminated(s, seat):
        found["character"] += face_of(s, card).points_if_eliminated
    if s.players[seat].minion:
        found["faction"] += POINTS_FOR_A_HOST * sum([_leads_a_host(s, leader) for leader in characters_of(s, seat)])
    return found


def _leads_a_host(s: State, leader: int) -> bool:
    return sum([face_of(s, card).takes_a_leader for card in s.pieces[leader].attached]) >= FACTIONS_IN_A_HOST


def sources(s: State, seat: int) -> list[tuple[str, Face, int]]:
    """Each with its category. A player's own hazards give him nothing, and the other side's items half."""
    player = s.players[seat]
    found = []
    for piece in s.pieces.values():
        face = FACES[piece.code]
        if piece.owner == seat and face.facts.marshalling_points and not face.is_hazard:
            found.append((piece.id, face, fold(s, "points", piece.id, face.facts.marshalling_points)))
    for card in player.stored + player.kills:
        face = face_of(s, card)
        better = face.stored_points if card in player.enshrined else None
        if not (face.is_hazard and owner_of(s, card) == seat):
            found.append((card, face, better or face.facts.marshalling_points or 0))
    return [
        (
            "kill" if face.is_character and card in player.kills else face.facts.point_category or "misc",
            face,
            (n + 1) // 2 if face.is_item and is_foreign(s, face, seat) else n,
        )
        for card, face, n in found
    ]


def eliminated(s: State, seat: int) -> list[int]:
    """The seat's cards that are out of the game, or that the opponent has killed."""
    return [card for card in s.players[seat].removed + s.players[1 - seat].kills if owner_of(s, card) == seat]


def penalty(s: State, seat: int) -> int:
    player = s.players[seat]
    lost = [face_of(s, card) for card in eliminated(s, seat)]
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


def call(s: State, by: int = NOBODY) -> None:
    """Whoever calls, and by default it is the player whose turn it is, the next turn is the last."""
    s.caller = s.active
    seat = s.active if by == NOBODY else by
    log(s, "calls-audience" if is_audience(s) else "calls", seat=seat, other_seat=1 - s.active)


def is_audience(s: State) -> bool:
    """Whether the end goes by the name of the Audience with Sauron: among Ringwraiths, or once one has called it."""
    return all(player.minion for player in s.players) if s.caller == NOBODY else s.players[s.caller].minion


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
    scoring = {face.identity for _, face, amount in sources(s, 1 - seat) if face.facts.unique and amount > 0}
    faces = {card: face_of(s, card) for card in s.players[seat].hand}
    return [card for card, face in faces.items() if face.identity in scoring and not face.is_hazard]


def final_score(s: State, own: dict[str, int], rival: dict[str, int], deductions: int) -> int:
    score = sum(weighed(own, rival).values()) + deductions
    return score if edition_of(s).negative_scores else max(0, score)
