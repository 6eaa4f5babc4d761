"""Real games, from `new_game`, brought to their first action window."""

import westmarch
from tests.kit.lcg import Table
from tests.kit.lcg.props import PAUSE
from westmarch.games.lcg.rules.force import begin_lasting
from westmarch.games.lcg.state import Use
from westmarch.kernel.records import NOBODY

MIRKWOOD, ANDUIN, DOL_GULDUR = "passage-through-mirkwood", "journey-along-the-anduin", "escape-from-dol-guldur"
DECKS = ["core-leadership", "core-tactics", "core-spirit", "core-lore"]
STARTING_THREATS = [29, 29, 24, 30]


def new_table(scenario=MIRKWOOD, players=1, mode="standard", seed=0):
    """At the first mulligan."""
    return Table(westmarch.new_game("lcg", scenario=scenario, decks=DECKS[:players], mode=mode, seed=seed))


def finish_setup(t):
    """From a mulligan: keep every hand, respond to nothing, and from then on rest at every window."""
    begin_lasting(t.state, Use(PAUSE, 0, NOBODY), "game")
    while t.state.phase == "setup":
        if t.prompt in ("response", "action"):
            t.decline()
        else:
            t.game.choose(t.game.decision.options[0])
    return t
