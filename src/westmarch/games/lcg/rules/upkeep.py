"""The resource phase and the refresh phase."""

from westmarch.games.lcg.rules.asking import decide
from westmarch.games.lcg.rules.drawing import draw
from westmarch.games.lcg.rules.elimination import raise_threat
from westmarch.games.lcg.rules.faces import Play
from westmarch.games.lcg.rules.force import able_to, cannot, rule
from westmarch.games.lcg.rules.memory import tell
from westmarch.games.lcg.rules.payment import spend
from westmarch.games.lcg.rules.seats import living, pass_first_player_token, turn_order
from westmarch.games.lcg.rules.timing import announce, announce_each, heed_watchers
from westmarch.games.lcg.rules.tokens import heal, turn
from westmarch.games.lcg.rules.values import keyword_value
from westmarch.games.lcg.rules.windows import window
from westmarch.games.lcg.state import IN_PLAY, Event, State
from westmarch.kernel.records import NOBODY, PASS, Decision, Option
from westmarch.kernel.scripts import question, step


def resource_phase(g: Play) -> None:
    for seat, count in _collect_resources(g):
        draw(g, seat, count)
    window(g, "resources-collected")


@step("collect-resources")
def _collect_resources(s: State) -> tuple[tuple[int, int], ...]:
    """Returns how many cards each player is to draw."""
    has_extras = "extra-resources" in s.in_force
    earners = [piece for piece in s.pieces.values() if piece.zone == "play" and (has_extras or piece.type == "Hero")]
    for piece in able_to(s, "collect-income", able_to(s, "collect-resources", earners)):
        piece.resources += int(piece.type == "Hero") + rule(s, "extra-resources", piece.id)
    tell(s, "lcg-resources-collected")
    return tuple([(seat, 1 + rule(s, "extra-draws", seat)) for seat in living(s)])


def refresh_phase(g: Play) -> None:
    readied, held = _ready_all(g)
    announce_each(g, "readied", readied)
    for card, cost in held:
        if _ask_ready_cost(g, card, cost) != PASS:
            spend(g, card, cost)
            turn(g, (card,), False)
    raise_threat(g, turn_order(g), 1)
    announce(g, Event("refresh-threat"))
    _pass_token(g)
    heed_watchers(g)
    for enemy, amount in _regenerating(g):
        heal(g, (enemy,), amount, enemy)
    window(g, "refreshed")


@step("ready-all")
def _ready_all(s: State) -> tuple[tuple[int, ...], tuple[tuple[int, int], ...]]:
    """Returns the cards readied, and those that ready only at a price, with that price."""
    readied, held = [], []
    for piece in s.pieces.values():
        if piece.exhausted and not cannot(s, "ready", piece.id):
            cost = rule(s, "ready-cost", piece.id)
            if cost:
                held.append((piece.id, cost))
            else:
                piece.exhausted = False
                readied.append(piece.id)
    tell(s, "lcg-all-readied")
    return tuple(readied), tuple(held)


@step("regenerating")
def _regenerating(s: State) -> tuple[tuple[int, int], ...]:
    wounded = [piece for piece in s.pieces.values() if piece.damage and piece.type == "Enemy" and piece.zone in IN_PLAY]
    return tuple([(enemy.id, amount) for enemy in wounded if (amount := keyword_value(s, enemy, "Regenerate"))])


@question("ready-cost")
def _ask_ready_cost(s: State, card: int, cost: int) -> Decision:
    piece = s.pieces[card]
    options = [Option("pay", card), PASS] if piece.resources >= cost else [PASS]
    return decide(s, piece.controller, "lcg-ask-ready-cost", {"card": piece.code, "amount": cost}, options)


@step("pass-token")
def _pass_token(s: State) -> None:
    previous = s.first_player
    if s.token == NOBODY:
        pass_first_player_token(s)
    if s.first_player != previous:
        tell(s, "lcg-first-player", seat=s.first_player)
