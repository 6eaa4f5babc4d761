"""An empty encounter deck is made anew from its discard pile, in the quest phase only."""

from westmarch.games.lcg.rules.memory import tell
from westmarch.games.lcg.state import ENCOUNTER, State
from westmarch.kernel.records import NOTHING
from westmarch.kernel.scripts import step
from westmarch.kernel.secrets import shuffle


def _has_run_out(s: State) -> bool:
    return not s.encounter.deck and s.phase == "quest" and bool(s.encounter.discard)


def is_due_for_refill(s: State) -> bool:
    """Not before the last card revealed has been resolved, unless that card needs another."""
    return _has_run_out(s) and not any(p.zone == "resolving" and s.pools[p.id] == ENCOUNTER for p in s.pieces.values())


@step("refill")
def refill_encounter_deck(s: State) -> None:
    if is_due_for_refill(s):
        _refill(s)


@step("top-card")
def top_card(s: State) -> int:
    if _has_run_out(s):
        _refill(s)
    return s.encounter.deck[0] if s.encounter.deck else NOTHING


def _refill(s: State) -> None:
    piles = s.encounter
    piles.deck, piles.discard = piles.discard, ()
    shuffle(s, piles.deck)
    tell(s, "lcg-encounter-deck-reset")
