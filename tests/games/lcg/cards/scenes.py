"""The two ways in which an encounter card acts: revealed in the staging step, or turned up as a shadow card."""

from tests.kit.lcg import invent, seat, table

BRUTE = invent("Plain Brute", "Enemy", attack=2, defense=0, hit_points=9, threat=1, engagement=50)
"""An attacker with no text."""


def staging(encounter, *seats, questing=(), **position):
    """The staging step has begun, and runs on to its first question or to its end. `questing` is of any seats."""
    t = table(*seats, encounter=encounter, at="quest", **position)
    for number in [(t.state.first_player + n) % len(t.players) for n in range(len(t.players))]:
        if theirs := [name for name in questing if t[name].controller == number]:
            t.commit(*theirs, seat=number)
    return t.to("committed").close_window()


def shadowed(shadows, *others, defender, by=BRUTE, position=None, **side):
    """Seat 0 is attacked, and the shadow cards run on to their first question or to their end."""
    t = table(seat(engaged=[by], **side), *others, encounter=shadows, at="combat", **position or {})
    return t.defend(defender).to("defender-declared").close_window()
