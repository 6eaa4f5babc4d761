"""Positions inside a site."""

from tests.kit.meccg.positions import Party, table
from tests.kit.meccg.props import invent
from westmarch.games.meccg.vocabulary import alter, static

UNGUARDED = invent(
    "Unguarded Gates",
    "hazard",
    "permanent-event",
    static(alter("automatic-attacks", lambda s, use, site, attacks: (), rank=2), en="None.", fr="Aucune."),
)


def within(*characters, at, **more):
    """The company has entered its site, which has no automatic-attack."""
    return table(Party(*characters, at=at), phase="site", their_in_play=[UNGUARDED], **more).enter()


def playable(t):
    """The titles in seat 0's hand that it could play now."""
    return [name for name in t.pile("hand") if t.can_play(name)]
