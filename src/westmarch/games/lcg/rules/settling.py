"""What follows at once from the state of the table, however it came about."""

from typing import Final

from westmarch.games.lcg.rules.asking import decide, offer
from westmarch.games.lcg.rules.encounter_deck import is_due_for_refill, refill_encounter_deck
from westmarch.games.lcg.rules.faces import FACES, WATCH, Play
from westmarch.games.lcg.rules.force import BAN_HOOKS, cannot, may_be_lowered
from westmarch.games.lcg.rules.leaving import defeat, send
from westmarch.games.lcg.rules.stages import defeat_stage, stage_is_defeated
from westmarch.games.lcg.rules.staging_area import is_held_in_staging
from westmarch.games.lcg.rules.timing import due_watcher, heed_watchers
from westmarch.games.lcg.rules.values import has_keyword, stat
from westmarch.games.lcg.state import OUT_OF_PLAY, Piece, State
from westmarch.kernel.records import Decision
from westmarch.kernel.scripts import question, script, step

MOST_RESTRICTED: Final = 2
_MORTAL: Final = frozenset({"Hero", "Ally", "Enemy"})


def _loose_end(s: State) -> tuple[str, tuple[int, ...]]:
    destroyed: tuple[int, ...] = ()
    explored: tuple[int, ...] = ()
    overloaded: tuple[int, ...] = ()
    modified = "hit_points" in s.in_force
    weakened = modified and may_be_lowered(s, "hit_points")
    for piece in s.pieces.values():
        if not (piece.damage or piece.progress or piece.attachments or modified):
            continue
        if (
            piece.type in _MORTAL
            and (weakened or piece.damage >= FACES[piece.code].stats["hit_points"])
            and piece.zone not in OUT_OF_PLAY
            and piece.damage >= stat(s, piece, "hit_points")
        ):
            if not outlasts_its_wounds(s, piece):
                destroyed += (piece.id,)
        elif piece.progress and piece.type == "Location" and piece.progress >= stat(s, piece, "quest_points"):
            explored += (piece.id,)
        elif len(piece.attachments) > MOST_RESTRICTED and len(_restricted(s, piece)) > MOST_RESTRICTED:
            overloaded += (piece.id,)
    if destroyed:
        return "destroyed", destroyed
    if explored:
        return "explored", explored
    if overloaded:
        return "overloaded", overloaded
    if BAN_HOOKS["have-attachments"] in s.in_force and (forbidden := _forbidden_attachments(s)):
        return "forbidden", forbidden
    if not s.encounter.deck and is_due_for_refill(s):
        return "empty-deck", ()
    if WATCH in s.in_force and due_watcher(s) is not None:
        return "watcher", ()
    return ("stage" if stage_is_defeated(s) else ""), ()


def outlasts_its_wounds(s: State, piece: Piece) -> bool:
    return has_keyword(s, piece, "Indestructible") or is_held_in_staging(s, piece)


def _forbidden_attachments(s: State) -> tuple[int, ...]:
    """FAQ 1.56"""
    attached = [piece for piece in s.pieces.values() if piece.zone == "attached"]
    return tuple([piece.id for piece in attached if cannot(s, "have-attachments", piece.host, piece.id)])


_next_loose_end = step("loose-end")(_loose_end)


def _is_unsettled(s: State) -> bool:
    return not s.removals and bool(_loose_end(s)[0])


@script("lcg.settle", only_if=_is_unsettled)
def settle(g: Play) -> None:
    while True:
        what, cards = _next_loose_end(g)
        if what == "destroyed":
            defeat(g, cards, "destroyed")
        elif what == "explored":
            defeat(g, cards, "explored")
        elif what == "overloaded":
            send(g, (_ask_restricted(g, cards[0]).card,), "discard")
        elif what == "forbidden":
            send(g, cards, "discard")
        elif what == "watcher":
            heed_watchers(g)
        elif what == "empty-deck":
            refill_encounter_deck(g)
        elif what == "stage":
            defeat_stage(g)
        else:
            return


def _restricted(s: State, bearer: Piece) -> list[Piece]:
    return [s.pieces[card] for card in bearer.attachments if has_keyword(s, s.pieces[card], "Restricted")]


@question("restricted")
def _ask_restricted(s: State, card: int) -> Decision:
    bearer = s.pieces[card]
    options = offer("choose", _restricted(s, bearer))
    return decide(s, bearer.controller, "lcg-ask-restricted", {"card": bearer.code}, options, True)
