"""The quest phase: committing, staging, resolution."""

from westmarch.games.lcg.rules.asking import decide_pick, pick_many
from westmarch.games.lcg.rules.elimination import raise_threat
from westmarch.games.lcg.rules.encounter_deck import refill_encounter_deck
from westmarch.games.lcg.rules.faces import Play
from westmarch.games.lcg.rules.force import rule
from westmarch.games.lcg.rules.memory import tell
from westmarch.games.lcg.rules.revealing import reveal_next
from westmarch.games.lcg.rules.seats import living, ready_characters, turn_order
from westmarch.games.lcg.rules.timing import announce
from westmarch.games.lcg.rules.tokens import advance_quest
from westmarch.games.lcg.rules.values import committed_willpower, staging_threat
from westmarch.games.lcg.rules.windows import window
from westmarch.games.lcg.state import Event, State
from westmarch.kernel.records import NOTHING, Decision
from westmarch.kernel.scripts import question, script, step


def quest_phase(g: Play) -> None:
    refill_encounter_deck(g)
    window(g, "before-committing")
    for seat in turn_order(g):
        _commit_characters(g, seat)
    window(g, "committed")
    _staging_step(g)
    window(g, "staged")
    _resolve_quest(g)
    window(g, "quest-resolved")


@script("lcg.commit")
def _commit_characters(g: Play, seat: int) -> None:
    """A player's characters all commit at once, and only then may anything respond."""
    characters = pick_many(g, _ask_quester, seat, NOTHING)
    if characters:
        _commit(g, seat, characters)
        announce(g, Event("committed", characters, seat))


@question("quester")
def _ask_quester(s: State, seat: int, against: int, picked: tuple[int, ...]) -> Decision:
    candidates = [piece for piece in ready_characters(s, seat) if not piece.committed]
    return decide_pick(s, seat, "lcg-ask-commit", {}, candidates, picked, False)


@step("commit")
def _commit(s: State, seat: int, characters: tuple[int, ...]) -> None:
    for card in characters:
        piece = s.pieces[card]
        piece.exhausted = piece.committed = True
        tell(s, "lcg-commits", seat=seat, card=piece.code)


@step("uncommit")
def uncommit(s: State, characters: tuple[int, ...]) -> None:
    for card in characters:
        piece = s.pieces[card]
        piece.committed = False
        tell(s, "lcg-uncommitted", card=piece.code)


@script("lcg.staging")
def _staging_step(g: Play) -> None:
    for _ in range(_cards_to_reveal(g)):  # counted once, whoever is eliminated meanwhile
        reveal_next(g)


def reveals_due(s: State) -> int:
    return 0 if rule(s, "skip-staging") else len(living(s)) + rule(s, "extra-reveals")


_cards_to_reveal = step("cards-to-reveal")(reveals_due)


@script("lcg.resolve-quest")
def _resolve_quest(g: Play) -> None:
    margin = _weigh_quest(g)
    if margin > 0:
        announce(g, Event("quest-succeeded"))  # FAQ 1.24: before the progress is placed
        advance_quest(g, margin)
    elif margin < 0:
        raise_threat(g, turn_order(g), -margin)
        announce(g, Event("quest-failed"))


@step("weigh-quest")
def _weigh_quest(s: State) -> int:
    willpower, threat = committed_willpower(s), staging_threat(s)
    outcome = (
        "lcg-quest-succeeded" if willpower > threat else "lcg-quest-failed" if willpower < threat else "lcg-quest-tied"
    )
    tell(s, outcome, willpower=willpower, threat=threat)
    return willpower - threat
