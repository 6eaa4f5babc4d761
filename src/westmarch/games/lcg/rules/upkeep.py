"""The resource phase and the refresh phase."""

from westmarch.games.lcg.rules.asking import decide
from westmarch.games.lcg.rules.drawing import draw
from westmarch.games.lcg.rules.elimination import raise_threat
from westmarch.games.lcg.rules.faces import Play
from westmarch.games.lcg.rules.force import cannot, rule
from westmarch.games.lcg.rules.memory import tell
from westmarch.games.lcg.rules.payment import spend
from westmarch.games.lcg.rules.seats import pass_first_player_token, turn_order
from westmarch.games.lcg.rules.timing import announce
from westmarch.games.lcg.rules.tokens import turn
from westmarch.games.lcg.rules.windows import window
from westmarch.games.lcg.state import Event, State
from westmarch.kernel.records import PASS, Decision, Option
from westmarch.kernel.scripts import question, step


def resource_phase(g: Play) -> None:
    _collect_resources(g)
    for seat in turn_order(g):
        draw(g, seat, 1)
    window(g, "resources-collected")


@step("collect-resources")
def _collect_resources(s: State) -> None:
    for piece in s.pieces.values():
        if piece.type == "Hero" and piece.zone == "play" and not cannot(s, "collect-resources", piece.id):
            piece.resources += 1
    tell(s, "lcg-resources-collected")


def refresh_phase(g: Play) -> None:
    for card, cost in _ready_all(g):
        if _ask_ready_cost(g, card, cost) != PASS:
            spend(g, card, cost)
            turn(g, (card,), False)
    raise_threat(g, turn_order(g), 1)
    announce(g, Event("refresh-threat"))
    _pass_token(g)
    window(g, "refreshed")


@step("ready-all")
def _ready_all(s: State) -> tuple[tuple[int, int], ...]:
    """Returns the cards that ready only at a price, with that price."""
    held = []
    for piece in s.pieces.values():
        if piece.exhausted:
            cost = rule(s, "ready-cost", piece.id)
            if cost:
                held.append((piece.id, cost))
            else:
                piece.exhausted = False
    tell(s, "lcg-all-readied")
    return tuple(held)


@question("ready-cost")
def _ask_ready_cost(s: State, card: int, cost: int) -> Decision:
    piece = s.pieces[card]
    options = [Option("pay", card), PASS] if piece.resources >= cost else [PASS]
    return decide(s, piece.controller, "lcg-ask-ready-cost", {"card": piece.code, "amount": cost}, options)


@step("pass-token")
def _pass_token(s: State) -> None:
    previous = s.first_player
    pass_first_player_token(s)
    if s.first_player != previous:
        tell(s, "lcg-first-player", seat=s.first_player)
