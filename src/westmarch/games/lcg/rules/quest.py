"""The quest phase: committing, staging, resolution."""

from typing import Final

from westmarch.games.lcg.rules.asking import decide_pick, pick_many
from westmarch.games.lcg.rules.elimination import raise_threat
from westmarch.games.lcg.rules.encounter_deck import refill_encounter_deck
from westmarch.games.lcg.rules.faces import Play
from westmarch.games.lcg.rules.force import able_to, rule
from westmarch.games.lcg.rules.memory import note, tell, times_noted
from westmarch.games.lcg.rules.progress import advance_quest
from westmarch.games.lcg.rules.revealing import reveal_next
from westmarch.games.lcg.rules.seats import living, ready_characters, turn_order
from westmarch.games.lcg.rules.timing import announce, announce_each
from westmarch.games.lcg.rules.values import committed_willpower, staging_threat
from westmarch.games.lcg.rules.windows import window
from westmarch.games.lcg.state import Event, Piece, State
from westmarch.kernel.records import NOTHING, Decision
from westmarch.kernel.scripts import question, script, step

STAGED: Final = "staged"
WEIGHED: Final = "weighed"

_STAGING_BEGINS: Final = Event("staging-begins")
_STAGING_ENDS: Final = Event("staging-ends")
_QUEST_RESOLVING: Final = Event("quest-resolving")
_QUEST_RESOLVED: Final = Event("quest-resolved")


def quest_phase(g: Play) -> None:
    refill_encounter_deck(g)
    window(g, "before-committing")
    _from_committing(g, turn_order(g))


def rest_of_quest_phase(g: Play) -> None:
    """For a party that has parted from the others in the middle of it."""
    reached = _reached(g)
    if reached == WEIGHED:
        announce(g, _QUEST_RESOLVED)
        window(g, "quest-resolved")
    elif reached == STAGED:
        _from_staged(g)
    else:
        _from_committing(g, _yet_to_commit(g))


def _from_committing(g: Play, seats: tuple[int, ...]) -> None:
    for seat in seats:
        _commit_characters(g, seat)
    window(g, "committed")
    _staging_step(g)
    _from_staged(g)


def _from_staged(g: Play) -> None:
    window(g, "staged")
    _resolve_quest(g)
    window(g, "quest-resolved")


@step("quest-reached")
def _reached(s: State) -> str:
    return next((milestone for milestone in (WEIGHED, STAGED) if times_noted(s, "phase", milestone)), "")


@step("yet-to-commit")
def _yet_to_commit(s: State) -> tuple[int, ...]:
    done = {piece.controller for piece in s.pieces.values() if piece.committed}
    return tuple([seat for seat in living(s) if seat not in done])


@script("lcg.commit")
def _commit_characters(g: Play, seat: int) -> None:
    """A player's characters all commit at once, and only then may anything respond."""
    characters = pick_many(g, _ask_quester, seat, NOTHING) + _conscripts(g, seat)
    if characters:
        commit(g, seat, characters)


def commit(g: Play, seat: int, characters: tuple[int, ...]) -> None:
    exhausted = _commit(g, seat, characters)
    announce(g, Event("committed", characters, seat))
    announce_each(g, "exhausted", exhausted)


def _able_to_quest(s: State, seat: int) -> list[Piece]:
    return able_to(s, "quest", [piece for piece in ready_characters(s, seat) if not piece.committed])


@step("conscripts")
def _conscripts(s: State, seat: int) -> tuple[int, ...]:
    if "must-quest" not in s.in_force:
        return ()
    return tuple([piece.id for piece in _able_to_quest(s, seat) if rule(s, "must-quest", piece.id)])


@question("quester")
def _ask_quester(s: State, seat: int, against: int, picked: tuple[int, ...]) -> Decision:
    candidates = _able_to_quest(s, seat)
    if "must-quest" in s.in_force:
        candidates = [piece for piece in candidates if not rule(s, "must-quest", piece.id)]
    if rule(s, "allies-quest-behind-heroes"):
        party = [p for p in s.pieces.values() if p.id in picked or (p.committed and p.controller == seat)]
        if 2 * len([piece for piece in party if piece.type == "Ally"]) >= len(party):
            candidates = [piece for piece in candidates if piece.type != "Ally"]
    return decide_pick(s, seat, "lcg-ask-commit", {}, candidates, picked, False)


@step("commit")
def _commit(s: State, seat: int, characters: tuple[int, ...]) -> tuple[int, ...]:
    """Returns those that this exhausts."""
    tired = [c for c in characters if not s.pieces[c].exhausted and not rule(s, "quests-without-exhausting", c)]
    for card in characters:
        piece = s.pieces[card]
        piece.committed = True
        piece.exhausted = piece.exhausted or card in tired
        tell(s, "lcg-commits", seat=seat, card=piece.code)
    return tuple(tired)


@step("uncommit")
def uncommit(s: State, characters: tuple[int, ...]) -> None:
    for card in characters:
        piece = s.pieces[card]
        piece.committed = False
        tell(s, "lcg-uncommitted", card=piece.code)


@script("lcg.staging")
def _staging_step(g: Play) -> None:
    announce(g, _STAGING_BEGINS)
    for _ in range(_cards_to_reveal(g)):  # counted once, whoever is eliminated meanwhile
        reveal_next(g)
    announce(g, _STAGING_ENDS)


def reveals_due(s: State) -> int:
    if rule(s, "skip-staging"):
        return 0
    return max(1, len(living(s)) + rule(s, "extra-reveals") - rule(s, "fewer-reveals"))


@step("cards-to-reveal")
def _cards_to_reveal(s: State) -> int:
    note(s, "phase", STAGED)
    return reveals_due(s)


@script("lcg.resolve-quest")
def _resolve_quest(g: Play) -> None:
    announce(g, _QUEST_RESOLVING)
    margin = _weigh_quest(g)
    if margin > 0:
        announce(g, Event("quest-succeeded"))  # FAQ 1.24: before the progress is placed
        advance_quest(g, margin, NOTHING)
    elif margin < 0:
        raise_threat(g, turn_order(g), -margin, manner="failed-quest")
        announce(g, Event("quest-failed"))
    announce(g, _QUEST_RESOLVED)


@step("weigh-quest")
def _weigh_quest(s: State) -> int:
    note(s, "phase", WEIGHED)
    willpower, threat = committed_willpower(s), staging_threat(s)
    outcome = (
        "lcg-quest-succeeded" if willpower > threat else "lcg-quest-failed" if willpower < threat else "lcg-quest-tied"
    )
    tell(s, outcome, willpower=willpower, threat=threat)
    return willpower - threat
