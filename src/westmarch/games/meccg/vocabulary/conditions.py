"""What must be true of the game. A condition takes the state and the use."""

from westmarch.games.meccg.rules import force
from westmarch.games.meccg.rules.combat import can_be_cancelled
from westmarch.games.meccg.rules.faces import ABILITIES, FACES, Condition, Selector, Test
from westmarch.games.meccg.rules.foes import defending_seat
from westmarch.games.meccg.rules.resources import would_tap_the_site
from westmarch.games.meccg.state import State, Use
from westmarch.games.meccg.vocabulary.predicates import facing
from westmarch.games.meccg.vocabulary.selectors import among
from westmarch.kernel.records import NOTHING


def all_of(*conditions: Condition) -> Condition:
    return lambda s, use: all(condition(s, use) for condition in conditions)


def unless(condition: Condition) -> Condition:
    return lambda s, use: not condition(s, use)


def some(selector: Selector, *tests: Test) -> Condition:
    found = among(selector, *tests)
    return lambda s, use: bool(found(s, use))


def in_play(name: str) -> Condition:
    """A card that this one is played with may have it count as in play, or as not."""

    def is_in_play(s: State, use: Use) -> bool:
        found = any(FACES[piece.code].name == name for piece in s.pieces.values())
        found = found or (force.holds(s, "seen-by-hazards", name) and FACES[force.part_of(use).code].is_hazard)
        lender = s.pieces[use.card].partner if use.via == NOTHING and use.card in s.pieces else use.via
        return found if lender == NOTHING else force.fold(s, "as-though", (lender, name), found)

    return is_in_play


gates_of_morning = in_play("Gates of Morning")
doors_of_night = in_play("Doors of Night")


def attack(*tests: Test) -> Condition:
    """One is under way, its strikes not yet assigned."""
    suits = facing(*tests)
    return lambda s, use: s.attack is not None and not s.attack.assigned and suits(s, use, None)


def cancellable(*tests: Test) -> Condition:
    suits = facing(*tests)
    return lambda s, use: can_be_cancelled(s) and suits(s, use, None)


def defending(s: State, use: Use) -> bool:
    """The seat faces an attack. One whose company attacks another faces only strikes."""
    return s.attack is not None and use.seat == defending_seat(s)


def strike_cancellable(s: State, use: Use) -> bool:
    fight = s.attack
    return fight is not None and not fight.foe.relentless and fight.strikes[fight.current].outcome == "pending"


def taps_the_site(s: State, declared: Use) -> bool:
    """For `on_guard`: the declaration is of a resource that would tap the site."""
    return would_tap_the_site(s, ABILITIES[declared.ability])


def deck_holds_five(s: State, use: Use) -> bool:
    return len(s.players[use.seat].deck) >= 5
