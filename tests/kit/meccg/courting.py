"""Positions inside a site, for tests that are not about its automatic-attacks."""

from tests.kit.meccg.positions import table
from tests.kit.meccg.props import invent
from westmarch.games.meccg.vocabulary import alter, static

UNGUARDED = invent(
    "Unguarded Doors",
    "hazard",
    "permanent-event",
    static(alter("automatic-attacks", lambda s, use, site, attacks: ()), en="No attacks.", fr="Aucune attaque."),
)


def inside(*parties, their_in_play=(), **rest):
    return table(*parties, phase="site", their_in_play=[UNGUARDED, *their_in_play], **rest).enter()


def playable(t):
    return set(t.names([option.card for option in t.offered("play")]))
