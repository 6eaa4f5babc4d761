"""The travel phase."""

from westmarch.games.lcg.rules.abilities import resolve
from westmarch.games.lcg.rules.asking import decide, offer
from westmarch.games.lcg.rules.faces import FACES, Play
from westmarch.games.lcg.rules.force import rule
from westmarch.games.lcg.rules.memory import tell
from westmarch.games.lcg.rules.places import place
from westmarch.games.lcg.rules.seats import staged
from westmarch.games.lcg.rules.timing import announce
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
        if _arrive(g, location):
            announce(g, Event("travelled", (location,)))
    window(g, "travelled")


def _travel_cost(s: State, location: int) -> Use | None:
    cost = FACES[s.pieces[location].code].printed.get("travel")
    return None if cost is None else Use(cost.key, location, s.first_player)


_cost_of_travel = step("travel-cost")(_travel_cost)


def can_pay_the_way(s: State, location: Piece) -> bool:
    cost = _travel_cost(s, location.id)
    return cost is None or FACES[location.code].printed["travel"].possible(s, cost)


@question("destination")
def _ask_destination(s: State) -> Decision:
    underway = any(piece.zone == "active" for piece in s.pieces.values())
    locations = [] if underway else [piece for piece in staged(s, "Location") if can_pay_the_way(s, piece)]
    required = [piece for piece in locations if rule(s, "must-travel", piece.id)]
    options = offer("travel", required) if required else [*offer("travel", locations), PASS]
    return decide(s, s.first_player, "lcg-ask-travel", {}, options)


@step("arrive")
def _arrive(s: State, location: int) -> bool:
    if location not in s.pieces:
        return False
    tell(s, "lcg-travels", card=place(s, location, "active").code)
    return True
