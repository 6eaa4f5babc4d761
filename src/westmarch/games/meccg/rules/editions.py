"""Every point on which the Council of Elrond's present rules differ from the rulings of 1998."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final

from westmarch.games.meccg.state import State
from westmarch.games.meccg.terms import RuleSet


@dataclass(frozen=True, slots=True, kw_only=True)
class Edition:
    """Each point is true of the present rules, whose number is given, and false of 1998."""

    # Decks and set-up.
    wizards_as_any_avatar: bool
    """No three different ones in a play deck, and any number in the sideboard if only one is repeated (1.5, 1.6.2)."""
    duplicates_count: bool
    """A duplicated starting character takes one of the play deck's ten places (1.9)."""

    # Movement and hazards.
    events_used_freely: bool
    """Using a hazard permanent-event counts against the limit only if the card says so (2.IV.vii)."""
    key_binds: bool
    """A creature whose declared key has gone cannot fall back on another (2.IV.vii.2.4)."""
    return_costs_site_phase: bool
    """A company sent back during its movement phase does nothing in its site phase (2.IV.4)."""
    crowd_leaves_one: bool
    """Of companies that meet and cannot all join, all but one go back (2.IV.6.1)."""

    # Sites.
    home_must_be_named: bool
    """To cancel an automatic-attack there (2.V.ii.5)."""
    automatic_attacks_yield: bool
    """To any resource that affects an attack (3.i)."""
    guards_open_a_chain: bool
    """A card on guard that is revealed in reply may be answered (2.V.6.1)."""

    # Combat.
    detainment_can_be_defeated: bool
    """For no points (3.II.3)."""
    grim_allies_are_overt: bool
    """Any Orc or Troll ally makes its company overt (glossary)."""
    clash_cannot_be_weakened: bool
    """Before its strikes, a company's attack can only be cancelled (3.V)."""
    hazards_follow_into_clashes: bool
    """Between companies, a hazard is void only in what it does to attacks and strikes (3.V.3)."""

    # The end of a turn, and of the game.
    turn_end_can_be_answered: bool
    """By what targets a card in the chain of end-of-turn effects (9.6.6)."""
    negative_scores: bool
    """A score has no floor (10.3)."""

    citations: Mapping[str, str]
    """The term that the log cites in place of each ruling of 1998."""


_CITATIONS: Final = {
    f"ruling:{topic}": f"ruling:{topic}-today"
    for topic in ("body", "conditions", "crowd", "home", "influence", "kept", "masterless", "ring", "sideboard")
}


def _edition(current: bool) -> Edition:
    return Edition(
        wizards_as_any_avatar=current,
        duplicates_count=current,
        events_used_freely=current,
        key_binds=current,
        return_costs_site_phase=current,
        crowd_leaves_one=current,
        home_must_be_named=current,
        automatic_attacks_yield=current,
        guards_open_a_chain=current,
        detainment_can_be_defeated=current,
        grim_allies_are_overt=current,
        clash_cannot_be_weakened=current,
        hazards_follow_into_clashes=current,
        turn_end_can_be_answered=current,
        negative_scores=current,
        citations=_CITATIONS if current else {},
    )


EDITIONS: Final[Mapping[RuleSet, Edition]] = {"1998": _edition(False), "current": _edition(True)}


def edition_of(s: State) -> Edition:
    """It never changes during a game, so a script may read it without a recorded call."""
    return EDITIONS[s.rules]
