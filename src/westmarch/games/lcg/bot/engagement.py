"""Which enemies to take on."""

from collections.abc import Sequence
from typing import Final

from westmarch.games.lcg.bot import skirmish, values
from westmarch.games.lcg.bot.cards import Card
from westmarch.games.lcg.bot.options import best
from westmarch.games.lcg.bot.situation import Situation
from westmarch.games.lcg.bot.skirmish import Foe
from westmarch.kernel.records import Decision, Option

RELIEF: Final = 1.7
"""Of one point of threat that leaves the staging area."""
INEVITABLE: Final = 0.5
"""The share of its menace that engaging an enemy adds, if it must be fought anyway."""
AVOIDABLE: Final = 0.9
"""And if it need not."""
EAGERNESS: Final = 0.4
"""The share of the bounty on an enemy that is no reason to fear it."""


def engage(s: Situation, decision: Decision) -> Option:
    foes = skirmish.expected_foes(s, s.me)
    return best(s, decision, lambda enemy: engagement_worth(s, enemy, foes, s.me.ready), 0.0)


def tie(s: Situation, decision: Decision) -> Option:
    return best(s, decision, lambda enemy: -enemy.attack)


def engagement_worth(s: Situation, enemy: Card, foes: Sequence[Foe], ready: Sequence[Card]) -> float:
    """Of adding an enemy to the foes that the seat expects anyway."""
    if any(foe.card.id == enemy.id for foe in foes):
        return 0.0
    newcomer = skirmish.foe(s, enemy, arriving=True)
    gain = skirmish.outlook(s, s.me, [*foes, newcomer], ready) - skirmish.outlook(s, s.me, foes, ready)
    gain -= skirmish.hero_wound_cost(s.me, enemy.hint.engaging_wounds)
    for side in s.sides:
        theirs = [] if side is s.me else skirmish.expected_foes(s, side)
        if any(foe.card.id == enemy.id for foe in theirs):
            spared = skirmish.outlook(s, side, skirmish.other_foes(theirs, enemy), side.ready)
            return gain + spared - skirmish.outlook(s, side, theirs, side.ready)
    fated = s.is_quarry(enemy) or enemy.view.attachments or enemy.engagement <= s.me.threat + 3
    burden = (newcomer.menace - EAGERNESS * values.bounty(s, enemy)) * (INEVITABLE if fated else AVOIDABLE)
    return gain - burden + RELIEF * (enemy.threat + enemy.hint.staging_toll)
