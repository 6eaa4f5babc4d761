"""The travel phase."""

from westmarch.games.lcg.rules.asking import decide, offer
from westmarch.games.lcg.rules.faces import FACES, Play
from westmarch.games.lcg.rules.force import cannot, rule
from westmarch.games.lcg.rules.memory import tell
from westmarch.games.lcg.rules.places import in_play, place, zone_of
from westmarch.games.lcg.rules.seats import staged
from westmarch.games.lcg.rules.settling import settle
from westmarch.games.lcg.rules.timing import announce, resolve
from westmarch.games.lcg.rules.windows import window
from westmarch.games.lcg.state import Event, Piece, State, Use
from westmarch.kernel.records import NOTHING, PASS, Decision
from westmarch.kernel.scripts import question, step


def travel_phase(g: Play) -> None:
    location = _ask_destination(g).card
    if location != NOTHING:
        cost = _cost_of_travel(g, location)
        if cost is not None:
            resolve(g, cost)
        if zone_of(g, location) != "off-table":
            travel_to(g, location)
    window(g, "travelled")


def travel_to(g: Play, location: int) -> None:
    make_active(g, location, "lcg-travels")
    announce(g, Event("travelled", (location,)))


def make_active(g: Play, location: int, message_id: str = "lcg-made-active") -> None:
    """From anywhere, and beside any location that is active already. This alone is not travelling."""
    if _arrive(g, location, message_id):
        announce(g, Event("entered-play", (location,)))
    settle(g)


def _travel_cost(s: State, location: int) -> Use | None:
    cost = FACES[s.pieces[location].code].printed.get("travel")
    return None if cost is None else Use(cost.key, location, s.first_player)


_cost_of_travel = step("travel-cost")(_travel_cost)


def can_pay_the_way(s: State, location: Piece) -> bool:
    cost = _travel_cost(s, location.id)
    return cost is None or FACES[location.code].printed["travel"].possible(s, cost)


def _is_open(s: State, location: Piece) -> bool:
    return not cannot(s, "be-travelled-to", location.id) and can_pay_the_way(s, location)


@question("destination")
def _ask_destination(s: State) -> Decision:
    underway = [piece for piece in s.pieces.values() if piece.zone == "active"]
    locations = [] if underway else [piece for piece in staged(s, "Location") if _is_open(s, piece)]
    required = [piece for piece in locations if rule(s, "must-travel", piece.id)]
    options = offer("travel", required) if required else [*offer("travel", locations), PASS]
    return decide(s, s.first_player, "lcg-ask-travel", {}, options)


@step("arrive")
def _arrive(s: State, location: int, message_id: str) -> bool:
    entering = not in_play(s, location)
    tell(s, message_id, card=place(s, location, "active").code)
    return entering
