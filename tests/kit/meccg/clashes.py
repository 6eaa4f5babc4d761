"""Positions in which a company of seat 0 may attack one of seat 1."""

from tests.kit.meccg.positions import Party, table
from tests.kit.meccg.props import code_of
from westmarch.games.meccg.rules.faces import FACES


def meeting(attackers, defenders, **more):
    """Inside a site that has no automatic-attack for the attackers, with the site phase still open."""
    site = "Dol Guldur" if FACES[code_of(attackers[0].split(":")[0].split(" + ")[0])].is_minion else "Edoras"
    guards = more.pop("on_guard", ())
    own, rivals = Party(*attackers, at=site, on_guard=guards), Party(*defenders, at=site)
    return table(own, rivals=[rivals], phase="site", **more).enter()


def clash(attackers, defenders, **more):
    """At the defender's chance to cancel it."""
    t = meeting(attackers, defenders, **more).until("clash")
    return t.take(t.options()[0])


def duel(t, dealt, faced, *body):
    """Nobody helps the strike under way: the attacker's roll, the defender's, and that of the body check."""
    return t.until("strike").roll(dealt, faced, *body)
